//go:build linux && (amd64 || arm64)

package sandbox

import (
	"slices"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// This file is the policy: what a build or a run may do. Every file and call that
// it does not list is refused. policy_amd64.go adds older forms of the same calls.

// fileRules returns the files that a process may open, for Landlock. No rule
// governs pipes or files in memory, such as its streams. Landlock guards those of
// other processes, in /proc/PID/fd, as it guards against tracing them.
func fileRules(spec *launchSpec) []landlock.Rule {
	rules := []landlock.Rule{
		// Compilers, interpreters and their libraries.
		landlock.RODirs("/usr", "/bin", "/lib", "/lib64").IgnoreIfMissing(),
		// The dynamic linker's index, and files that Debian's Java and Node read as they start.
		landlock.ROFiles("/etc/ld.so.cache", "/etc/localtime", "/etc/ssl/openssl.cnf").IgnoreIfMissing(),
		landlock.RODirs(javaSettings()...),
		landlock.ROFiles("/dev/urandom", "/dev/random"),
		landlock.RWFiles("/dev/null"),
		// The working folder holds the source and what was built from it.
		landlock.RODirs("."),
	}
	if spec.Probe != "" {
		// The self-test runs mazebot itself. A job may not, since mazebot knows the answers.
		rules = append(rules, landlock.ROFiles(spec.Probe))
	}
	if spec.Building {
		// Plain files and folders only: no links, pipes, sockets or devices.
		const write = ll.AccessFSWriteFile | ll.AccessFSTruncate |
			ll.AccessFSMakeReg | ll.AccessFSRemoveFile | ll.AccessFSMakeDir | ll.AccessFSRemoveDir
		rules = append(rules, landlock.PathAccess(write, "."))
	}
	return rules
}

// callRules returns the system calls that a process may make, for seccomp.
//
// Absent on purpose: socket, ptrace, mount, namespaces, keyrings, bpf, io_uring
// and System V IPC; setsid and setpgid, by which a process would leave the group
// that the runner kills; memfd_create, which holds memory that is not measured;
// chmod, chown, utime and setxattr, which Landlock does not govern; and truncate,
// which it governs only since Linux 6.2.
//
// clone3 is absent because a filter cannot read its flags. It fails with ENOSYS,
// like every unlisted call, and libc then uses clone.
func callRules(building bool, pid uint32) []callRule {
	rules := slices.Concat(
		// Memory. Not a mapping that is both shared and anonymous, whose pages can be hidden from the measurement.
		allow(unix.SYS_BRK, unix.SYS_MUNMAP, unix.SYS_MREMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE,
			unix.SYS_MSYNC, unix.SYS_MEMBARRIER),
		allowIf(unix.SYS_MMAP, flagsAre(3, unix.MAP_SHARED|unix.MAP_ANONYMOUS, 0, unix.MAP_SHARED, unix.MAP_ANONYMOUS)),
		// Descriptors that it already has.
		allow(unix.SYS_READ, unix.SYS_READV, unix.SYS_PREAD64, unix.SYS_WRITE, unix.SYS_WRITEV, unix.SYS_PWRITE64,
			unix.SYS_LSEEK, unix.SYS_FTRUNCATE, unix.SYS_FSYNC, unix.SYS_FSTAT, unix.SYS_GETDENTS64,
			unix.SYS_CLOSE, unix.SYS_CLOSE_RANGE, unix.SYS_DUP, unix.SYS_DUP3),
		// Looking up paths. Landlock does not hide a file's name, size or times.
		allow(unix.SYS_NEWFSTATAT, unix.SYS_STATX, unix.SYS_FACCESSAT, unix.SYS_FACCESSAT2,
			unix.SYS_READLINKAT, unix.SYS_GETCWD, unix.SYS_CHDIR, unix.SYS_FCHDIR),
		// The event loops of Node and Go.
		allow(unix.SYS_PIPE2, unix.SYS_EVENTFD2, unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL,
			unix.SYS_EPOLL_PWAIT, unix.SYS_PPOLL, unix.SYS_PSELECT6),
		// Threads.
		allow(unix.SYS_FUTEX, unix.SYS_SET_ROBUST_LIST, unix.SYS_SET_TID_ADDRESS, unix.SYS_RSEQ,
			unix.SYS_SCHED_YIELD, unix.SYS_SCHED_GETAFFINITY),
		// Handling its own signals.
		allow(unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN, unix.SYS_RT_SIGSUSPEND,
			unix.SYS_SIGALTSTACK, unix.SYS_RESTART_SYSCALL),
		// Time and randomness.
		allow(unix.SYS_CLOCK_GETTIME, unix.SYS_CLOCK_GETRES, unix.SYS_GETTIMEOFDAY, unix.SYS_CLOCK_NANOSLEEP,
			unix.SYS_NANOSLEEP, unix.SYS_TIMES, unix.SYS_GETRUSAGE, unix.SYS_GETRANDOM),
		// Asking who and where it is.
		allow(unix.SYS_GETPID, unix.SYS_GETPPID, unix.SYS_GETTID, unix.SYS_GETUID, unix.SYS_GETEUID,
			unix.SYS_GETGID, unix.SYS_GETEGID, unix.SYS_UNAME, unix.SYS_SYSINFO, unix.SYS_GETRLIMIT),
		// Starting and ending. What it executes stays under the same policy.
		allow(unix.SYS_EXECVE, unix.SYS_EXIT, unix.SYS_EXIT_GROUP),
		// Opening files. Landlock decides which.
		allowOpen(unix.SYS_OPENAT, 2),
		// Signals to the first process, for abort and for Go's scheduler. In a run, that is itself.
		allowIf(unix.SYS_KILL, argumentIs(0, pid)),
		allowIf(unix.SYS_TGKILL, argumentIs(0, pid)),
		// Its own limits, which it cannot raise. Not that on core dumps, which it must not lower.
		allowIf(unix.SYS_PRLIMIT64, argumentIs(0, 0), argumentIs(1, unix.RLIMIT_STACK, unix.RLIMIT_AS,
			unix.RLIMIT_DATA, unix.RLIMIT_RSS, unix.RLIMIT_CPU, unix.RLIMIT_FSIZE, unix.RLIMIT_NOFILE, unix.RLIMIT_NPROC)),
		// Not F_SETOWN or FIOSETOWN, which have the kernel signal another process.
		allowIf(unix.SYS_FCNTL, argumentIs(1,
			unix.F_GETFD, unix.F_SETFD, unix.F_GETFL, unix.F_SETFL, unix.F_DUPFD, unix.F_DUPFD_CLOEXEC)),
		allowIf(unix.SYS_IOCTL, argumentIs(1, unix.TCGETS, unix.TIOCINQ, fionbio, fioclex)),
		olderCalls(building),
	)

	// A new task gets no namespace, and is the child of the task that made it.
	const forbiddenFlags = unix.CLONE_NEWNS | unix.CLONE_NEWCGROUP | unix.CLONE_NEWUTS | unix.CLONE_NEWIPC |
		unix.CLONE_NEWUSER | unix.CLONE_NEWPID | unix.CLONE_NEWNET | unix.CLONE_PARENT
	if !building {
		// A run may start threads, but no process. They share its descriptors, and so the limit on those.
		const thread = unix.CLONE_THREAD | unix.CLONE_FILES
		return slices.Concat(rules, allowIf(unix.SYS_CLONE, flagsAre(0, forbiddenFlags|thread, thread)))
	}
	return slices.Concat(rules,
		// A compiler starts its assembler and its linker.
		allowIf(unix.SYS_CLONE, flagsAre(0, forbiddenFlags, 0)),
		allow(unix.SYS_WAIT4, unix.SYS_WAITID),
		// It writes files, where Landlock lets it. Go locks those of its cache.
		allow(unix.SYS_MKDIRAT, unix.SYS_UNLINKAT, unix.SYS_RENAMEAT, unix.SYS_UMASK, unix.SYS_FLOCK),
		// Go's linker reserves its output's space. Other modes could pass the limit on a file's size.
		allowIf(unix.SYS_FALLOCATE, argumentIs(1, 0)),
		// Rust learns through a pair of sockets whether its linker started. They
		// can reach nothing else without connect, sendto or sendmsg.
		allowIf(unix.SYS_SOCKETPAIR, argumentIs(0, unix.AF_UNIX)),
		allow(unix.SYS_RECVFROM),
	)
}

// allowOpen refuses two forms of open that Landlock would not check as writing: the
// access mode 3, "neither read nor write", and truncating a file that is opened to be read.
func allowOpen(call, flagsArgument uint32) []callRule {
	return allowIf(call, flagsAre(flagsArgument, unix.O_ACCMODE|unix.O_TRUNC,
		unix.O_RDONLY, unix.O_WRONLY, unix.O_RDWR, unix.O_WRONLY|unix.O_TRUNC, unix.O_RDWR|unix.O_TRUNC))
}

// defaultMaxTasks limits processes and threads. The kernel counts all those of the
// user, in every container. So it is well above a container's own limit, or one
// job could leave the other runners none.
const defaultMaxTasks = 1024

// resourceLimits returns the limits that the kernel enforces, beside that on tasks.
// Those on time and on a file's size are a last resort: package program samples time,
// memory and output, and stops a process sooner. It also sets the size of the stack.
// There is no limit on address space or data, since Java and Node reserve gigabytes.
func resourceLimits(spec *launchSpec) map[int]uint64 {
	return map[int]uint64{
		unix.RLIMIT_CPU:    spec.CPUSeconds,
		unix.RLIMIT_FSIZE:  128 << 20,
		unix.RLIMIT_NOFILE: 256,
		// Only exactly 1 also keeps a crash from being piped to a program of the host's, outside the container.
		unix.RLIMIT_CORE: 1,
	}
}

// environment returns all the variables of a process that works in dir.
func environment(dir string) []string {
	return []string{
		"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=" + dir, "TMPDIR=" + dir, "LC_ALL=C.UTF-8",
		// Go builds with no C compiler, download or telemetry process. It cannot see how few processors it has.
		"CGO_ENABLED=0", "GOTOOLCHAIN=local", "GOPROXY=off", "GO_TELEMETRY_CHILD=2", "GOMAXPROCS=2",
		// PyPy would size its nursery by /proc/cpuinfo, and warn that it cannot read it.
		"PYPY_GC_NURSERY=4MB",
	}
}
