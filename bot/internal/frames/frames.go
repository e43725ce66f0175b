// Package frames draws a search as text: its steps, and its arrival times.
package frames

import (
	"strconv"
	"strings"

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

// LastMove returns the move with which the search ends: the one that reaches
// the exit, the one in which the hazard takes the last of the frontier, or else
// the last that the runner can make.
func LastMove(r *solver.Result) int {
	if r.Outcome == solver.Escaped {
		return r.Moves(r.Exit)
	}
	last := 0
	for row := 1; row <= r.Maze.Rows(); row++ {
		for col := 1; col <= r.Maze.Cols(); col++ {
			last = max(last, r.Moves(solver.Cell{Row: row, Col: col}))
		}
	}
	if r.Outcome == solver.TooLate {
		last++
	}
	return last
}

// Step draws the search after so many moves. The start symbol marks the
// frontier, o the cells visited before, and the hazard's symbol its spread.
func Step(r *solver.Result, move int) string {
	m, s := r.Maze, r.Maze.Spelling()
	marks := []byte(m.String())
	mark := func(c solver.Cell) *byte { return &marks[(c.Row-1)*(m.Cols()+1)+c.Col-1] }

	steps := 0
	for _, slide := range r.Slides[:min(move, len(r.Slides))] {
		steps += slide.Cells
	}
	for c, d := range r.Route() {
		if steps--; steps < 0 {
			break
		}
		*mark(c) = byte(d)
	}

	for row := 1; row <= m.Rows(); row++ {
		for col := 1; col <= m.Cols(); col++ {
			c := solver.Cell{Row: row, Col: col}
			switch moves, hazard := r.Moves(c), r.HazardTime(c); {
			case m.At(c) == s.Wall:
			case hazard != solver.Never && hazard <= move:
				*mark(c) = s.Hazard
			case moves == move:
				*mark(c) = s.Start
			case moves != solver.Never && moves < move && m.At(c) != s.Exit:
				*mark(c) = 'o'
			}
		}
	}
	return string(marks)
}

// A Table is one kind of arrival time for every cell.
type Table struct {
	maze  *solver.Maze
	time  func(solver.Cell) int
	width int // of a column, without the space before it
}

// NewTable measures the table of a time that [solver.Result] gives.
func NewTable(m *solver.Maze, time func(solver.Cell) int) Table {
	longest := 0
	for row := 1; row <= m.Rows(); row++ {
		for col := 1; col <= m.Cols(); col++ {
			longest = max(longest, time(solver.Cell{Row: row, Col: col}))
		}
	}
	return Table{m, time, len(strconv.Itoa(longest))}
}

// RowSize returns the bytes in one row of the table.
func (t Table) RowSize() int { return t.maze.Cols() * (t.width + 1) }

// Text draws the first rows of the table. A cell with no time keeps its symbol
// if it is a wall or a hazard, and is otherwise a dash.
func (t Table) Text(rows int) string {
	var out strings.Builder
	out.Grow(rows * t.RowSize())
	s, padding := t.maze.Spelling(), strings.Repeat(" ", t.width)
	var cell []byte
	for row := 1; row <= rows; row++ {
		for col := 1; col <= t.maze.Cols(); col++ {
			c := solver.Cell{Row: row, Col: col}
			switch time, symbol := t.time(c), t.maze.At(c); {
			case time != solver.Never:
				cell = strconv.AppendInt(cell[:0], int64(time), 10)
			case symbol == s.Wall || symbol == s.Hazard:
				cell = append(cell[:0], symbol)
			default:
				cell = append(cell[:0], '-')
			}
			if col > 1 {
				out.WriteByte(' ')
			} else if row > 1 {
				out.WriteByte('\n')
			}
			out.WriteString(padding[len(cell):])
			out.Write(cell)
		}
	}
	return out.String()
}
