package problems

import (
	"math"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

// regionsFact returns the fact that counts some regions, and lists the first with their letters and sizes.
func regionsFact(key string, regions []search.Region) *grid.Fact {
	fact := &grid.Fact{Key: key, Numbers: map[string]int{"regions": len(regions)}}
	fact.ListItems(len(regions), func(i int) grid.Fact {
		return grid.Fact{Key: "region", Symbol: regions[i].Letter, Numbers: map[string]int{"size": int(regions[i].Size)}}
	})
	return fact
}

// The mistakes in finding regions by flood fill.
const (
	cornersJoin  = "corners_join"
	loneCellZero = "lone_cell_zero"
	countedTwice = "counted_twice"
	rowsWrap     = "rows_wrap"
)

// A floodFill models the usual way to count regions: scan the grid, and search from
// each cell that belongs to a region and is not yet visited.
type floodFill struct {
	program *kit.Program
	// joins reports whether the search goes from a cell with one symbol to a cell with another.
	joins func(from, to byte) bool
	depth kit.Table // of each visited cell in its region's search
}

// newFloodFill returns a flood fill that joins the cells that hold the same symbol.
func newFloodFill(p *kit.Program) *floodFill {
	limitSteps(p)
	if p.Makes(cornersJoin) {
		p.Steps = slices.Concat(p.Steps, []kit.Point{kit.At(-1, -1), kit.At(-1, 1), kit.At(1, -1), kit.At(1, 1)})
	}
	return &floodFill{program: p, joins: func(from, to byte) bool { return from == to }, depth: p.NewTable()}
}

// sizes returns the size that the program finds for each region, in reading order.
func (f *floodFill) sizes() (sizes []int) {
	p := f.program
	for row := range p.Input.Rows {
		for col := range p.Input.Cols {
			c := kit.At(row, col)
			if p.Spelling.Role(p.At(c)) == grid.Filled && f.depth.At(c) == kit.Never {
				sizes = append(sizes, f.fill(c))
			}
		}
	}
	return sizes
}

// fill visits the region of a cell, and returns the size that the program finds for it.
func (f *floodFill) fill(first kit.Point) int {
	p := f.program
	// A program that marks a cell only as it leaves the queue has a copy of the cell
	// in the queue for each shortest route to it.
	marksLate := p.Makes(countedTwice) || p.Makes(kit.LateMarking)
	var copies map[kit.Point]float64
	if marksLate {
		copies = map[kit.Point]float64{first: 1}
	}
	taken := 0.0

	f.depth.Set(first, 0)
	queue := []kit.Point{first}
	for head := 0; head < len(queue); head++ {
		from := queue[head]
		taken += copies[from]
		for _, step := range p.Steps {
			to, ok := f.neighbour(from, step)
			if !ok {
				continue
			}
			if f.depth.At(to) == kit.Never {
				f.depth.Set(to, f.depth.At(from)+1)
				queue = append(queue, to)
			}
			if marksLate && f.depth.At(to) == f.depth.At(from)+1 {
				copies[to] += copies[from]
			}
		}
	}

	p.AddWork(max(taken-float64(len(queue)), 0))
	if len(queue) > kit.SafeRecursionDepth && p.Makes(kit.DeepRecursion) {
		p.RiskCrash()
	}
	switch {
	case len(queue) == 1 && p.Makes(loneCellZero):
		return 0
	case p.Makes(countedTwice):
		return int(min(taken, math.MaxInt32))
	default:
		return len(queue)
	}
}

// neighbour returns the cell that a step leads to, and reports whether the program joins it to the region.
func (f *floodFill) neighbour(from, step kit.Point) (kit.Point, bool) {
	p := f.program
	to := from.Plus(step)
	if p.Makes(rowsWrap) {
		index := to.Row*p.Input.Cols + to.Col
		to = kit.At(index/p.Input.Cols, index%p.Input.Cols)
	}
	return to, p.Bounds.Has(to) && f.joins(p.At(from), p.At(to))
}

// randomRegions scatters filled cells, or rectangles of them.
func randomRegions(b *kit.Builder) {
	useRectangles := b.Chance(300)
	if !useRectangles {
		b.Sprinkle('#', b.Pick(200, 350, 450, 550, 650))
		return
	}
	for range len(b.Cells) / 10 {
		corner := b.AnyCell()
		b.Fill(corner, corner.Plus(kit.At(b.Rand.IntN(3), b.Rand.IntN(3))), '#')
	}
}

// hasRegionsThatTouch reports whether a grid has several regions, two of which touch at a corner.
func hasRegionsThatTouch(r *grid.Result) bool {
	if r.Time < 3 {
		return false
	}
	for row := 1; row < r.Maze.Rows(); row++ {
		for col := 1; col < r.Maze.Cols(); col++ {
			upper, lower := r.RunnerTime(grid.Cell{Row: row, Col: col}), r.RunnerTime(grid.Cell{Row: row + 1, Col: col + 1})
			if upper != grid.Never && lower != grid.Never && upper != lower {
				return true
			}
		}
	}
	return false
}

// oneRegion fills the whole grid.
func oneRegion(b *kit.Builder) { b.Fill(kit.At(0, 0), b.Last(), '#') }

// regionShapes are the worst cases in counting regions, besides [oneRegion].
var regionShapes = []kit.Shape{
	{Name: "chessboard", Draw: func(b *kit.Builder) { // the most regions
		for i := range b.Cells {
			if (i/b.Cols+i%b.Cols)%2 == 0 {
				b.Cells[i] = '#'
			}
		}
	}},
	{Name: "snake", Draw: func(b *kit.Builder) { // the deepest recursion in any order of the directions
		b.Snake()
		for i, cell := range b.Cells {
			b.Cells[i] = '#' + '.' - cell
		}
	}},
}
