package mazes

import (
	"slices"
	"strings"
	"testing"

	"mazebot/solver"
)

const (
	fireMaze = "4 4\n####\n#JF#\n#..#\n#..#"
	program  = "```\nimport sys\nsample = '''\n" + fireMaze + "\n'''\nprint(solve(sample))\n```"
)

func TestCertainty(t *testing.T) {
	for text, want := range map[string]Certainty{
		"see you tomorrow": None,
		"is `#JF#` right?": SingleRow,
		program:            Probable,
		"2 2\n01\n10":      Probable,
		fireMaze:           Certain,
		"2 2\nJx\n..":      Certain,
	} {
		if got := Find(text, nil).Certainty(); got != want {
			t.Errorf("%q has certainty %d, want %d", text, got, want)
		}
	}
}

func TestAWholeGridDisplacesAQuotedRow(t *testing.T) {
	row := Find("is `#JF#` right?", nil)
	both := row.With(fireMaze, nil)
	if len(both.Grids) != 1 || both.FirstMaze().Rows() != 4 {
		t.Errorf("the list has %d grids", len(both.Grids))
	}
	if row.FirstMaze().Rows() != 1 || !row.Quotes(both) || both.Quotes(row) {
		t.Error("the row is not a quotation from the maze")
	}
}

func TestAProgramsSampleIsNotAnsweredUnprompted(t *testing.T) {
	list := Find(program+"\n1 3\nN.D", nil)
	if len(list.Grids) != 2 || list.WasPostedAsMaze() {
		t.Fatalf("the list has %d grids, and the first was posted as a maze: %v", len(list.Grids), list.WasPostedAsMaze())
	}
	if got := list.Unprompted(); len(got.Grids) != 1 || got.FirstMaze().String() != "N.D" {
		t.Errorf("%d grids are answered", len(got.Grids))
	}
}

func TestOnlyAListIsBounded(t *testing.T) {
	text := strings.Repeat("1 2\nJ.\n", Max+3)
	if list := Find(text, nil); len(list.Grids) != Max || list.Skipped != 3 {
		t.Errorf("%d grids are kept, and %d skipped", len(list.Grids), list.Skipped)
	}
	if streamed := len(slices.Collect(Stream(text, nil))); streamed != Max+3 {
		t.Errorf("%d grids are streamed", streamed)
	}
}

func TestAFewBytesCannotFillAListWithBoards(t *testing.T) {
	list := Find("50\n"+strings.Repeat("300\n0 0\n1 2\n", 50), solver.Lookup("7562"))
	const fitting = 11
	if len(list.Grids) != fitting+1 || list.Grids[fitting].Valid() || list.DescribedCells() != fitting*300*300 {
		t.Errorf("the list has %d grids, of %d cells", len(list.Grids), list.DescribedCells())
	}
}
