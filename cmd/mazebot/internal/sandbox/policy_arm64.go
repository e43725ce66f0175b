//go:build linux

package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_AARCH64

// olderCalls returns nothing: arm64 has only the calls in policy.go.
func olderCalls(bool) []callRule { return nil }
