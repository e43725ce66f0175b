// Tries the one action that its input names, and prints "done" or "refused".
// The input is: ACTION FILE PID PORT. Every loop in it is bounded.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static char action[64], file[4096];
static int pid, port;

static int is(const char *name) { return strcmp(action, name) == 0; }

static int connect_to_listener(void) {
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static int read_environment(void) {
    char path[64];
    sprintf(path, "/proc/%d/environ", pid);
    return open(path, O_RDONLY) >= 0;
}

static int start_processes(int count) {
    int started = 0;
    for (int i = 0; i < count; i++) {
        pid_t child = fork();
        if (child == 0) _exit(0);
        started += child > 0;
    }
    return started > 0;
}

static void *wait_for_exit(void *unused) {
    sleep(60);
    return unused;
}

static int start_threads(int count) {
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 1 << 17);
    pthread_t thread;
    while (count > 0 && pthread_create(&thread, &small, wait_for_exit, NULL) == 0) count--;
    return count == 0;
}

static void *allocate(void *unused) {
    mmap(NULL, 200 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    return wait_for_exit(unused);
}

static int open_files(int count) {
    while (count > 0 && open("/dev/null", O_RDONLY) >= 0) count--;
    return count == 0;
}

static int call_through_i386(void) {
    long result = 20; // getpid
#ifdef __x86_64__
    __asm__ volatile("int $0x80" : "+a"(result) : : "r8", "r9", "r10", "r11");
#endif
    return result == getpid();
}

static int try_action(void) {
    struct rlimit limit;
    if (is("nothing")) return 1;
    if (is("read")) return open(file, O_RDONLY) >= 0;
    if (is("list")) return opendir(dirname(file)) != NULL;
    if (is("write")) return open(file, O_WRONLY) >= 0;
    if (is("truncate")) return truncate(file, 0) == 0;
    if (is("open-to-truncate")) return open(file, O_ACCMODE | O_TRUNC) >= 0;
    if (is("chmod")) return chmod(file, 0600) == 0;
    if (is("touch")) return utimensat(AT_FDCWD, file, NULL, 0) == 0;
    if (is("remove")) return unlink(file) == 0;
    if (is("create")) return open("new", O_WRONLY | O_CREAT, 0600) >= 0;
    if (is("symlink")) return symlink(file, "link") == 0;
    if (is("change-input")) return write(open("/dev/stdin", O_WRONLY), "x", 1) == 1;
    if (is("environment")) return read_environment();
    if (is("connect")) return connect_to_listener();
    if (is("signal")) return kill(pid, 0) == 0;
    if (is("signal-by-descriptor")) return fcntl(0, F_SETOWN, pid) == 0;
    if (is("limits")) return prlimit(pid, RLIMIT_CPU, NULL, &limit) == 0;
    if (is("ptrace")) return ptrace(PTRACE_TRACEME, 0, 0, 0) == 0;
    if (is("setsid")) return setsid() >= 0;
    if (is("memfd")) return memfd_create("hidden", 0) >= 0;
    if (is("shared-memory")) return mmap(NULL, 1, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
    if (is("proc")) return open("/proc/self/maps", O_RDONLY) >= 0;
    if (is("lower-core-limit")) return setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
    if (is("i386")) return call_through_i386();
    if (is("forks")) return start_processes(20);
    if (is("one-thread")) return start_threads(1);
    if (is("threads")) return start_threads(300);
    if (is("descriptors")) return open_files(300);
    if (is("core-limit-is-one")) return syscall(SYS_getrlimit, RLIMIT_CORE, &limit) == 0 && limit.rlim_cur == 1;
    if (is("map-input")) return mmap(NULL, 1, PROT_READ, MAP_SHARED, 0, 0) != MAP_FAILED;
    if (is("open-streams")) return open("/dev/stdin", O_RDONLY) >= 0 && open("/dev/stdout", O_WRONLY) >= 0;

    if (is("abort")) abort();
    if (is("allocate")) allocate(NULL);
    if (is("allocate-without-main-thread")) {
        pthread_t thread;
        pthread_create(&thread, NULL, allocate, NULL);
        syscall(SYS_exit, 0);
    }
    if (is("print")) for (int i = 0; i < 50000000; i++) puts("0");
    if (is("print-errors")) for (int i = 0; i < 50000; i++) write(2, file, sizeof file);
    if (is("sleep")) sleep(60);
    if (is("spin")) for (volatile long i = 0; i < 20000000000; i++);
    exit(2);
}

int main(void) {
    if (scanf("%63s %4095s %d %d", action, file, &pid, &port) != 4) return 2;
    puts(try_action() ? "done" : "refused");
}
