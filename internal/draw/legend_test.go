package draw

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"mazebot/solver"
)

// namedLabels gives each entry of a legend a label that a test can look for.
func namedLabels() Labels {
	labels := plainLabels
	labels.Roles = map[solver.Role]string{solver.Wall: "wall", solver.Exit: "exit", solver.Hazard: "hazard"}
	labels.Stand = "reachable"
	return labels
}

func TestALegendNamesExactlyTheMarksInThePicture(t *testing.T) {
	colours := map[string]colourIndex{"wall": wallColour, "exit": exitColour, "hazard": hazardColour, "reachable": reachableColour}
	for _, test := range []struct {
		kind string
		rows []string
	}{
		{"fire", []string{"...", ".J.", "..."}},
		{"fire", []string{"###", "#J#", "##F"}},
		{"fire", []string{"####", "#J.#", "####"}},
		{"break", []string{"0"}},
		{"break", []string{"011", "111", "110"}},
		{"break", []string{"01", "10"}},
		{"keys", []string{"0A1"}},
		{"ghost", []string{"N.D"}},
	} {
		r := solver.NewMaze(solver.Lookup(test.kind), test.rows).Solve()
		f := newFigure(r.Maze, []string{""}, gridArea, maxCellSize)
		s := newScene(r, namedLabels(), f)
		legend := s.legend(false)
		f.createCanvas(plainLabels, s.spreads(), legend)
		s.draw(r, snapshot{round: finished, lastStep: r.Steps()})
		for label, colour := range colours {
			named := slices.ContainsFunc(legend, func(e legendEntry) bool { return e.textAfter == label })
			if drawn := hasSolidPatch(f, colour); drawn != named {
				t.Errorf("%s %q: %s is drawn: %t, and named: %t", test.kind, test.rows, label, drawn, named)
			}
		}
	}
}

// hasSolidPatch reports whether a figure's grid has a run of pixels in a colour that is
// too long to be the smoothed edge of something else.
func hasSolidPatch(f *figure, colour colourIndex) bool {
	run := bytes.Repeat([]byte{colour}, 16)
	for y := f.grid.Min.Y; y < f.grid.Max.Y; y++ {
		if bytes.Contains(f.canvas.row(y, f.grid), run) {
			return true
		}
	}
	return false
}

func TestAnAnimationKeepsTheStatesApart(t *testing.T) {
	r := solver.NewMaze(solver.Lookup("break"), []string{"0100"}).Solve()
	f := newFigure(r.Maze, []string{"a state", "a state"}, frameArea, maxCellSize)
	f.createCanvas(plainLabels, false, nil)
	marks := map[colourIndex]string{white: ".", wallColour: "#", visitedColour: "o", visitedWallColour: "*", frontierColour: "S"}

	var got []string
	for _, frame := range play(t, r)[:4] {
		var text string
		for i := range f.panels {
			f.selectPanel(i)
			f.eachCell(func(c solver.Cell, _ byte) {
				ground := f.corner(c).Add(image.Pt(1, f.cellSize-3))
				text += marks[frame.ColorIndexAt(ground.X, ground.Y)]
			})
			text += " "
		}
		got = append(got, text)
	}
	want := []string{"S#.. .#.. ", "o#.. .S.. ", "o#.. S*S. ", "o#.. o*oS "}
	if !slices.Equal(got, want) {
		t.Errorf("the frames are %q, not %q", got, want)
	}
}
