//go:build linux && (amd64 || arm64)

package sandbox

import (
	"math"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// A callRule allows one system call, if all its conditions hold.
type callRule struct {
	call       uint32
	conditions []condition
}

// A condition holds if an argument, masked, equals one of the values. It sees only
// the argument's low 32 bits, which must be where the kernel looks for what it tests.
type condition struct {
	argument uint32 // from 0
	mask     uint32
	values   []uint32
}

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

func allowIf(call uint32, conditions ...condition) []callRule {
	return []callRule{{call: call, conditions: conditions}}
}

func argumentIs(argument uint32, values ...uint32) condition {
	return flagsAre(argument, math.MaxUint32, values...)
}

func flagsAre(argument, mask uint32, values ...uint32) condition {
	return condition{argument: argument, mask: mask, values: values}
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
	var body []bpf.Instruction
	for _, c := range r.conditions {
		body = append(body,
			bpf.LoadAbsolute{Off: argumentsOffset + 8*c.argument, Size: 4},
			bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: c.mask},
		)
		for i, value := range c.values { // a match skips the other values and the refusal
			body = append(body, bpf.JumpIf{Cond: bpf.JumpEqual, Val: value, SkipTrue: uint8(len(c.values) - i)})
		}
		body = append(body, bpf.RetConstant{Val: badArgument})
	}
	return append(body, bpf.RetConstant{Val: allowed})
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
