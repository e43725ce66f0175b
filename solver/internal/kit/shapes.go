package kit

import "math/bits"

// Fill puts a symbol in the rectangle between two corners, as far as it is on the grid.
func (g Grid) Fill(from, to Point, symbol byte) {
	for row := max(from.Row, 0); row <= min(to.Row, g.Rows-1); row++ {
		for col := max(from.Col, 0); col <= min(to.Col, g.Cols-1); col++ {
			g.Set(Point{row, col}, symbol)
		}
	}
}

// Square fills the square around a cell.
func (g Grid) Square(centre Point, radius int, symbol byte) {
	g.Fill(centre.Plus(Point{-radius, -radius}), centre.Plus(Point{radius, radius}), symbol)
}

// Enclose fills the border.
func (g Grid) Enclose(symbol byte) {
	g.Fill(Point{}, Point{0, g.Cols}, symbol)
	g.Fill(Point{}, Point{g.Rows, 0}, symbol)
	g.Fill(Point{g.Rows - 1, 0}, g.Last(), symbol)
	g.Fill(Point{0, g.Cols - 1}, g.Last(), symbol)
}

// Snake draws one corridor that winds from (1, 1) through a walled grid, and
// returns the cell of the border at its end. This shape has the longest routes.
func (g Grid) Snake() (end Point) {
	g.Enclose('#')
	for row := 1; row < g.Rows-1; row += 2 {
		turn := g.Cols - 2 // the column in which the corridor goes down
		end = Point{row, g.Cols - 1}
		if row%4 == 3 {
			turn = 1
			end = Point{row, 0}
		}
		g.Fill(Point{row + 1, 0}, Point{row + 1, g.Cols}, '#')
		if row+2 < g.Rows-1 {
			g.Set(Point{row + 1, turn}, '.')
		}
	}
	return end
}

// Tree draws corridors that fork into small rooms, all equally far from the root,
// which it returns. This shape has the longest queues, since a search from the root
// is in every room at once.
func (g Grid) Tree() (root Point) {
	const pitch = 8 // a room of five cells, and a corridor between two walls
	var fork func(c Point, reach int)
	fork = func(c Point, reach int) {
		if reach < pitch/2 {
			g.Square(c, pitch/2-2, '.')
			return
		}
		g.Fill(c.Plus(Point{0, -reach}), c.Plus(Point{0, reach}), '.')
		for _, col := range []int{-reach, reach} {
			top, bottom := c.Plus(Point{-reach, col}), c.Plus(Point{reach, col})
			g.Fill(top, bottom, '.')
			fork(top, reach/2)
			fork(bottom, reach/2)
		}
	}
	half := 1 << (bits.Len(uint(g.Rows-2)) - 1)
	root = Point{half, half}
	g.Fill(Point{}, g.Last(), '#')
	fork(root, half/2)
	g.Enclose('#')
	return root
}
