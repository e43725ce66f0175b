package frames

import (
	"slices"
	"testing"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func TestACostThatNoCellHasGetsNoFrame(t *testing.T) {
	r := solver.NewMaze(solver.Lookup("cave"), []string{"99", "99"}).Solve()
	if rounds, total := SampleRounds(r, Max); !slices.Equal(rounds, []int{9, 18, 27}) || total != 3 {
		t.Errorf("the frames are at the costs %v, of %d", rounds, total)
	}
	if rounds, total := SampleRounds(r, 2); !slices.Equal(rounds, []int{9, 27}) || total != 3 {
		t.Errorf("two frames are at the costs %v, of %d", rounds, total)
	}
}

func TestARunnerWhoWaitsStaysOnTheFrontier(t *testing.T) {
	s := solver.Lookup("night")
	var r *solver.Result
	for found := range solver.ScanAs("1 5 2\n00110\n", s) {
		r = found.Maze.Solve()
	}
	panels := StatesOf(r).Panels
	for _, test := range []struct {
		broken, round int
		want          string
	}{{0, 1, "oS##E"}, {0, 2, "oS##E"}, {0, 3, "oo##E"}, {1, 4, ".SS#E"}, {1, 5, "So*#E"}} {
		if got := string(AppendStep(nil, panels[test.broken].Result, test.round)); got != test.want {
			t.Errorf("move %d with %d broken is %s, want %s", test.round, test.broken, got, test.want)
		}
	}

	for seed := range uint64(200) {
		r := hunt.Generate(s, 0, 0, seed).Solve()
		route := grid.Piece{From: r.Maze.Start(), Route: grid.TraceOf(r).Route}
		for move := range len(route.Route) {
			if r.Visit(route.After(move), move) != solver.Frontier {
				t.Errorf("seed %d: the route is off the frontier after move %d", seed, move)
			}
		}
	}
}
