package grid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
)

// Overlay returns the grid, as rows joined by newlines, with the route drawn on
// it: an arrow where the runner leaves a cell, and the spelling's [Marks]. A cell
// that holds a letter keeps it, unless it is Cut. A grid of 0 and 1 is drawn with
// # and dots, among which a route stands out.
//
// A problem with no route shows what its answer counts instead, such as a number
// or a region's letter in each cell. If that takes several grids, as layers do,
// they follow one another with an empty line between them.
func (r *Result) Overlay() string {
	if r.trace.AnswerPanels == nil && r.Maze.board.Depth == 1 {
		return WholePanel(r).Overlay()
	}
	var overlays []string
	for _, panel := range AnswerPanels(r) {
		overlays = append(overlays, panel.Overlay())
	}
	return strings.Join(overlays, "\n\n")
}

// LegOverlay is [Result.Overlay] with only Legs[i] of the route.
func (r *Result) LegOverlay(i int) string { return LegPanels(r)[i].Overlay() }

// Overlay draws one panel as text.
func (p Panel) Overlay() string {
	r := p.Result
	b := &r.Maze.board
	o := overlay{board: b, marks: b.Spelling.Marks(), cells: AppendGround(nil, b)}
	if r.trace.Numbers == nil && p.LastStep > 0 && r.trace.Pieces == nil {
		from := Piece{From: r.Maze.Start(), Route: r.trace.Route}.After(p.FirstStep)
		o.drawRoute(from, r.trace.Route[p.FirstStep:p.LastStep])
	}
	if HasRoute(b.Spelling) {
		o.drawOutcome(r)
	}
	o.drawPieces(r.trace.Pieces)
	if r.trace.Regions != nil {
		for at := range o.cells {
			if letter := r.trace.Regions.LetterAt(at); letter != 0 {
				o.cells[at] = letter
			}
		}
	}
	for _, h := range r.trace.Highlights {
		h.Draw(o.cells)
	}
	if b.Spelling.Problem.Goal == ToCorner {
		o.cells[b.Exit()] = o.marks.Exit
		o.cells[b.Start()] = o.marks.Start
	}
	if r.trace.Numbers != nil {
		return o.withNumbers(r.trace.Numbers)
	}
	return string(o.cells)
}

// AppendGround appends a board's cells as every text view shows them before it
// draws on them. Where digits stand for walls and floor, # and dots replace them.
func AppendGround(text []byte, b *Board) []byte {
	text = append(text, b.Cells...)
	s := b.Spelling
	if !strings.Contains(s.Symbols, "0") || s.Role('0') == Cost {
		return text
	}
	var drawnAs [256]byte
	for char := range drawnAs {
		drawnAs[char] = GroundSymbol(s, byte(char))
	}
	cells := text[len(text)-len(b.Cells):]
	for at, symbol := range cells {
		cells[at] = drawnAs[symbol]
	}
	return text
}

// GroundSymbol returns what [AppendGround] draws for a symbol.
func GroundSymbol(s *Spelling, symbol byte) byte {
	if symbol < '0' || symbol > '9' {
		return symbol
	}
	switch s.Role(symbol) {
	case Wall, Filled:
		return '#'
	case Floor:
		return '.'
	default:
		return symbol
	}
}

// Draw puts the highlight's mark on its cells in a copy of a board's cells.
func (h Highlight) Draw(cells []byte) {
	for at, char := range cells {
		if char != Edge && h.Has(at) {
			cells[at] = h.Mark
		}
	}
}

// An overlay is a copy of a board's cells that is being drawn on.
type overlay struct {
	board *Board
	marks Marks
	cells []byte
}

// isFloor reports whether a cell is floor, with or without a cost, so that a mark may replace it.
func (o overlay) isFloor(at int) bool {
	role := o.board.Spelling.Role(o.board.Cells[at])
	return role == Floor || role == Cost
}

func (o overlay) drawRoute(from Cell, route []Direction) {
	b := o.board
	for c, d := range Follow(from, route) {
		at := b.Index(c)
		switch {
		case d == Wait:
		case b.Cells[at] == b.Spelling.Wall:
			o.cells[at] = o.marks.Broken
		case !o.isFloor(at): // keeps its letter
		case o.cells[at] == o.marks.Crossing || slices.Contains(Directions[:], Direction(o.cells[at])):
			o.cells[at] = o.marks.Crossing
		default:
			o.cells[at] = byte(d)
		}
	}
}

// drawOutcome marks how a route ends or, if there is none, where the runner can stand.
func (o overlay) drawOutcome(r *Result) {
	b := o.board
	switch r.Outcome {
	case Escaped:
		if b.Spelling.Problem.Goal == ToBorder && r.Steps() > 0 {
			o.cells[b.Index(r.Exit)] = o.marks.Exit
		}
	case TooLate:
		o.cells[b.Index(r.Cut)] = o.marks.Cut
	case NoWay:
		for at, time := range r.trace.Runner {
			if time != 0 && o.isFloor(at) {
				o.cells[at] = o.marks.Stand
			}
		}
	}
}

// drawPieces draws each piece at the end of its route, with arrows behind it. A
// piece that ends on the exit has left the grid.
func (o overlay) drawPieces(pieces []Piece) {
	b := o.board
	for _, piece := range pieces {
		for c, d := range Follow(piece.From, piece.Route) {
			o.cells[b.Index(c)] = byte(d)
		}
	}
	for _, piece := range pieces {
		if at := b.Index(piece.After(len(piece.Route))); o.isFloor(at) {
			o.cells[at] = piece.Symbol
		}
	}
}

// withNumbers returns the overlay in spaced columns, with the numbers written in.
// The two ends of a route keep their letters.
func (o overlay) withNumbers(numbers Times) string {
	b := o.board
	isEnd := func(int) bool { return false }
	if HasRoute(b.Spelling) {
		start, exit := b.Start(), b.Exit()
		isEnd = func(at int) bool { return at == start || at == exit }
	}
	width := len(strconv.Itoa(max(int(slices.Max(numbers))-1, 0))) + 1
	text := bytes.Repeat([]byte{' '}, b.Rows*b.Cols*width)
	end := 0 // of the current cell's column, with the space or the newline after it
	var digits []byte
	for at, char := range o.cells {
		if char == Edge {
			text[end-1] = '\n'
			continue
		}
		end += width
		if numbers[at] == 0 || isEnd(at) {
			text[end-2] = char
		} else {
			digits = strconv.AppendInt(digits[:0], int64(numbers.At(at)), 10)
			copy(text[end-1-len(digits):], digits)
		}
	}
	return string(text[:len(text)-1])
}

// NumberRoute returns [Trace.Numbers] that count the moves of a route from the
// start. They show a route of jumps, which arrows cannot.
func NumberRoute(b *Board, route []Direction) Times {
	numbers := make(Times, len(b.Cells))
	at := b.Cell(b.Start())
	for i, d := range route {
		at = at.Step(d)
		numbers.Set(b.Index(at), i+1)
	}
	return numbers
}
