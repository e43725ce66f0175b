package solver_test

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/problems"
)

// An oversized is a maze that no judge would give, but that someone can send.
type oversized struct {
	name string
	make func() *solver.Maze // returns nil if the problem has no such maze
}

// oversizedMazes returns a spelling's worst cases at about so many bytes, with a
// single row and a single column of floor and of walls.
func oversizedMazes(s *solver.Spelling, size int) []oversized {
	if s.MaxCells != 0 {
		size = min(size, s.MaxCells)
	}
	unbounded := *s
	unbounded.MinSide = 1
	unbounded.MaxSide = math.MaxInt
	unbounded.Solvable = false

	solid := cmp.Or(s.Wall, grid.FirstSymbol(s, grid.Filled), s.Floor)
	all := []oversized{
		{"row-of-floor", func() *solver.Maze { return straightLine(&unbounded, 1, size, s.Floor) }},
		{"row-of-walls", func() *solver.Maze { return straightLine(&unbounded, 1, size, solid) }},
		{"column-of-floor", func() *solver.Maze { return straightLine(&unbounded, size/2, 1, s.Floor) }},
		{"column-of-walls", func() *solver.Maze { return straightLine(&unbounded, size/2, 1, solid) }},
	}
	k := problems.KitOf(s)
	side := int(math.Sqrt(float64(size)))
	if grid.FormatOf(s).Has(grid.Layers) {
		side = min(int(math.Cbrt(float64(size))), s.MaxSide)
	}
	for _, shape := range append([]kit.Shape{{Name: "open", Draw: k.OpenGrid}}, k.WorstCases...) {
		all = append(all, oversized{shape.Name, func() *solver.Maze {
			return k.Draw(&unbounded, side, side, rand.New(rand.NewPCG(1, 1)), shape.Draw)
		}})
	}
	return all
}

// straightLine returns a thin maze of one symbol, with the start at one end and
// whatever else the maze must hold at the other.
func straightLine(s *solver.Spelling, rows, cols int, filler byte) *solver.Maze {
	g := kit.Grid{Rows: rows, Cols: cols, Cells: bytes.Repeat([]byte{filler}, rows*cols), K: s.MaxK}
	last := len(g.Cells) - 1
	if s.Corner != 0 {
		g.Cells[0], g.Cells[last] = s.Corner, s.Corner
	}
	for _, symbol := range s.Legend() {
		switch {
		case symbol.Least == 0:
		case symbol.Role == solver.Start:
			g.Cells[0] = symbol.Char
		default:
			g.Cells[last] = symbol.Char
			last--
		}
	}
	return g.Maze(s)
}

// bytesAllocated returns all that a function allocates, garbage included.
func bytesAllocated(f func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestMemoryIsBoundedForEveryShape(t *testing.T) {
	const (
		size         = 32 << 10
		bytesPerCell = 36 // so a message of 4 MiB takes under 150 MB
	)
	for _, s := range solver.Spellings() {
		if s.MaxCells != 0 { // a problem with many states, or with no rows in its input, has a bound of its own
			continue
		}
		for _, shape := range oversizedMazes(s, size) {
			m := shape.make()
			if m == nil {
				continue
			}
			output := bytesAllocated(func() { m.Output() })
			proof := bytesAllocated(func() { m.Solve().Overlay() })
			if most := max(output, proof); most > bytesPerCell*size {
				t.Errorf("%s, %s: %d bytes for each byte of input, want at most %d", s.ID, shape.name, most/size, bytesPerCell)
			}
		}
	}
}

// BenchmarkOversized shows the memory that each problem takes for the 4 MiB that a chat message may hold.
func BenchmarkOversized(b *testing.B) {
	for _, s := range solver.Spellings() {
		for _, shape := range oversizedMazes(s, 4<<20) {
			b.Run(s.ID+"/"+shape.name, func(b *testing.B) {
				m := shape.make()
				if m == nil {
					b.Skip("the problem has no such maze")
				}
				benchmarkMaze(b, m)
			})
		}
	}
}

func TestOnlyADisplayLeavesOutSomeBrokenWalls(t *testing.T) {
	const walls = 1_100_000
	for found := range solver.ScanAs("0"+strings.Repeat("1", walls)+"0", solver.Lookup("dig")) {
		shown := grid.SolveForDisplay(found.Maze)
		if unlisted := grid.TraceOf(shown).UnlistedWalls; unlisted == 0 || len(shown.Broken)+unlisted != walls {
			t.Errorf("a display lists %d walls, and counts %d more", len(shown.Broken), unlisted)
		}
		if whole := found.Maze.Solve(); len(whole.Broken) != walls {
			t.Errorf("Solve lists %d walls", len(whole.Broken))
		}
		return
	}
	t.Fatal("the row is not read")
}
