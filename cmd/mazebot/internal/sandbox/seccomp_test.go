//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/binary"
	"testing"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

const ownPID = 1234

// decide runs the policy's filter in an interpreter, and returns its answer to one call.
func decide(t *testing.T, building bool, arch, call uint32, args ...uint64) uint32 {
	t.Helper()
	vm, err := bpf.NewVM(compileFilter(callRules(building, ownPID)))
	if err != nil {
		t.Fatal(err)
	}
	// The interpreter reads each 32-bit word as big-endian.
	data := make([]byte, 64)
	binary.BigEndian.PutUint32(data[callOffset:], call)
	binary.BigEndian.PutUint32(data[archOffset:], arch)
	for i, arg := range args {
		binary.BigEndian.PutUint32(data[argumentsOffset+8*i:], uint32(arg))
		binary.BigEndian.PutUint32(data[argumentsOffset+8*i+4:], uint32(arg>>32))
	}
	answer, err := vm.Run(data)
	if err != nil {
		t.Fatal(err)
	}
	return uint32(answer)
}

func TestFilterChecksArguments(t *testing.T) {
	const thread = unix.CLONE_VM | unix.CLONE_FS | unix.CLONE_FILES | unix.CLONE_SIGHAND | unix.CLONE_THREAD
	const highBit = 1 << 32 // the kernel ignores it
	tests := []struct {
		name       string
		call       uint32
		args       []uint64
		build, run uint32
	}{
		{"a thread", unix.SYS_CLONE, []uint64{thread}, allowed, allowed},
		{"a process", unix.SYS_CLONE, []uint64{uint64(unix.SIGCHLD)}, allowed, badArgument},
		{"a thread with descriptors of its own", unix.SYS_CLONE, []uint64{thread &^ unix.CLONE_FILES}, allowed, badArgument},
		{"a user namespace", unix.SYS_CLONE, []uint64{unix.CLONE_NEWUSER}, badArgument, badArgument},
		{"a thread in a namespace", unix.SYS_CLONE, []uint64{thread | unix.CLONE_NEWNET}, badArgument, badArgument},
		{"a child for the runner", unix.SYS_CLONE, []uint64{unix.CLONE_PARENT}, badArgument, badArgument},
		{"a signal to itself", unix.SYS_TGKILL, []uint64{ownPID}, allowed, allowed},
		{"a signal to another", unix.SYS_TGKILL, []uint64{1}, badArgument, badArgument},
		{"a signal to everyone", unix.SYS_KILL, []uint64{1<<64 - 1}, badArgument, badArgument},
		{"an argument that is the number of a later call", unix.SYS_KILL, []uint64{unix.SYS_WAIT4}, badArgument, badArgument},
		{"its own limits", unix.SYS_PRLIMIT64, []uint64{0, unix.RLIMIT_STACK}, allowed, allowed},
		{"another's limits", unix.SYS_PRLIMIT64, []uint64{1, unix.RLIMIT_STACK}, badArgument, badArgument},
		{"its limit on core dumps", unix.SYS_PRLIMIT64, []uint64{0, unix.RLIMIT_CORE}, badArgument, badArgument},
		{"private memory", unix.SYS_MMAP, []uint64{0, 0, 0, unix.MAP_PRIVATE | unix.MAP_ANONYMOUS}, allowed, allowed},
		{"shared memory", unix.SYS_MMAP, []uint64{0, 0, 0, unix.MAP_SHARED_VALIDATE | unix.MAP_ANONYMOUS}, badArgument, badArgument},
		{"a descriptor's flags", unix.SYS_FCNTL, []uint64{0, unix.F_GETFL}, allowed, allowed},
		{"a descriptor's owner", unix.SYS_FCNTL, []uint64{0, unix.F_SETOWN}, badArgument, badArgument},
		{"a descriptor's owner, with a high bit", unix.SYS_FCNTL, []uint64{0, highBit | unix.F_SETOWN}, badArgument, badArgument},
		{"typing into a terminal", unix.SYS_IOCTL, []uint64{0, unix.TIOCSTI}, badArgument, badArgument},
		{"opening to read", unix.SYS_OPENAT, []uint64{0, 0, unix.O_RDONLY | unix.O_CLOEXEC}, allowed, allowed},
		{"opening only to truncate", unix.SYS_OPENAT, []uint64{0, 0, unix.O_ACCMODE | unix.O_TRUNC}, badArgument, badArgument},
		{"opening to read and truncate", unix.SYS_OPENAT, []uint64{0, 0, unix.O_RDONLY | unix.O_TRUNC}, badArgument, badArgument},
		{"a pair of Unix sockets", unix.SYS_SOCKETPAIR, []uint64{unix.AF_UNIX}, allowed, unlisted},
		{"a pair of other sockets", unix.SYS_SOCKETPAIR, []uint64{unix.AF_TIPC}, badArgument, unlisted},
	}
	for _, test := range tests {
		for building, want := range map[bool]uint32{true: test.build, false: test.run} {
			if got := decide(t, building, auditArch, test.call, test.args...); got != want {
				t.Errorf("%s, building=%v: got %#x, want %#x", test.name, building, got, want)
			}
		}
	}
}

func TestFilterNeverAllows(t *testing.T) {
	const x32 = 0x40000000
	calls := []uint32{
		unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_BIND, unix.SYS_SENDTO, unix.SYS_SENDMSG,
		unix.SYS_SYMLINKAT, unix.SYS_LINKAT, unix.SYS_MKNODAT, unix.SYS_OPENAT2, unix.SYS_OPEN_BY_HANDLE_AT,
		unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
		unix.SYS_SETXATTR, unix.SYS_TRUNCATE, unix.SYS_INOTIFY_INIT1,
		unix.SYS_SETSID, unix.SYS_SETPGID, unix.SYS_CLONE3, unix.SYS_UNSHARE, unix.SYS_SETNS, unix.SYS_MOUNT,
		unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PIDFD_OPEN, unix.SYS_TKILL, unix.SYS_RT_SIGQUEUEINFO,
		unix.SYS_SCHED_SETAFFINITY, unix.SYS_SETPRIORITY, unix.SYS_PRCTL,
		unix.SYS_MEMFD_CREATE, unix.SYS_SHMGET, unix.SYS_MSGGET, unix.SYS_SEMGET, unix.SYS_MQ_OPEN, unix.SYS_ADD_KEY,
		unix.SYS_BPF, unix.SYS_IO_URING_SETUP, unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD, unix.SYS_SPLICE,
		x32 | unix.SYS_READ,
	}
	for _, building := range []bool{false, true} {
		for _, call := range calls {
			if got := decide(t, building, auditArch, call); got != unlisted {
				t.Errorf("call %d, building=%v: got %#x", call, building, got)
			}
		}
		if got := decide(t, building, unix.AUDIT_ARCH_I386, unix.SYS_READ); got != foreignABI {
			t.Errorf("an i386 call, building=%v: got %#x", building, got)
		}
	}
}

// A second rule for a call would never be reached.
func TestNoCallHasTwoRules(t *testing.T) {
	for _, building := range []bool{false, true} {
		seen := map[uint32]bool{}
		for _, rule := range callRules(building, ownPID) {
			if seen[rule.call] {
				t.Errorf("call %d, building=%v", rule.call, building)
			}
			seen[rule.call] = true
		}
	}
}
