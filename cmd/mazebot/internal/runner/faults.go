package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"mazebot/cmd/mazebot/internal/program"
	"mazebot/internal/jobs"
	"mazebot/internal/judge"
)

// A faultFilter is a [judge.Runner] that keeps the container's limits from becoming
// a verdict. Where a build or a run lacked space, memory or threads that the real
// judge would have had, it returns an error instead.
//
// Code can imitate these failures, and gains nothing but the loss of its verdict.
type faultFilter struct{ runner judge.Runner }

var (
	errNoSpace = errors.New("the runner's temporary folder is full")
	errNoTasks = errors.New("the runner's user or its container is out of processes and threads")
	errKilled  = fmt.Errorf("%w: the kernel killed a process that was within its limits", jobs.ErrMemory)
)

// shortages are the words in which compilers and runtimes report a shortage.
var shortages = []struct {
	words string
	err   error
}{
	{"No space left on device", errNoSpace},
	{"Killed signal terminated program", errKilled},  // GCC
	{"Resource temporarily unavailable", errNoTasks}, // EAGAIN, in GCC, C++ and Rust
	{"pthread_create failed", errNoTasks},            // Java
	{"unable to create native thread", errNoTasks},   // Java
	{"can't start new thread", errNoTasks},           // Python
	{"uv_thread_create", errNoTasks},                 // Node
	{"failed to create new OS thread", errNoTasks},   // Go
}

// shortageIn returns the shortage that some printed text reports, or nil.
func shortageIn(text string) error {
	for _, shortage := range shortages {
		if strings.Contains(text, shortage.words) {
			return shortage.err
		}
	}
	return nil
}

func (f faultFilter) Build(ctx context.Context, source judge.Source) (judge.Program, error) {
	p, err := f.runner.Build(ctx, source)
	if failure, ok := errors.AsType[*judge.CompileError](err); ok {
		return nil, cmp.Or(shortageIn(failure.Message), err)
	}
	if errors.Is(err, program.ErrCompilerKilled) {
		return nil, errKilled
	}
	if err != nil {
		return nil, err
	}
	return filteredProgram{p}, nil
}

type filteredProgram struct{ judge.Program }

func (p filteredProgram) Run(ctx context.Context, input string, limits judge.Limits) (*judge.Execution, error) {
	run, err := p.Program.Run(ctx, input, limits)
	if err != nil {
		return nil, err
	}
	if program.WasKilled(run) {
		return nil, errKilled
	}
	if err := cmp.Or(shortageIn(run.Log), shortageIn(run.Output)); err != nil { // the JVM warns on its standard output
		return nil, err
	}
	return run, nil
}
