package draw

import (
	"image"
	"strconv"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// Unsolved draws a maze with nothing that tells its answer: no route and no times.
// It uses only the labels' Title, Subtitle, Roles and Say.
func Unsolved(m *solver.Maze, labels Labels) ([]byte, error) {
	// The maze is never solved, so the scene has no answer that it could give away.
	unsolved := &solver.Result{Maze: m}
	panels := grid.AnswerPanels(unsolved)
	f := newFigure(panels[0].Result.Maze, labels.captions(panels), gridArea, maxCellSize)
	s := newScene(unsolved, labels, f)
	f.createCanvas(labels, false, s.unsolvedLegend())
	for i, panel := range panels {
		f.selectPanel(i)
		s.show(panel.Result)
		f.paintCells(func(_ solver.Cell, symbol byte) colourIndex { return s.groundColours[symbol] })
		s.drawMarkers(snapshot{round: finished})
		if f.cellSize >= roomForLines {
			s.drawCosts()
		}
	}
	return f.canvas.encodePNG()
}

// unsolvedLegend returns the scene's legend without the entries for the runner's
// times and the shades of the floor, which have no label.
func (s *scene) unsolvedLegend() []legendEntry {
	var entries []legendEntry
	for _, entry := range s.legend(false) {
		isScale := entry.textBefore != ""
		if entry.textAfter != "" && !isScale {
			entries = append(entries, entry)
		}
	}
	return entries
}

// drawCosts writes the digit of each cell that has a cost.
func (s *scene) drawCosts() {
	f := s.figure
	size := max(f.cellSize/2, roomForLines)
	f.eachCell(func(c solver.Cell, symbol byte) {
		if s.spelling.Role(symbol) == solver.Cost {
			digit := strconv.Itoa(int(symbol - '0'))
			f.drawText(digit, size, f.centre(c).Sub(image.Pt(f.textWidth(digit, size)/2, 0)))
		}
	})
}
