package render

import (
	"slices"
	"strings"
	"testing"

	"mazebot/internal/catalog"
	"mazebot/internal/judge"
	"mazebot/solver"
)

func TestALongFailingInputDoesNotBuryTheHint(t *testing.T) {
	for _, test := range []struct {
		name, kind, row          string
		rows                     int
		showsInput, showsOverlay bool
	}{
		{"a small field", "cabbage", "###", 3, true, true},
		{"a thousand coordinates", "cabbage", strings.Repeat("#", 40), 25, false, true},
		{"a tall grid", "paintings", "11", 500, false, false},
		{"two colourings", "colors", strings.Repeat("R", 40), 40, true, false},
	} {
		s := solver.Lookup(test.kind)
		m := solver.NewMaze(s, slices.Repeat([]string{test.row}, test.rows))
		j := &judge.Judgement{Spelling: s, Verdict: judge.WA, Failure: &judge.Counterexample{Mazes: []*solver.Maze{m}, Stdout: "77"}}
		parts := failureDetails(catalog.English, j)
		showsInput := parts[0].Code == inputText(j)
		showsOverlay := slices.ContainsFunc(parts, func(p Part) bool { return strings.HasPrefix(p.Code, "AA") })
		if lines := countLines(parts); lines > maxShownLines || showsInput != test.showsInput || showsOverlay != test.showsOverlay {
			t.Errorf("%s: %d lines, with the input: %t, and the overlay: %t", test.name, lines, showsInput, showsOverlay)
		}
	}
}
