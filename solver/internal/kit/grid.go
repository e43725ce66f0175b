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

// Jumps returns a step for each of grid.Jumps.
func Jumps() (steps []Point) {
	for _, d := range grid.Jumps {
		offset := grid.Cell{}.Step(d)
		steps = append(steps, Point{offset.Row, offset.Col})
	}
	return steps
}

// Plus returns the point that lies a step away.
func (p Point) Plus(step Point) Point { return Point{p.Row + step.Row, p.Col + step.Col} }

// A Grid is a maze that can be changed, and need not be valid.
type Grid struct {
	Rows, Cols int    // Rows counts the rows of every layer
	Depth      int    // the number of layers; 0 means 1
	Cells      []byte // row by row, with nothing between the rows
	K          int    // ignored in a spelling that has no K
}

// GridOf returns a copy of a maze.
func GridOf(m *grid.Maze) Grid {
	g := Grid{Rows: m.Rows(), Cols: m.Cols(), Depth: grid.BoardOf(m).Depth, K: m.K()}
	g.Cells = make([]byte, 0, g.Rows*g.Cols)
	for row := range g.Rows {
		g.Cells = append(g.Cells, m.Row(row+1)...)
	}
	return g
}

// Maze returns the grid as a maze, or nil if a spelling's judge could not give it.
func (g Grid) Maze(s *grid.Spelling) *grid.Maze {
	b := grid.Board{Rows: g.Rows, Cols: g.Cols, Depth: max(g.Depth, 1), K: min(g.K, s.MaxK), Spelling: s}
	if b.Depth > 1 && !grid.FormatOf(s).Has(grid.Layers) || !b.HasJudgeSize() {
		return nil
	}
	text := make([]byte, 0, len(g.Cells)+g.Rows)
	for row := range slices.Chunk(g.Cells, g.Cols) {
		text = append(text, row...)
		text = append(text, grid.Edge)
	}
	b.Cells = string(text[:len(text)-1])
	m := grid.FromBoard(b)
	if m == nil || grid.BrokenPromise(&b) != nil {
		return nil
	}
	if s.Solvable && s.Problem.Failure != "" && m.Judge() == s.Problem.Failure {
		return nil
	}
	return m
}

// LayerRows returns the number of rows in one layer.
func (g Grid) LayerRows() int { return g.Rows / max(g.Depth, 1) }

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
