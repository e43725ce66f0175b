//go:build linux

package sandbox

import (
	"testing"

	"golang.org/x/sys/unix"
)

func TestFilterNeverAllowsOlderCalls(t *testing.T) {
	calls := []uint32{
		unix.SYS_FORK, unix.SYS_SYMLINK, unix.SYS_LINK, unix.SYS_CHMOD, unix.SYS_CHOWN, unix.SYS_CREAT,
		unix.SYS_MKNOD, unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_SETRLIMIT,
	}
	for _, building := range []bool{false, true} {
		for _, call := range calls {
			if got := decide(t, building, auditArch, call); got != unlisted {
				t.Errorf("call %d, building=%v: got %#x", call, building, got)
			}
		}
	}
	if got := decide(t, false, auditArch, unix.SYS_VFORK); got != unlisted {
		t.Errorf("vfork in a run: got %#x", got)
	}
}
