// Linked into a C or C++ program. At a crash it prints the addresses of the calls that were running.
#if defined(__linux__) && __has_include(<execinfo.h>)
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>

enum { MOST_FRAMES = 48, HANDLER_STACK_BYTES = 1 << 16 };

static void report(int number) {
    void *frames[MOST_FRAMES];
    const int count = backtrace(frames, MOST_FRAMES);
    dprintf(2, "\n%s#frames#", count == MOST_FRAMES && number == SIGSEGV ? "stack overflow\n" : "");
    // After this function and the kernel's return come the crash itself and then return addresses,
    // each of which lies just past its call.
    for (int i = 2; i < count; i++) {
        dprintf(2, " %p", (void *)((char *)frames[i] - (i > 2)));
    }
    raise(number);
}

__attribute__((constructor(101))) static void watch_for_crashes(void) {
    static char room[HANDLER_STACK_BYTES];
    static stack_t stack;
    static struct sigaction action;
    const int fatal[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGBUS};
    void *frame;
    // The first call loads a library, which a program that has crashed may be unable to do.
    backtrace(&frame, 1);
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, NULL);
    action.sa_handler = report;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        sigaction(fatal[i], &action, NULL);
    }
}
#endif
