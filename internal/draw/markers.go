package draw

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// markerColours has the colour of each role whose cells get a marker. The other roles have background.
var markerColours = [256]colourIndex{
	solver.Exit:     exitColour,
	solver.Hazard:   hazardColour,
	solver.Lever:    itemColour,
	solver.Key:      itemColour,
	solver.Door:     doorColour,
	grid.OtherPiece: itemColour,
}

// markedRoles returns the roles whose cells get a marker, in drawing order: the most
// important ends up on top. A runner's start is drawn apart, after them all.
func (s *scene) markedRoles() []solver.Role {
	if !grid.HasRoute(s.spelling) {
		return []solver.Role{solver.Start}
	}
	return []solver.Role{solver.Hazard, solver.Door, solver.Key, solver.Lever, grid.OtherPiece, solver.Exit}
}

// markerLetter returns what a symbol's markers say. Where the cells show when something
// spreads to them, its sources say 0, since their own digit would be taken for a time.
func (s *scene) markerLetter(symbol byte) byte {
	if s.spelling.Problem.Family == grid.Spreading && s.spreads() {
		return '0'
	}
	return symbol
}

// markerColour returns the colour of the markers of a symbol.
func (s *scene) markerColour(symbol byte) colourIndex {
	return s.symbolColour(symbol, cmp.Or(markerColours[s.spelling.Role(symbol)], hazardColour))
}

// symbolColour returns the colour that a symbol stands for, or the fallback if it stands for none.
func (s *scene) symbolColour(symbol byte, fallback colourIndex) colourIndex {
	return declaredColour(grid.DetailsOf(s.spelling).Colours[symbol], strongColours, fallback)
}

const (
	// maxFullSizeMarkers is how many markers of one kind keep their full size on small cells.
	maxFullSizeMarkers = 8
	// maxMarkers is how many markers of one kind are drawn on cells too small for a letter.
	maxMarkers = 30
	// smallMarkerSize is just enough for a letter.
	smallMarkerSize = 14
)

func (s *scene) drawMarkers(now snapshot) {
	for _, role := range s.markedRoles() {
		s.drawRoleMarkers(role)
	}
	if s.trace().Pieces == nil && grid.HasRoute(s.spelling) {
		s.drawRouteMarkers(now)
	}
	for _, highlight := range s.trace().Highlights {
		if s.shows(highlight, now) {
			s.drawHighlight(highlight)
		}
	}
	for _, piece := range s.trace().Pieces {
		at := s.figure.centre(piece.After(now.lastStep))
		s.figure.drawMarker(at, s.markerSize(1), piece.Symbol, s.markerColour(piece.Symbol))
	}
}

// drawRouteMarkers marks the runner's start and exit, and what happens between them.
func (s *scene) drawRouteMarkers(now snapshot) {
	f := s.figure
	marks := s.spelling.Marks()
	if s.result.Broken != nil {
		brokenSize := s.markerSize(len(s.result.Broken))
		for step := range segments(s.runner(), 0, now.lastStep, 1) {
			if s.result.Maze.At(step.end) == s.spelling.Wall {
				f.drawMarker(f.centre(step.end), brokenSize, marks.Broken, itemColour)
			}
		}
	}
	size := s.markerSize(1)
	if exit, ok := s.implicitExit(); ok {
		f.drawMarker(f.centre(exit), size, cmp.Or(s.spelling.Exit, marks.Exit), exitColour)
	}
	start := cmp.Or(s.spelling.Start, marks.Start)
	f.drawMarker(f.centre(s.result.Maze.Start()), size, start, s.symbolColour(start, routeColour))

	routeComplete := now.lastStep == s.result.Steps()
	switch {
	case routeComplete && s.result.Outcome == solver.TooLate:
		f.drawMarker(f.centre(s.result.Cut), size, marks.Cut, black)
	case !routeComplete && now.tracing && now.lastStep > 0 && !now.movedOn: // mark how far the route is traced
		f.drawMarker(f.centre(s.runner().After(now.lastStep)), size*3/4, 0, routeColour)
	}
}

// shows reports whether a highlight belongs in a snapshot. Most belong only with the whole answer.
func (s *scene) shows(highlight grid.Highlight, now snapshot) bool {
	routeComplete := now.lastStep > 0 && now.lastStep == s.result.Steps()
	return highlight.BeforeSearch || now.round == finished || routeComplete
}

func (s *scene) isHighlighted(c solver.Cell, now snapshot) bool {
	return slices.ContainsFunc(s.trace().Highlights, func(h grid.Highlight) bool { return s.shows(h, now) && h.Has(s.index(c)) })
}

// highlightedCells returns how many cells of the current result a highlight has.
func (s *scene) highlightedCells(highlight grid.Highlight) (count int) {
	for at, char := range []byte(s.result.Maze.String()) {
		if char != grid.Edge && highlight.Has(at) {
			count++
		}
	}
	return count
}

// drawHighlight marks a highlight's cells. Many tiny cells are filled with its colour instead.
func (s *scene) drawHighlight(highlight grid.Highlight) {
	f := s.figure
	count := s.highlightedCells(highlight)
	colour := declaredColour(highlight.Colour, strongColours, itemColour)
	f.eachCell(func(c solver.Cell, _ byte) {
		switch {
		case !highlight.Has(s.index(c)):
		case count > maxMarkers && f.cellSize < roomForLetters:
			f.canvas.fill(image.Rect(0, 0, f.cellSize, f.cellSize).Add(f.corner(c)), colour)
		default:
			f.drawMarker(f.centre(c), s.markerSize(count), highlight.Mark, colour)
		}
	})
}

// markerSize returns the size of each marker, when there are count of its kind.
func (s *scene) markerSize(count int) int {
	size := max(s.figure.cellSize*9/16, minMarkerSize)
	if count > maxFullSizeMarkers {
		return min(size, max(s.figure.cellSize-2, smallMarkerSize))
	}
	return size
}

// symbolsInMaze returns the symbols of a role that the maze holds, and the number of their cells.
func (s *scene) symbolsInMaze(role solver.Role) (symbols []byte, cells int) {
	for _, symbol := range s.spelling.Legend() {
		if symbol.Role != role {
			continue
		}
		if count := strings.Count(s.result.Maze.String(), string(rune(symbol.Char))); count > 0 {
			symbols = append(symbols, symbol.Char)
			cells += count
		}
	}
	return symbols, cells
}

// drawRoleMarkers marks the cells of a role. Many tiny cells get no markers, and show by their colour alone.
func (s *scene) drawRoleMarkers(role solver.Role) {
	f := s.figure
	symbols, count := s.symbolsInMaze(role)
	if count > maxMarkers && f.cellSize < roomForLetters {
		return
	}
	text := s.result.Maze.String()
	for _, symbol := range symbols {
		for offset := 0; ; offset++ {
			skipped := strings.IndexByte(text[offset:], symbol)
			if skipped < 0 {
				break
			}
			offset += skipped
			f.drawMarker(f.centre(s.cellAt(offset)), s.markerSize(count), s.markerLetter(symbol), s.markerColour(symbol))
		}
	}
}

// cellAt returns the cell at an offset in the maze's text, whose rows end in newlines.
func (s *scene) cellAt(offset int) solver.Cell {
	lineLength := s.result.Maze.Cols() + 1
	return solver.Cell{Row: offset/lineLength + 1, Col: offset%lineLength + 1}
}

// implicitExit returns an exit that has no symbol of its own and is worth marking: the far
// corner, the second of two ends, or the border cell where the route ends or that it narrowly misses.
func (s *scene) implicitExit() (solver.Cell, bool) {
	r := s.result
	goal := s.spelling.Problem.Goal
	switch {
	case goal == solver.ToCorner:
		return solver.Cell{Row: r.Maze.Rows(), Col: r.Maze.Cols()}, true
	case goal == solver.ToExit && s.spelling.Exit == s.spelling.Start:
		return s.cellAt(strings.LastIndexByte(r.Maze.String(), s.spelling.Exit)), true
	case goal == solver.ToExit || r.Outcome == solver.NoWay:
		return solver.Cell{}, false
	case r.Outcome == solver.TooLate:
		return r.Exit, r.Exit != r.Cut
	default:
		return r.Exit, goal == solver.ToBorder && r.Steps() > 0
	}
}
