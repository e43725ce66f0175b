package stress

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// A Failure is an input on which the program went wrong.
type Failure struct {
	Mazes          []*solver.Maze
	Kind           string // hunt.Crash, hunt.Timeout or hunt.NoOutput; empty for a wrong answer
	Detail         string // how it crashed, or the time that it was allowed
	Stdout, Stderr string
}

// try runs the program once. Its error is for a program that cannot start, or
// for the end of the context.
func (t *Test) try(ctx context.Context, mazes []*solver.Maze) (*Failure, time.Duration, error) {
	var stdout, stderr capped
	input := strings.NewReader(mazes[0].Spelling().Input(mazes...))
	limited, cancel := context.WithTimeout(ctx, t.Timeout)
	defer cancel()
	cmd := exec.CommandContext(limited, t.Command[0], t.Command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = input, &stdout, &stderr
	cmd.WaitDelay = 200 * time.Millisecond // a child that it leaves behind may hold the pipes open
	ownGroup(cmd)
	timedOut := false
	cmd.Cancel = func() error {
		timedOut = true
		return killGroup(cmd)
	}

	began := time.Now()
	if err := cmd.Start(); err != nil {
		return nil, 0, fmt.Errorf("cannot start the command: %w", err)
	}
	_ = cmd.Wait() // its state says all that matters
	took := time.Since(began)
	_ = killGroup(cmd)
	if ctx.Err() != nil {
		return nil, 0, ctx.Err()
	}

	f := &Failure{Mazes: mazes, Stdout: stdout.String(), Stderr: stderr.String()}
	switch {
	case timedOut:
		f.Kind, f.Detail = hunt.Timeout, t.Timeout.String()
	case !cmd.ProcessState.Success():
		f.Kind, f.Detail = hunt.Crash, cmd.ProcessState.String()
	case strings.TrimSpace(f.Stdout) == "":
		f.Kind = hunt.NoOutput
	case answers(f.Stdout, mazes):
		return nil, took, nil
	}
	return f, took, nil
}

// answers reports whether an output is each maze's verdict, one to a line.
func answers(output string, mazes []*solver.Maze) bool {
	lines := strings.Split(strings.TrimSpace(output), "\n")
	return slices.EqualFunc(lines, mazes, func(line string, m *solver.Maze) bool { return strings.TrimSpace(line) == m.Judge() })
}

// A capped keeps only the beginning and the end of what is written to it.
type capped struct {
	head, tail []byte
	cut        bool
}

const keptBytes = 16 << 10

func (c *capped) Write(p []byte) (int, error) {
	room := min(keptBytes-len(c.head), len(p))
	c.head, c.tail = append(c.head, p[:room]...), append(c.tail, p[room:]...)
	if extra := len(c.tail) - keptBytes; extra > 0 {
		c.tail, c.cut = append(c.tail[:0], c.tail[extra:]...), true
	}
	return len(p), nil
}

func (c *capped) String() string {
	if c.cut {
		return string(c.head) + "\n…\n" + string(c.tail)
	}
	return string(c.head) + string(c.tail)
}
