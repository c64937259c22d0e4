// What a program that was written in Visual Studio uses for its console, and other systems lack.
#ifndef _WIN32
#define scanf_s scanf
#define printf_s printf
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define _getch() getchar()
#endif
