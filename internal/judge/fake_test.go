package judge

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// A behaviour changes what a fake program does on one maze. The run that it is given
// is that of a right and quick program.
type behaviour func(m *solver.Maze, run *Execution)

// A fakeRunner builds programs that start no process, and whose time is only a number.
type fakeRunner struct {
	reads     *solver.Spelling // the format that the program expects
	behave    behaviour        // nil for a right program
	buildErr  error
	sanitized string                     // what a sanitized build logs; if empty, the runner cannot make one
	runErr    func(m *solver.Maze) error // nil if every run can be made

	runs, open atomic.Int64 // open counts the programs that are not closed
}

func (r *fakeRunner) Build(_ context.Context, source Source) (Program, error) {
	if r.buildErr != nil {
		return nil, r.buildErr
	}
	if source.Sanitize && r.sanitized == "" {
		return nil, errors.ErrUnsupported
	}
	r.open.Add(1)
	return &fakeProgram{runner: r, source: source}, nil
}

type fakeProgram struct {
	runner *fakeRunner
	source Source
}

func (p *fakeProgram) MainClass() string { return "" }

func (p *fakeProgram) Close() error {
	p.runner.open.Add(-1)
	return nil
}

func (p *fakeProgram) Run(ctx context.Context, input string, limits Limits) (*Execution, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	r := p.runner
	r.runs.Add(1)
	if p.source.Sanitize {
		return &Execution{Log: r.sanitized}, nil
	}
	run := &Execution{Status: "exit status 0", Time: time.Millisecond, Memory: 4 * MB}
	var mazes []*solver.Maze
	for found := range solver.ScanAs(input, r.reads) {
		if found.Maze != nil {
			mazes = append(mazes, found.Maze)
		}
	}
	if len(mazes) == 0 || r.reads.Input(mazes...) != input {
		crash(run)
		return run, nil
	}
	for _, m := range mazes {
		if r.runErr != nil && r.runErr(m) != nil {
			return nil, r.runErr(m)
		}
		earlier := run.Output
		run.Output = m.Output()
		if r.behave != nil {
			r.behave(m, run)
		}
		run.Output = earlier + run.Output + "\n"
	}
	applyLimits(run, limits)
	return run, nil
}

// applyLimits ends a run as a real runner would, which stops it at 1.5 times a limit.
func applyLimits(run *Execution, limits Limits) {
	switch {
	case run.Memory > limits.Memory:
		run.Ending = OverMemory
	case run.Time > limits.Time:
		run.Ending = OverTime
	}
	if run.Time > limits.Time*3/2 || run.Memory > limits.Memory*3/2 {
		run.Stopped = true
		run.Output = ""
		run.Time = min(run.Time, limits.Time*3/2+time.Millisecond)
		run.Memory = min(run.Memory, limits.Memory*3/2+1)
	}
}

func crash(run *Execution) {
	run.Ending = Crashed
	run.Status = "exit status 1"
	run.Output = ""
}

func cellsOf(m *solver.Maze) int { return m.Rows() * m.Cols() }

// plain is a problem whose largest grids are small enough for quick tests.
var plain = solver.Lookup("2178")

func submissionFor(spelling *solver.Spelling) Submission {
	return Submission{Spelling: spelling, Language: CPP, ShrinkBudget: time.Hour}
}

// smallCases returns a problem's tests without the large ones.
func smallCases(spelling *solver.Spelling) []hunt.Case {
	return slices.DeleteFunc(hunt.Tests(spelling), func(c hunt.Case) bool { return c.Resized != nil })
}

// mustJudge also checks that every program is closed.
func mustJudge(t *testing.T, runner *fakeRunner, submission Submission) *Judgement {
	t.Helper()
	j, err := Run(t.Context(), runner, submission)
	if err != nil {
		t.Fatal(err)
	}
	if open := runner.open.Load(); open != 0 {
		t.Errorf("%d programs are left open", open)
	}
	return j
}

// judgePlain judges a program for the plain maze.
func judgePlain(t *testing.T, behave behaviour) *Judgement {
	t.Helper()
	return mustJudge(t, &fakeRunner{reads: plain, behave: behave}, submissionFor(plain))
}

func mistakeNames(d Diagnosis) string {
	var names []string
	for _, match := range d.Mistakes {
		for _, mistake := range match {
			names = append(names, string(mistake))
		}
	}
	return strings.Join(names, " ")
}
