// Linked into a C++ program that is to be recorded. It waits for gdb, which is its only child.
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

volatile int gridfall_is_watched;

__attribute__((constructor(102))) static void wait_for_gdb(void) {
    while (!gridfall_is_watched && waitpid(-1, NULL, WNOHANG) == 0) {
        usleep(1000);
    }
    // What a line prints then belongs to that line.
    if (gridfall_is_watched) {
        setvbuf(stdout, NULL, _IONBF, 0);
    }
}
