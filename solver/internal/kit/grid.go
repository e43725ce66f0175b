package kit

import (
	"slices"

	"mazebot/internal/grid"
)

// A Point is a position, counted from 0 as in a contestant's program.
type Point struct{ Row, Col int }

// At returns the point in a row and a column.
func At(row, col int) Point { return Point{row, col} }

// Steps is a step in each of grid.Directions.
var Steps = [4]Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// Plus returns the point that lies a step away.
func (p Point) Plus(step Point) Point { return Point{p.Row + step.Row, p.Col + step.Col} }

// A Grid is a maze that can be changed, and need not be valid.
type Grid struct {
	Rows, Cols int
	Cells      []byte // row by row, with nothing between the rows
	K          int    // ignored in a spelling that has no K
}

// GridOf returns a copy of a maze.
func GridOf(m *grid.Maze) Grid {
	g := Grid{Rows: m.Rows(), Cols: m.Cols(), K: max(m.K(), 1)}
	g.Cells = make([]byte, 0, g.Rows*g.Cols)
	for row := range g.Rows {
		g.Cells = append(g.Cells, m.Row(row+1)...)
	}
	return g
}

// Maze returns the grid as a maze, or nil if a spelling's judge could not give it.
func (g Grid) Maze(s *grid.Spelling) *grid.Maze {
	if !s.Allows(g.Rows, g.Cols) {
		return nil
	}
	text := make([]byte, 0, len(g.Cells)+g.Rows)
	for row := range slices.Chunk(g.Cells, g.Cols) {
		text = append(text, row...)
		text = append(text, grid.Edge)
	}
	m := grid.New(s, string(text[:len(text)-1]), g.Rows, g.Cols, min(g.K, s.MaxK))
	if m != nil && s.Solvable && m.Judge() == s.Problem.Failure {
		return nil
	}
	return m
}

// Has reports whether a point is on the grid.
func (g Grid) Has(p Point) bool {
	return 0 <= p.Row && p.Row < g.Rows && 0 <= p.Col && p.Col < g.Cols
}

// OnBorder reports whether a point is in an outer row or column.
func (g Grid) OnBorder(p Point) bool {
	return p.Row == 0 || p.Col == 0 || p.Row == g.Rows-1 || p.Col == g.Cols-1
}

// Last returns the bottom right corner.
func (g Grid) Last() Point { return Point{g.Rows - 1, g.Cols - 1} }

// At returns the symbol in a cell.
func (g Grid) At(p Point) byte { return g.Cells[p.Row*g.Cols+p.Col] }

// Set puts a symbol in a cell.
func (g Grid) Set(p Point, symbol byte) { g.Cells[p.Row*g.Cols+p.Col] = symbol }

func (g Grid) point(index int) Point { return Point{index / g.Cols, index % g.Cols} }

// Find returns the cells that hold a symbol, in reading order.
func (g Grid) Find(symbol byte) (found []Point) {
	for i, cell := range g.Cells {
		if cell == symbol {
			found = append(found, g.point(i))
		}
	}
	return found
}
