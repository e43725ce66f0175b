//go:build linux && (amd64 || arm64)

package sandbox

import (
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// A callRule allows one system call. If it has values, it allows the call only
// when one argument, masked, equals one of them.
//
// Only the low 32 bits of the argument are compared, so a rule suits only an
// argument of which the kernel reads no more.
type callRule struct {
	call     uint32
	argument uint32 // from 0
	mask     uint32
	values   []uint32
}

const allBits = 1<<32 - 1

// Two ioctl requests that package unix lacks.
const (
	fionbio = 0x5421
	fioclex = 0x5451
)

func allow(calls ...uint32) []callRule {
	rules := make([]callRule, len(calls))
	for i, call := range calls {
		rules[i].call = call
	}
	return rules
}

func allowIf(call, argument, mask uint32, values ...uint32) callRule {
	return callRule{call: call, argument: argument, mask: mask, values: values}
}

// Offsets in the kernel's struct seccomp_data. Each argument takes 8 bytes, with
// the low half first.
const (
	callOffset      = 0
	archOffset      = 4
	argumentsOffset = 16
)

// What the filter answers.
const (
	allowed     = unix.SECCOMP_RET_ALLOW
	badArgument = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	unlisted    = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
	foreignABI  = unix.SECCOMP_RET_KILL_PROCESS
)

// compileFilter turns rules into a seccomp filter. The x32 ABI needs no check of
// its own: its calls have numbers that no rule lists.
//
// The usual library for this, go-seccomp-bpf, builds its tables of calls as the
// process starts, which would cost every mazebot command 0.3 ms.
func compileFilter(rules []callRule) []bpf.Instruction {
	filter := []bpf.Instruction{
		bpf.LoadAbsolute{Off: archOffset, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: auditArch, SkipTrue: 1},
		bpf.RetConstant{Val: foreignABI},
		bpf.LoadAbsolute{Off: callOffset, Size: 4},
	}
	for _, rule := range rules {
		body := rule.compile()
		filter = append(filter, bpf.JumpIf{Cond: bpf.JumpEqual, Val: rule.call, SkipFalse: uint8(len(body))})
		filter = append(filter, body...)
	}
	return append(filter, bpf.RetConstant{Val: unlisted})
}

// compile returns the instructions that decide the rule's call. Every path
// through them returns, so no later rule mistakes an argument for a call's number.
func (r callRule) compile() []bpf.Instruction {
	if len(r.values) == 0 {
		return []bpf.Instruction{bpf.RetConstant{Val: allowed}}
	}
	body := []bpf.Instruction{
		bpf.LoadAbsolute{Off: argumentsOffset + 8*r.argument, Size: 4},
		bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: r.mask},
	}
	for _, value := range r.values {
		body = append(body, bpf.JumpIf{Cond: bpf.JumpEqual, Val: value, SkipFalse: 1}, bpf.RetConstant{Val: allowed})
	}
	return append(body, bpf.RetConstant{Val: badArgument})
}

// loadFilter applies a filter to the calling thread, for good.
func loadFilter(filter []bpf.Instruction) error {
	assembled, err := bpf.Assemble(filter)
	if err != nil {
		return err
	}
	code := make([]unix.SockFilter, len(assembled))
	for i, raw := range assembled {
		code[i] = unix.SockFilter{Code: raw.Op, Jt: raw.Jt, Jf: raw.Jf, K: raw.K}
	}
	header := unix.SockFprog{Len: uint16(len(code)), Filter: &code[0]}
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(&header)))
	if errno != 0 {
		return errno
	}
	return nil
}
