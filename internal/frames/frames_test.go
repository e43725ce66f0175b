package frames

import (
	"slices"
	"testing"

	"mazebot/solver"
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
