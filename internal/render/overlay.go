package render

import (
	"mazebot/internal/catalog"
	"mazebot/internal/grid"
	"mazebot/solver"
)

// Overlay returns the answer drawn on the grid. An answer that takes several panels,
// such as the legs of a route that doubles back, has a caption above each.
func Overlay(lang catalog.Language, result *solver.Result) []Part {
	var parts []Part
	for _, panel := range grid.AnswerPanels(result) {
		if panel.Caption != nil {
			parts = append(parts, Styled(sayFact(lang, result.Maze.Spelling(), *panel.Caption)))
		}
		parts = append(parts, Part{Code: panel.Overlay()})
	}
	return parts
}
