package grid

import (
	"slices"
	"testing"
)

func TestOneSymbolForBothEnds(t *testing.T) {
	s := Declare(Spelling{Problem: Define(Problem{}, Rules{})}, Details{}, Any("*", Wall), Any(".", Floor), Ends('C'))
	b := New(s, ".C\nC*", 2, 2, 0).board
	if exits := slices.Collect(b.Exits()); b.Start() != 1 || !slices.Equal(exits, []int{3}) {
		t.Errorf("from %d to %v", b.Start(), exits)
	}
	if New(s, ".C", 1, 2, 0) != nil || New(s, "CCC", 1, 3, 0) != nil {
		t.Error("a grid needs exactly two")
	}
}
