//go:build linux

package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_X86_64

// olderCalls returns the calls that only x86-64 has. Each is an older form of a
// call in policy.go, except arch_prctl, which sets a thread's local storage.
func olderCalls(building bool) []callRule {
	rules := allow(unix.SYS_ARCH_PRCTL, unix.SYS_STAT, unix.SYS_LSTAT, unix.SYS_ACCESS, unix.SYS_READLINK,
		unix.SYS_DUP2, unix.SYS_PIPE, unix.SYS_POLL, unix.SYS_SELECT, unix.SYS_EPOLL_WAIT, unix.SYS_TIME, unix.SYS_PAUSE)
	rules = append(rules, allowOpen(unix.SYS_OPEN, 1)...)
	if building {
		rules = append(rules, allow(unix.SYS_VFORK, unix.SYS_MKDIR, unix.SYS_RMDIR, unix.SYS_UNLINK, unix.SYS_RENAME)...)
	}
	return rules
}
