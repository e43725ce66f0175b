package frames_test

import (
	"slices"
	"testing"

	"mazebot/internal/frames"
	"mazebot/solver"
)

func TestOfManyStatesThoseThatMatterAreKept(t *testing.T) {
	for row, want := range map[string][]string{
		"..0.AF1": {"", "a", "af"}, // the route's
		"..0.A#1": {"", "abcdef"},  // with no route, the first and the fullest
	} {
		r := solver.NewMaze(solver.Lookup("keys"), []string{"##b####", "c..af##", row, "d..####", "##e####"}).Solve()
		tables, omitted := frames.Tables(r)
		var got []string
		for _, table := range tables {
			got = append(got, table.State.Held)
		}
		if !slices.Equal(got, want) || omitted == 0 {
			t.Errorf("%s: the states are %q and %d more, not %q", row, got, omitted, want)
		}
	}
}
