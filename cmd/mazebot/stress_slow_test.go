//go:build slow

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mazebot/solver"
)

func TestStressFindsAndShrinksBugs(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		kind, bug string
		maxCells  int
		want      []string
	}{
		{"fire", "never-up", 9, []string{"Wrong answer", "Expected:\n1\nYour program printed:\nIMPOSSIBLE"}},
		{"ice", "seven-is-one", 6, []string{"Wrong answer"}},
		{"ice", "hole-is-ice", 6, []string{"would give the same", "a hole acts as ice"}},
		{"ghost", "short-queue", 30, []string{"Crash (", "exit status 2", "index out of range"}},
		{"ghost", "silent-on-three", 12, []string{"No output"}},
		{"5427", "stale-state", 10, []string{"Wrong answer", "input:\n2\n"}},
		{"fire", "small-array", 101, []string{"exit status 139"}},
		{"fire", "chatty", 1, []string{"debug [U+001B][2J", "…"}},
	} {
		t.Run(test.bug, func(t *testing.T) {
			t.Parallel()
			file := filepath.Join(t.TempDir(), "input")
			args := []string{"stress", test.kind, "--seed", "1", "--runs", "60", "--timeout", "1m0s", "--out", file, "--", "contestant", test.bug}
			stdout, stderr, status := mazebot(t, nil, args...)
			if status != 1 || stderr != "" || len(stdout) > 3000 {
				t.Fatalf("exit status %d:\n%.3000s%s", status, stdout, stderr)
			}
			wantText(t, stdout, append(test.want, "mazebot "+strings.Join(slices.Delete(slices.Clone(args), 8, 10), " "))...)
			saved, _ := os.ReadFile(file)
			cells := 0
			for f := range solver.Scan(string(saved)) {
				cells += f.Maze.Rows() * f.Maze.Cols()
			}
			if wantText(t, stdout, string(saved)); cells == 0 || cells > test.maxCells {
				t.Errorf("shrank to %d cells:\n%s", cells, saved)
			}
			if test.bug == "seven-is-one" {
				if again, _, _ := mazebot(t, nil, args...); again != stdout {
					t.Errorf("the same seed gave:\n%s\nand then:\n%s", stdout, again)
				}
			}
		})
	}
}
