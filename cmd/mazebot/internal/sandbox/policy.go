//go:build linux && (amd64 || arm64)

package sandbox

import (
	"slices"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// This file is the whole policy: what a build or a run may do. Everything that
// it does not list is refused. policy_amd64.go adds older forms of the same calls.

// fileRules returns the files that a process may open, for Landlock. Landlock
// does not govern the standard streams, which are files in memory.
func fileRules(spec *launchSpec, executable string) []landlock.Rule {
	rules := []landlock.Rule{
		// Compilers, interpreters and their libraries.
		landlock.RODirs("/usr", "/bin", "/lib", "/lib64").IgnoreIfMissing(),
		// The dynamic linker's index, and files that Debian's Java and Node read as they start.
		landlock.ROFiles("/etc/ld.so.cache", "/etc/localtime", "/etc/ssl/openssl.cnf").IgnoreIfMissing(),
		landlock.RODirs(javaSettings()...),
		landlock.ROFiles("/dev/urandom", "/dev/random"),
		landlock.RWFiles("/dev/null"),
		// The self-test runs mazebot itself as its probe.
		landlock.ROFiles(executable),
		// The working folder holds the source and what was built from it.
		landlock.RODirs("."),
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
// and chmod, chown, utime, setxattr and truncate, which Landlock does not govern.
// clone3 is absent because a filter cannot read its flags. It fails with ENOSYS,
// like every unlisted call, and libc then uses clone.
func callRules(building bool, pid uint32) []callRule {
	rules := slices.Concat(
		// Memory.
		allow(unix.SYS_BRK, unix.SYS_MMAP, unix.SYS_MUNMAP, unix.SYS_MREMAP, unix.SYS_MPROTECT,
			unix.SYS_MADVISE, unix.SYS_MSYNC, unix.SYS_MEMBARRIER),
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
		[]callRule{
			allowOpen(unix.SYS_OPENAT, 2),
			// Signals to itself, for abort and for Go's scheduler.
			allowIf(unix.SYS_KILL, 0, allBits, pid),
			allowIf(unix.SYS_TGKILL, 0, allBits, pid),
			// Its own limits, which it cannot raise. Any other ID could name the runner.
			allowIf(unix.SYS_PRLIMIT64, 0, allBits, 0),
			// Not F_SETOWN or FIOSETOWN, which have the kernel signal another process.
			allowIf(unix.SYS_FCNTL, 1, allBits,
				unix.F_GETFD, unix.F_SETFD, unix.F_GETFL, unix.F_SETFL, unix.F_DUPFD, unix.F_DUPFD_CLOEXEC),
			allowIf(unix.SYS_IOCTL, 1, allBits, unix.TCGETS, unix.TIOCINQ, fionbio, fioclex),
		},
		olderCalls(building),
	)

	// A new task gets no namespace, and is the child of the task that made it.
	const forbiddenFlags = unix.CLONE_NEWNS | unix.CLONE_NEWCGROUP | unix.CLONE_NEWUTS | unix.CLONE_NEWIPC |
		unix.CLONE_NEWUSER | unix.CLONE_NEWPID | unix.CLONE_NEWNET | unix.CLONE_PARENT
	if !building {
		// A run may start threads, but no process.
		return append(rules, allowIf(unix.SYS_CLONE, 0, forbiddenFlags|unix.CLONE_THREAD, unix.CLONE_THREAD))
	}
	return slices.Concat(rules,
		// A compiler starts its assembler and its linker.
		[]callRule{allowIf(unix.SYS_CLONE, 0, forbiddenFlags, 0)},
		allow(unix.SYS_WAIT4, unix.SYS_WAITID),
		// It writes files, where Landlock lets it. Go locks those of its cache.
		allow(unix.SYS_MKDIRAT, unix.SYS_UNLINKAT, unix.SYS_RENAMEAT, unix.SYS_UMASK, unix.SYS_FLOCK),
		// Go's linker reserves its output's space. Other modes could pass the limit on a file's size.
		[]callRule{allowIf(unix.SYS_FALLOCATE, 1, allBits, 0)},
		// Rust learns through a pair of sockets whether its linker started. They
		// can reach nothing else without connect, sendto or sendmsg.
		[]callRule{allowIf(unix.SYS_SOCKETPAIR, 0, allBits, unix.AF_UNIX)},
		allow(unix.SYS_RECVFROM),
	)
}

// allowOpen leaves it to Landlock which files may be opened. It refuses the
// access mode 3, "neither read nor write", which Landlock does not check.
func allowOpen(call, flagsArgument uint32) callRule {
	return allowIf(call, flagsArgument, unix.O_ACCMODE, unix.O_RDONLY, unix.O_WRONLY, unix.O_RDWR)
}

// resourceLimits returns the limits that the kernel enforces. The runner samples
// time, memory and output, and stops a process long before these would. There is
// no limit on address space or data, since Java and Node reserve gigabytes.
func resourceLimits(spec *launchSpec) map[int]uint64 {
	return map[int]uint64{
		unix.RLIMIT_CPU:    spec.CPUSeconds,
		unix.RLIMIT_NPROC:  spec.Tasks,
		unix.RLIMIT_FSIZE:  128 << 20,
		unix.RLIMIT_NOFILE: 256,
		unix.RLIMIT_CORE:   0,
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
