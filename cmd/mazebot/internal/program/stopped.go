package program

import (
	"errors"

	"mazebot/internal/judge"
)

// WasKilled reports whether a process was killed while it was within its limits.
// This package never does that, but the kernel does when it runs out of memory.
func WasKilled(run *judge.Execution) bool {
	return run.Ending == judge.Crashed && run.Status == "signal: killed"
}

// ErrCompilerKilled is the error for a compiler that [WasKilled]. It says nothing about the source.
var ErrCompilerKilled = errors.New("the system killed the compiler")

// stoppedBuildError returns the error for a compiler that did not end by itself, or else nil.
func stoppedBuildError(run *judge.Execution) error {
	switch {
	case WasKilled(run):
		return ErrCompilerKilled
	case run.Ending == judge.OverTime || run.Ending == judge.Asleep:
		return &judge.CompileError{Message: "the compiler took too much time, and was stopped"}
	case run.Ending == judge.OverMemory:
		return &judge.CompileError{Message: "the compiler took too much memory, and was stopped"}
	default:
		return nil
	}
}
