package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// contestant is a user's program, with the bug that its argument names. Most
// are bugs that the catalogue of mistakes does not have.
func contestant() {
	bug := os.Args[1]
	if bug == "hangs" || bug == "leaves-a-child" {
		hang(bug)
	}
	input, _ := io.ReadAll(os.Stdin)
	previous := ""
	for f := range solver.Scan(string(input)) {
		m := f.Maze
		rewritten := func(old, with string) *solver.Maze {
			return solver.NewMaze(m.Spelling(), strings.Fields(strings.ReplaceAll(m.String(), old, with)))
		}
		answer := m.Judge()
		switch {
		case bug == "never-up" && slices.Contains(directions(m), solver.Up):
			answer = m.Spelling().Problem.Failure
		case bug == "needs-a-fire" && !strings.Contains(m.String(), "F"):
			answer = "IMPOSSIBLE"
		case bug == "seven-is-one":
			answer = rewritten("7", "1").Judge()
		case bug == "hole-is-ice":
			answer = rewritten("H", "0").Judge()
		case bug == "short-queue" && len(directions(m)) > 8:
			panic("index out of range")
		case bug == "silent-on-three" && strings.Count(m.String(), "G") >= 3:
			continue
		case bug == "stale-state" && previous == "IMPOSSIBLE":
			answer = previous
		case bug == "small-array" && m.Cols() > 100:
			os.Exit(139)
		case bug == "chatty":
			answer = strings.Repeat("debug \x1b[2J\n", 200_000)
		}
		previous = answer
		fmt.Printf(" %s \r\n", answer)
	}
}

func directions(m *solver.Maze) (route []solver.Direction) {
	if r := m.Solve(); r.Outcome == solver.Escaped {
		for _, d := range r.Route() {
			route = append(route, d)
		}
	}
	return route
}

// hang blocks for good, holding open the pipe that its second argument names.
func hang(bug string) {
	pipe, _ := os.OpenFile(os.Args[2], os.O_WRONLY, 0)
	if bug == "leaves-a-child" {
		child := exec.Command(os.Args[0], "hangs", os.Args[2])
		child.ExtraFiles = []*os.File{pipe}
		_ = child.Start()
	}
	_, _ = pipe.WriteString("alive")
	idle, keep, _ := os.Pipe()
	_, _ = idle.Read(make([]byte, 1))
	_ = keep.Close()
}

// Missing a start on the border would fail this counterexample too, but it would
// also fail a trap that the program passes.
func TestStressOffersNoMistakeThatATrapRulesOut(t *testing.T) {
	t.Parallel()
	stdout, _, _ := mazebot(t, nil, "stress", "fire", "--timeout", "1m", "--", "contestant", "needs-a-fire")
	if wantText(t, stdout, "input:\n1 1\nJ\n"); strings.Contains(stdout, "a start on the border") {
		t.Error(stdout)
	}
}

func TestStressPassesACorrectProgram(t *testing.T) {
	t.Parallel()
	stdout, _, status := mazebot(t, nil, "stress", "ice", "--runs", "10", "--timeout", "1m", "--", "contestant", "none")
	if wantText(t, stdout, fmt.Sprintf("Passed all %d cases", len(hunt.Cases(solver.Lookup("ice"), 0, 10))), "slowest at full size", "no proof"); status != 0 {
		t.Errorf("exit status %d", status)
	}
}
