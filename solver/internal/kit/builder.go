package kit

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"mazebot/internal/grid"
)

// A Builder is a grid that is being generated, with its source of random numbers.
// It draws only integers from that source, so that a seed gives the same grid on
// every machine. Old messages hold seeds, so what a released generator draws, and
// in which order, must never change.
type Builder struct {
	Grid
	Rand     *rand.Rand
	Spelling *grid.Spelling // the one that the grid is for
}

// Stack makes the grid a box of so many layers, each a copy of what it is so far.
func (b *Builder) Stack(layers int) {
	b.Cells = slices.Repeat(b.Cells, layers)
	b.Rows *= layers
	b.Depth = layers
}

// Pick returns one of the choices.
func (b *Builder) Pick(choices ...int) int { return choices[b.Rand.IntN(len(choices))] }

// Chance returns true so many times in a thousand.
func (b *Builder) Chance(perMille int) bool { return b.Rand.IntN(1000) < perMille }

// AnyCell returns a random cell.
func (b *Builder) AnyCell() Point { return b.point(b.Rand.IntN(len(b.Cells))) }

// InnerCell returns a random cell that is not on the border.
func (b *Builder) InnerCell() Point {
	row := 1 + b.Rand.IntN(b.Rows-2)
	col := 1 + b.Rand.IntN(b.Cols-2)
	return Point{row, col}
}

// OtherCell returns any random cell but one.
func (b *Builder) OtherCell(not Point) Point {
	ahead := 1 + b.Rand.IntN(len(b.Cells)-1)
	return b.point((not.Row*b.Cols + not.Col + ahead) % len(b.Cells))
}

// Put places a symbol on a random cell of wall or floor, of which there must be one.
func (b *Builder) Put(symbol byte) Point {
	for {
		c := b.AnyCell()
		if b.At(c) == '.' || b.At(c) == '#' {
			b.Set(c, symbol)
			return c
		}
	}
}

// Sprinkle puts a symbol in each cell with a chance of so many in a thousand.
func (b *Builder) Sprinkle(symbol byte, perMille int) {
	for i := range b.Cells {
		if b.Chance(perMille) {
			b.Cells[i] = symbol
		}
	}
}

// SparseWalls draws an open field, scattered walls, a labyrinth or a snake.
func (b *Builder) SparseWalls() {
	style := b.Rand.IntN(6)
	roomy := min(b.Rows, b.Cols) >= 5
	switch {
	case style == 0 && roomy:
		end := b.Snake()
		b.Set(end, '.')
	case style == 1 && roomy:
		b.Corridors()
	default:
		b.Sprinkle('#', b.Pick(0, 100, 200, 300))
	}
}

// DenseWalls draws walls that are in the way more often than those of SparseWalls.
func (b *Builder) DenseWalls() {
	if min(b.Rows, b.Cols) >= 4 && b.Chance(400) {
		b.Corridors()
	} else {
		b.Sprinkle('#', b.Pick(150, 250, 350, 450))
	}
}

// Corridors carves a labyrinth by a depth-first walk, and then opens a few loops.
func (b *Builder) Corridors() {
	b.Sprinkle('#', 1000)
	b.Set(Point{1, 1}, '.')
	stack := []Point{{1, 1}}
	for len(stack) > 0 {
		from := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		first := b.Rand.IntN(len(Steps))
		for i := range Steps {
			step := Steps[(first+i)%len(Steps)]
			if to := from.Plus(step).Plus(step); b.Has(to) && b.At(to) == '#' {
				b.Set(from.Plus(step), '.')
				b.Set(to, '.')
				stack = append(stack, from, to)
				break
			}
		}
	}
	b.Sprinkle('.', 100)
}

// Program returns a program without mistakes that has read the grid as it is so far.
func (b *Builder) Program() *Program {
	return &Program{Spelling: builderSpelling, Input: b.Grid, Bounds: b.Grid, Steps: Steps[:]}
}

// builderSpelling is as much of a spelling as a [Program] needs to search a builder's grid.
var builderSpelling = &grid.Spelling{Problem: &grid.Problem{}, Wall: '#'}

// Distances returns how far each cell is from one, when these symbols are in the way.
func (b *Builder) Distances(from Point, walls ...byte) Table {
	move := StepIf(func(c Point, _ int) bool { return !slices.Contains(walls, b.At(c)) })
	return b.Program().Times([]Point{from}, move)
}

// Connect clears walls, from one cell towards another, until a route joins them.
func (b *Builder) Connect(from, to Point) {
	joined := b.Distances(to, '#')
	for joined.At(from) == Never {
		if b.At(from) == '#' {
			b.Set(from, '.')
		}
		if from.Row != to.Row && (from.Col == to.Col || b.Chance(500)) {
			from.Row += cmp.Compare(to.Row, from.Row)
		} else {
			from.Col += cmp.Compare(to.Col, from.Col)
		}
	}
}

// PlaceEnds puts a start anywhere, and an exit on the furthest of a few random
// cells. It returns the exit and its distance, which may be Never.
func (b *Builder) PlaceEnds(startSymbol, exitSymbol byte) (exit Point, distance int) {
	start := b.AnyCell()
	b.Set(start, startSymbol)
	distances := b.Distances(start, '#')
	exit = b.OtherCell(start)
	for range b.Rand.IntN(6) {
		c := b.OtherCell(start)
		if distances.At(c) > distances.At(exit) {
			exit = c
		}
	}
	b.Set(exit, exitSymbol)
	return exit, b.Distances(start, '#').At(exit)
}

// PlaceHazards puts hazards on the floor: none, a few or many. Most often it puts
// one that reaches the exit within a step or two of the runner, alone or among
// harmless ones. toExit holds a hazard's distance from each cell to the exit.
func (b *Builder) PlaceHazards(symbol byte, runnerTime int, toExit Table) {
	floor := b.Find('.')
	place := func(count int, fits func(distance int) bool) {
		var candidates []Point
		for _, c := range floor {
			if fits(toExit.At(c)) {
				candidates = append(candidates, c)
			}
		}
		for range min(count, len(candidates)) {
			b.Set(candidates[b.Rand.IntN(len(candidates))], symbol)
		}
	}
	anywhere := func(int) bool { return true }
	harmless := func(distance int) bool { return distance > runnerTime || distance == Never }

	style := b.Rand.IntN(8)
	switch style {
	case 0: // no hazard
	case 1:
		place(1+b.Rand.IntN(3), anywhere)
	case 2:
		place(len(floor)/4, anywhere)
	default:
		lead := b.Pick(-1, 0, 0, 1, 1, 1, 2)
		place(1, func(distance int) bool { return distance == runnerTime+lead })
		place(b.Pick(0, 1, 2, len(floor)/4), harmless)
	}
}
