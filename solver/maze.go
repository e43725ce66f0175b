package solver

import (
	"iter"
	"strings"
)

// A Cell is a position, counted from 1.
type Cell struct{ Row, Col int }

// A Direction is a way to move. Its value is its mark in an overlay.
type Direction byte

// The four directions.
const (
	Up    Direction = '^'
	Down  Direction = 'v'
	Left  Direction = '<'
	Right Direction = '>'
)

var directions = [4]Direction{Up, Down, Left, Right}

// Step returns the neighbour of c in direction d.
func (c Cell) Step(d Direction) Cell {
	switch d {
	case Up:
		c.Row--
	case Down:
		c.Row++
	case Left:
		c.Col--
	case Right:
		c.Col++
	}
	return c
}

// A Maze is a valid grid: rectangular, with only its spelling's symbols, one
// start and, if the problem has one, one exit. It is immutable.
type Maze struct {
	spelling   *Spelling
	rows, cols int

	// grid is the rows joined by newlines, so clean input needs no copy. A cell
	// is an index into it, and the newlines are sentinels: a step off the grid
	// lands on one, or outside the string.
	grid string
}

const edge = '\n'

// NewMaze returns the maze with exactly these rows, or nil if they make none.
// To read what a person wrote, and learn what is wrong with it, use [Scan].
func NewMaze(s *Spelling, rows []string) *Maze {
	if len(rows) == 0 {
		return nil
	}
	return cleanMaze(s, strings.Join(rows, "\n"), len(rows), len(rows[0]))
}

// cleanMaze returns the maze that grid spells exactly, or nil.
func cleanMaze(s *Spelling, grid string, rows, cols int) *Maze {
	if len(grid) != rows*(cols+1)-1 || count(grid, s.Start) != 1 || s.Exit != 0 && count(grid, s.Exit) != 1 {
		return nil
	}
	for at := cols; at < len(grid); at += cols + 1 {
		if grid[at] != edge {
			return nil
		}
	}
	// One vectorised pass per symbol beats one table lookup per cell.
	cells := 0
	for i := range len(s.Symbols) {
		cells += strings.Count(grid, s.Symbols[i:i+1])
	}
	if cells != rows*cols {
		return nil
	}
	return &Maze{spelling: s, rows: rows, cols: cols, grid: grid}
}

func count(text string, symbol byte) int { return strings.Count(text, string(rune(symbol))) }

// Spelling returns the way the maze is written, and through it the problem.
func (m *Maze) Spelling() *Spelling { return m.spelling }

// Rows returns the number of rows.
func (m *Maze) Rows() int { return m.rows }

// Cols returns the number of columns.
func (m *Maze) Cols() int { return m.cols }

// Row returns the symbols of a row, counted from 1.
func (m *Maze) Row(row int) string { return m.grid[(row-1)*m.stride():][:m.cols] }

// At returns the symbol in a cell of the grid.
func (m *Maze) At(c Cell) byte { return m.grid[m.index(c)] }

// Start returns the runner's cell.
func (m *Maze) Start() Cell { return m.cell(m.find(m.spelling.Start)) }

// String returns the rows, joined by newlines.
func (m *Maze) String() string { return m.grid }

// Judge returns the judge's verdict and nothing else. It takes time and memory
// linear in the cells (for ice, times the logarithm of its queue).
func (m *Maze) Judge() string { return m.spelling.Problem.Verdict(m.spelling.Problem.judge(m)) }

// Solve returns the verdict of [Maze.Judge] with its proof, within the same bounds.
func (m *Maze) Solve() *Result {
	r := m.spelling.Problem.solve(m)
	r.Maze = m
	r.Verdict = m.spelling.Problem.Verdict(r.Time, r.Outcome == Escaped)
	return r
}

func (m *Maze) stride() int          { return m.cols + 1 }
func (m *Maze) index(c Cell) int     { return (c.Row-1)*m.stride() + c.Col - 1 }
func (m *Maze) cell(at int) Cell     { return Cell{at/m.stride() + 1, at%m.stride() + 1} }
func (m *Maze) find(symbol byte) int { return strings.IndexByte(m.grid, symbol) }
func (m *Maze) inside(at int) bool   { return uint(at) < uint(len(m.grid)) && m.grid[at] != edge }

// offsets returns the change of index for a step in each of the directions.
// Entry i^1 is the opposite of entry i.
func (m *Maze) offsets() [4]int { return [4]int{-m.stride(), m.stride(), -1, 1} }

// all yields the cells that hold a symbol, in reading order.
func (m *Maze) all(symbol byte) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; ; at++ {
			skip := strings.IndexByte(m.grid[at:], symbol)
			if at += skip; skip < 0 || !yield(at) {
				return
			}
		}
	}
}

// border yields the cells on the edge of the grid, in reading order.
func (m *Maze) border() iter.Seq[int] {
	return func(yield func(int) bool) {
		for row := range m.rows {
			step := max(m.cols-1, 1)
			if row == 0 || row == m.rows-1 {
				step = 1
			}
			for col := 0; col < m.cols; col += step {
				if !yield(row*m.stride() + col) {
					return
				}
			}
		}
	}
}
