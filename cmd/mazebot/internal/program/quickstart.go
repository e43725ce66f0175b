package program

import (
	"context"
	"slices"
	"time"

	"mazebot/internal/judge"
)

// Most tests are so small that starting the runtime is nearly all of their time.
const (
	maxQuickStartInput = 512 // bytes
	maxQuickStartTime  = 250 * time.Millisecond
)

// executeJudged runs the user's program. On a small input it first tries the toolchain's
// quick start, with which a program starts sooner but computes more slowly. A program that
// then meets any limit is run again as usual, and so are all its later runs.
func (p *program) executeJudged(ctx context.Context, proc process) (*judge.Execution, error) {
	if p.toolchain.quickStart == "" || len(proc.input) > maxQuickStartInput || p.needsUsualStart.Load() {
		return p.execute(ctx, proc)
	}
	quick := proc
	quick.args = slices.Concat(proc.args[:1], []string{p.toolchain.quickStart}, proc.args[1:])
	quick.limits.Time = min(proc.limits.Time, maxQuickStartTime)
	run, err := p.execute(ctx, quick)
	if err != nil || run.Ending == judge.Exited || run.Ending == judge.Crashed {
		return run, err
	}
	p.needsUsualStart.Store(true)
	return p.execute(ctx, proc)
}
