package frames

import (
	"strings"
	"testing"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func TestTheRouteIsInEachStateWhenThatStateReachesItsCells(t *testing.T) {
	stateChanges := 0
	for _, s := range solver.Spellings() {
		for seed := range uint64(40) {
			r := hunt.Generate(s, 0, 0, seed).Solve()
			states := StatesOf(r)
			if states.Panels == nil || r.Steps() == 0 {
				continue
			}
			route := grid.Piece{From: r.Maze.Start(), Route: grid.TraceOf(r).Route}
			moves := 0
			for _, panel := range states.Panels {
				if panel.LastStep == 0 {
					continue
				}
				// The route is a shortest one, so it enters each of its states as early as that cell allows.
				if time := panel.State.Time(route.After(panel.FirstStep)); time != panel.FirstStep {
					t.Errorf("%s, seed %d: a state begins after %d moves, but its table says %d", s.ID, seed, panel.FirstStep, time)
				}
				moves += panel.LastStep - panel.FirstStep
				stateChanges += min(panel.FirstStep, 1)
			}
			if moves != r.Steps() {
				t.Errorf("%s, seed %d: the panels have %d of the %d moves", s.ID, seed, moves, r.Steps())
			}
		}
	}
	if stateChanges == 0 {
		t.Error("no route changed its state")
	}
}

func TestWhichStatesAreShownApart(t *testing.T) {
	// square returns a grid for 14442 whose first rows under the top one are all wall.
	square := func(side, wallRows, k int) *solver.Maze {
		rows := make([]string, side)
		for i := range rows {
			rows[i] = strings.Repeat("0", side)
			if i >= 1 && i <= wallRows {
				rows[i] = strings.Repeat("1", side)
			}
		}
		return solver.NewMazeK(solver.Lookup("14442"), rows, k)
	}
	fourKeys := []string{ // the exit is far enough for the search to collect every set of them
		"a#b#c#d#############",
		"0..................1",
	}
	for _, test := range []struct {
		name           string
		maze           *solver.Maze
		shown, reached int
	}{
		{"no states", hunt.Example(solver.Lookup("fire")), 0, 0},
		{"no wall to break", square(3, 0, 1), 1, 1},
		{"a small grid has room for all", square(8, 1, 4), 5, 5},
		{"a large grid shows only the route's", square(200, 2, 10), 3, 11},
		{"with no route, the first and the last", square(200, 5, 3), 2, 4},
		{"two states at the largest size", square(1000, 1, 1), 2, 2},
		{"too many for the largest size", square(1000, 2, 2), 0, 3},
		{"a state that is reached after the exit", solver.NewMaze(solver.Lookup("keys"), []string{"10..a"}), 1, 1},
		{"more sets of keys than panels", solver.NewMaze(solver.Lookup("keys"), fourKeys), maxStates, 1 << 4},
	} {
		states := StatesOf(test.maze.Solve())
		if len(states.Panels) != test.shown || states.Reached != test.reached {
			t.Errorf("%s: %d of %d states, want %d of %d", test.name, len(states.Panels), states.Reached, test.shown, test.reached)
		}
	}
}
