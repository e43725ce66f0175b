package render

import (
	"mazebot/internal/catalog"
	"mazebot/solver"
)

// Overlay returns the route drawn on the grid. A route that doubles back is drawn
// leg by leg, each under a caption.
func Overlay(lang catalog.Language, result *solver.Result) []Part {
	captions := legCaptions(lang, result)
	if captions == nil {
		return []Part{{Code: result.Overlay()}}
	}
	var parts []Part
	for i, caption := range captions {
		parts = append(parts, caption, Part{Code: result.LegOverlay(i)})
	}
	return parts
}

// legCaptions returns a caption for each leg of a route, or nil if the route can
// be followed in one drawing.
func legCaptions(lang catalog.Language, result *solver.Result) []Part {
	if !doublesBack(result) {
		return nil
	}
	terms := lang.Terms(result.Maze.Spelling())
	var captions []Part
	from := terms.Start
	for i, leg := range result.Legs {
		to := catalog.Symbol(leg.Symbol)
		caption := catalog.LegCaption{Number: i + 1, From: from, To: to, Steps: catalog.Count(leg.Steps)}
		captions = append(captions, Styled(terms.Say(caption)))
		from = to
	}
	return captions
}

// doublesBack reports whether a route of several legs enters a cell twice.
func doublesBack(result *solver.Result) bool {
	if len(result.Legs) < 2 {
		return false
	}
	maze := result.Maze
	visited := make([]bool, maze.Rows()*maze.Cols())
	index := func(c solver.Cell) int { return (c.Row-1)*maze.Cols() + c.Col - 1 }
	for cell, direction := range result.Route() {
		visited[index(cell)] = true
		if visited[index(cell.Step(direction))] {
			return true
		}
	}
	return false
}
