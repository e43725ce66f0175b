package grid

// A Cell is a position, counted from 1.
type Cell struct{ Row, Col int }

// A Direction is a way to move. The value of each of the four steps is its mark
// in an overlay. Some problems have other moves, which [Cell.Step] can follow.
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

// Wait is the move that stays in its cell.
const Wait Direction = '='

// Jumps lists a chess knight's moves, so that entry i^1 is the opposite of entry i.
var Jumps = [8]Direction{'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'}

// jumpOffsets holds the change of row and column for each of the [Jumps].
var jumpOffsets = [8]Cell{{-2, -1}, {2, 1}, {-2, 1}, {2, -1}, {-1, -2}, {1, 2}, {-1, 2}, {1, -2}}

// IsJump reports whether a move is one of the [Jumps].
func IsJump(d Direction) bool { return Jumps[0] <= d && d <= Jumps[len(Jumps)-1] }

// Step returns the cell to which a move in direction d leads from c.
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
	default:
		if IsJump(d) {
			c.Row += jumpOffsets[d-Jumps[0]].Row
			c.Col += jumpOffsets[d-Jumps[0]].Col
		}
	}
	return c
}

// Manhattan returns the number of steps between two cells if nothing is in the way.
func Manhattan(a, b Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
