// Runs a native program many times, each run in a fork that is taken before the program's own code begins. It is
// loaded through LD_PRELOAD, so the program is the very one that the judge would build.
//
// A solution's own `read` or `time` would take the place of the library's, so this makes its system calls itself.

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static char edit[40] = "CAROM_EDIT=0";

static void redirect(int stream, const char *variable, int mode) {
    const long file = syscall(SYS_openat, AT_FDCWD, getenv(variable), mode);
    syscall(SYS_dup3, file, stream, 0);
    syscall(SYS_close, file);
}

static long microseconds(struct timeval time) { return time.tv_sec * 1000000L + time.tv_usec; }

// Returns only in a fork. Only glibc gives a constructor the program's arguments.
__attribute__((constructor)) static void serve(int argc, char **argv) {
    static char arguments[3][32];
    const long requests = syscall(SYS_dup, 0), replies = syscall(SYS_dup, 1);
    redirect(0, "CAROM_INPUT", O_RDONLY);
    redirect(1, "CAROM_OUTPUT", O_WRONLY);
    redirect(2, "CAROM_ERRORS", O_WRONLY);
    unsetenv("LD_PRELOAD");
    putenv(edit);
    syscall(SYS_write, replies, "ready\n", 6);
    char line[256];
    for (long length; (length = syscall(SYS_read, requests, line, sizeof line - 1)) > 0;) {
        long limit = 0;
        line[length] = 0;
        const int count = sscanf(line, "%ld %*d %20s %31s %31s %31s", &limit, edit + sizeof "CAROM_EDIT", arguments[0],
                                 arguments[1], arguments[2]) - 2;
#ifdef __GLIBC__
        const pid_t child = count == argc - 1 ? fork() : -1;
#else
        const pid_t child = count == 0 ? fork() : -1;
#endif
        if (child == 0) {
            for (int index = 0; index < count; index++) argv[index + 1] = arguments[index];
            const struct itimerval timer = {.it_value = {limit / 1000, limit % 1000 * 1000}};
            syscall(SYS_close, requests);
            syscall(SYS_close, replies);
            syscall(SYS_setitimer, ITIMER_PROF, &timer, NULL);
            errno = 0;
            return;
        }
        int status = 0;
        struct rusage usage = {0};
        const int is_clean = child > 0 && syscall(SYS_wait4, child, &status, 0, &usage) == child &&
                             syscall(SYS_wait4, -1, NULL, WNOHANG, NULL) < 0;
        const int has_read = syscall(SYS_lseek, 0, 0L, SEEK_CUR) > 0;
        for (int stream = 0; stream < 3; stream++) syscall(SYS_lseek, stream, 0L, SEEK_SET);
        char ending[16];
        snprintf(ending, sizeof ending, "%d", WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status));
        const int is_late = WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
        length = snprintf(line, sizeof line, "%s %ld %ld %d 0 %d\n", !is_clean ? "declined" : is_late ? "late" : ending,
                          microseconds(usage.ru_utime) + microseconds(usage.ru_stime), usage.ru_maxrss * 1024, has_read,
                          is_clean);
        syscall(SYS_write, replies, line, length);
    }
    syscall(SYS_exit_group, 0);
}
