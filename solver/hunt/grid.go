package hunt

import (
	"slices"

	"mazebot/solver"
)

// A point is a position, counted from 0 as in a contestant's program.
type point struct{ row, col int }

var steps = [4]point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func (p point) plus(q point) point { return point{p.row + q.row, p.col + q.col} }

// A grid is a maze that can be changed, and need not be valid.
type grid struct {
	rows, cols int
	cells      []byte
}

func gridOf(m *solver.Maze) grid {
	g := grid{m.Rows(), m.Cols(), make([]byte, 0, m.Rows()*m.Cols())}
	for row := range g.rows {
		g.cells = append(g.cells, m.Row(row+1)...)
	}
	return g
}

func (g grid) lines() []string {
	var lines []string
	for row := range slices.Chunk(g.cells, g.cols) {
		lines = append(lines, string(row))
	}
	return lines
}

func (g grid) has(p point) bool {
	return 0 <= p.row && p.row < g.rows && 0 <= p.col && p.col < g.cols
}

func (g grid) onBorder(p point) bool {
	return p.row == 0 || p.col == 0 || p.row == g.rows-1 || p.col == g.cols-1
}

func (g grid) at(p point) byte          { return g.cells[p.row*g.cols+p.col] }
func (g grid) set(p point, symbol byte) { g.cells[p.row*g.cols+p.col] = symbol }
func (g grid) point(index int) point    { return point{index / g.cols, index % g.cols} }

// find returns the cells that hold a symbol, in reading order.
func (g grid) find(symbol byte) (found []point) {
	for i, cell := range g.cells {
		if cell == symbol {
			found = append(found, g.point(i))
		}
	}
	return found
}
