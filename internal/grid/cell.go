package grid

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

// Directions lists them so that entry i^1 is the opposite of entry i.
var Directions = [4]Direction{Up, Down, Left, Right}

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

// Manhattan returns the number of steps between two cells if nothing is in the way.
func Manhattan(a, b Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
