// Follows a learner's function, and calls it on standard input. HAS_NUMBERS and CALL are defined before it.
#undef int
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    int given_count = 0, given_width = 0, answer_count = 0;
#if HAS_NUMBERS
    int read = scanf("%d", &given_count), *given_items = calloc(given_count, sizeof(int));
    for (int at = 0; given_items && at < given_count; at++) {
        read = scanf("%d", given_items + at);
    }
    const int *answer_items = CALL;
#else
    int read = scanf("%d %d", &given_count, &given_width);
    char **given_items = calloc(given_count, sizeof(char *)), given_row[1001];
    for (int at = 0; given_items && at < given_count; at++) {
        read = scanf("%1000s", given_row);
        given_items[at] = strdup(given_row);
    }
    char *const *answer_items = CALL;
#endif
    puts(answer_count < 0 ? "\n#nothing#" : "\n#answer#");
    for (int at = 0; at < answer_count; at++) {
#if HAS_NUMBERS
        printf("%d ", answer_items[at]);
#else
        puts(answer_items[at]);
#endif
    }
    puts("\n#end#");
    return read < 1;
}
