package judge

import (
	"context"
	"strings"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// An attempt is one run of the program on one input, with its verdict.
type attempt struct {
	mazes   []*solver.Maze
	run     *Execution
	verdict Verdict
}

// verdictOfEnding gives the verdict of a run, before its output is checked.
var verdictOfEnding = map[Ending]Verdict{
	Exited:     AC,
	Crashed:    RE,
	OverTime:   TLE,
	Asleep:     TLE,
	OverMemory: MLE,
	OverOutput: OLE,
}

// try runs a program on the mazes of one input, and checks its output.
func try(ctx context.Context, program Program, mazes []*solver.Maze, limits Limits) (*attempt, error) {
	run, err := program.Run(ctx, mazes[0].Spelling().Input(mazes...), limits)
	if err != nil {
		return nil, err
	}
	verdict := verdictOfEnding[run.Ending]
	if verdict == AC && solver.Check(run.Output, mazes...) != nil {
		verdict = WA
	}
	return &attempt{mazes: mazes, run: run, verdict: verdict}, nil
}

// overLimit reports whether the attempt failed by its time or its memory.
func (a *attempt) overLimit() bool { return a.verdict == TLE || a.verdict == MLE }

// printedNothing reports whether the program ended normally without any output.
func (a *attempt) printedNothing() bool {
	return a.verdict == WA && strings.TrimSpace(a.run.Output) == ""
}

// failsLike reports whether two attempts went wrong in the same way.
func (a *attempt) failsLike(b *attempt) bool {
	if a.verdict != b.verdict || a.printedNothing() != b.printedNothing() {
		return false
	}
	return a.verdict != RE || a.run.Status == b.run.Status
}

func (a *attempt) figures() Figures { return Figures{Time: a.run.Time, Memory: a.run.Memory} }

// sample returns what the attempt took, with the size of its largest maze.
func (a *attempt) sample() Sample {
	sample := Sample{Figures: a.figures(), Stopped: a.run.Stopped}
	for _, m := range a.mazes {
		if m.Rows()*m.Cols() > sample.cells() {
			sample.Rows, sample.Cols = m.Rows(), m.Cols()
		}
	}
	return sample
}

// failureWord returns what package hunt calls the attempt's missing output, or "" if it has an output.
func (a *attempt) failureWord() string {
	switch {
	case a.overLimit():
		return hunt.Timeout
	case a.verdict == RE:
		return hunt.Crash
	case a.printedNothing():
		return hunt.NoOutput
	default:
		return ""
	}
}

func (a *attempt) counterexample(passed []*solver.Maze, limits Limits) *Counterexample {
	c := &Counterexample{Mazes: a.mazes, Passed: passed, Failure: a.failureWord(), Stdout: a.run.Output, Stderr: a.run.Log}
	switch c.Failure {
	case hunt.Timeout:
		c.Detail = limits.Time.String()
	case hunt.Crash:
		c.Detail = a.run.Status
	}
	return c
}
