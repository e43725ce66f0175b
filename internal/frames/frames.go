// Package frames draws a search as text: its steps, and its arrival times.
package frames

import (
	"cmp"

	"mazebot/solver"
)

// Max is the most frames that any view has.
const Max = 60

// Sample returns at most n of the times from 0 to last, evenly spaced, with the
// first and the last among them. It needs n to be 2 or more.
func Sample(last, n int) []int {
	n = min(n, Max, last+1)
	times := make([]int, n)
	for i := 1; i < n; i++ {
		times[i] = i * last / (n - 1)
	}
	return times
}

// LastRound returns the round with which the search ends: the one that reaches
// the exit, the one in which the hazard takes the last of the frontier, or else
// the last in which the runner gets anywhere.
func LastRound(r *solver.Result) int {
	if r.Outcome == solver.TooLate {
		return r.Rounds() + 1
	}
	return r.Rounds()
}

// AppendStep draws the search after a round. The start's symbol marks the frontier,
// the Stand mark the cells visited before, and the hazard's symbol its spread.
func AppendStep(text []byte, r *solver.Result, round int) []byte {
	m := r.Maze
	s := m.Spelling()
	marks := s.Marks()
	text = append(text, m.String()...)
	cells := text[len(text)-len(m.String()):]
	redrawBinaryGrid(cells, s)
	drawSlides(cells, r, round)

	var visitedMarks [256]byte // what each symbol becomes once visited, or 0 if it stays
	for _, symbol := range s.Legend() {
		switch symbol.Role {
		case solver.Floor, solver.Cost, solver.Start:
			visitedMarks[symbol.Char] = marks.Stand
		case solver.Wall:
			visitedMarks[symbol.Char] = marks.Broken
		default:
		}
	}
	for row := 1; row <= m.Rows(); row++ {
		line := cells[(row-1)*(m.Cols()+1):]
		for i, symbol := range []byte(m.Row(row)) {
			if symbol == s.Wall && marks.Broken == 0 {
				continue
			}
			c := solver.Cell{Row: row, Col: i + 1}
			if hazard := r.HazardTime(c); hazard != solver.Never && hazard <= round {
				line[i] = s.Hazard
			} else if visit := r.Visit(c, round); visit == solver.Frontier {
				line[i] = cmp.Or(marks.Frontier, s.Start, marks.Start)
			} else if visit == solver.Visited {
				line[i] = cmp.Or(visitedMarks[symbol], symbol)
			}
		}
	}
	return text
}

// redrawBinaryGrid replaces the 0s and 1s of a corner-to-corner problem with the
// symbols that its overlay has. It leaves other problems' grids as they are.
func redrawBinaryGrid(cells []byte, s *solver.Spelling) {
	if s.Corner == 0 {
		return
	}
	for i, symbol := range cells {
		switch symbol {
		case s.Wall:
			cells[i] = '#'
		case s.Floor:
			cells[i] = '.'
		}
	}
	cells[len(cells)-1] = s.Marks().Exit
}

// drawSlides draws the route's first slides, if it has any, since their ends
// alone do not show how the runner gets from one to the next.
func drawSlides(cells []byte, r *solver.Result, count int) {
	m := r.Maze
	steps := 0
	for _, slide := range r.Slides[:min(count, len(r.Slides))] {
		steps += slide.Cells
	}
	for c, d := range r.Route() {
		if steps == 0 {
			return
		}
		steps--
		if m.At(c) != m.Spelling().Exit {
			cells[(c.Row-1)*(m.Cols()+1)+c.Col-1] = byte(d)
		}
	}
}
