package hunt

import (
	"bytes"
	"crypto/sha256"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/internal/kit"
)

// Shrinking is bounded by a count and not by the clock, so that it repeats
// exactly. A try costs one, and more for a large input, which is slow to run.
const (
	shrinkBudget = 600
	cellsPerCost = 50_000
)

// Shrink returns a smaller and plainer input, that the judge could give, on
// which fails still holds. It removes mazes, rows and columns, then walls,
// hazards and digits, in large pieces first, until no removal helps.
func Shrink(mazes []*solver.Maze, fails func([]*solver.Maze) bool) []*solver.Maze {
	s := shrinker{best: grid.Cases(mazes...), fails: fails, budget: shrinkBudget, seen: map[[sha256.Size]byte]bool{}}
	for s.budget > 0 {
		before := inputOf(s.best)
		for i := len(s.best) - 1; i >= 0 && len(s.best) > 1; i-- {
			s.try(withoutCase(s.best, i))
		}
		for i := range s.best {
			s.cutLayers(i)
			s.cutLines(i)
			s.clearCells(i)
			s.cutCrosses(i)
			s.lowerK(i)
		}
		if inputOf(s.best) == before {
			break
		}
	}
	return s.best
}

// A shrinker searches for a small input that fails. Its methods that take an index
// work on that maze of the best input.
type shrinker struct {
	best   []*solver.Maze // the smallest failing input so far
	fails  func([]*solver.Maze) bool
	budget int
	seen   map[[sha256.Size]byte]bool // the inputs already tried
}

// withoutCase returns an input without its i-th maze, and with the others numbered anew.
func withoutCase(mazes []*solver.Maze, i int) []*solver.Maze {
	rest := slices.Delete(slices.Clone(mazes), i, i+1)
	for j, m := range rest {
		rest[j] = grid.Numbered(m, j+1)
	}
	return rest
}

func inputOf(mazes []*solver.Maze) string { return mazes[0].Spelling().Input(mazes...) }

// try makes an input the best one if it still fails, and reports whether it does.
func (s *shrinker) try(mazes []*solver.Maze) bool {
	input := inputOf(mazes)
	key := sha256.Sum256([]byte(input))
	if s.budget <= 0 || s.seen[key] {
		return false
	}
	s.seen[key] = true
	s.budget -= 1 + len(input)/cellsPerCost
	if !s.fails(mazes) {
		return false
	}
	s.best = mazes
	return true
}

// tryGrid is try with the i-th maze replaced, if the judge would allow that.
func (s *shrinker) tryGrid(i int, g kit.Grid) bool {
	m := g.Maze(s.best[i].Spelling())
	if m == nil {
		return false
	}
	mazes := slices.Clone(s.best)
	mazes[i] = grid.Numbered(m, i+1)
	return s.try(mazes)
}

// cutLayers removes ever fewer layers at a time.
func (s *shrinker) cutLayers(i int) {
	for size := grid.BoardOf(s.best[i]).Depth / 2; size > 0; size /= 2 {
		for layer := grid.BoardOf(s.best[i]).Depth - size; layer >= 0 && s.budget > 0; layer -= size {
			g := kit.GridOf(s.best[i])
			if g.Depth <= size {
				break
			}
			rows := g.LayerRows()
			g.Cells = slices.Delete(g.Cells, layer*rows*g.Cols, (layer+size)*rows*g.Cols)
			g.Rows -= size * rows
			g.Depth -= size
			s.tryGrid(i, g)
		}
	}
}

// cutLines removes ever thinner bands of rows and of columns. From a grid that must
// stay square, it removes a band of each at once.
func (s *shrinker) cutLines(i int) {
	rows := func() int { return grid.BoardOf(s.best[i]).LayerRows() }
	isSquare := grid.FormatOf(s.best[i].Spelling()).Has(grid.Side)
	for size := max(rows(), s.best[i].Cols()) / 2; size > 0; size /= 2 {
		for row := rows() - size; row >= 0 && s.budget > 0; row -= size {
			if isSquare {
				s.cutRowsAndColumns(i, row, size)
			} else {
				s.tryGrid(i, cut(s.best[i], kit.At(row, 0), kit.At(size, 0)))
			}
		}
		for col := s.best[i].Cols() - size; col >= 0 && s.budget > 0 && !isSquare; col -= size {
			s.tryGrid(i, cut(s.best[i], kit.At(0, col), kit.At(0, size)))
		}
	}
}

// cutRowsAndColumns removes a band of rows with as many columns: the same ones, the first or the last.
func (s *shrinker) cutRowsAndColumns(i, row, size int) {
	for _, col := range []int{row, 0, s.best[i].Cols() - size} {
		kept := s.tryGrid(i, cut(s.best[i], kit.At(row, col), kit.At(size, size)))
		if kept {
			return
		}
	}
}

// cutCrosses removes a row and a column at once, which can keep a tie that
// removing either alone would break.
func (s *shrinker) cutCrosses(i int) {
	const minCells, maxCells = 17, 150 // a smaller grid is small enough, and a larger one takes too many tries
	m := s.best[i]
	if cells := m.Rows() * m.Cols(); cells < minCells || cells > maxCells {
		return
	}
	for row := range grid.BoardOf(m).LayerRows() {
		for col := range m.Cols() {
			kept := s.tryGrid(i, cut(m, kit.At(row, col), kit.At(1, 1)))
			if kept {
				return
			}
		}
	}
}

// lowerK tries every smaller K, from the least.
func (s *shrinker) lowerK(i int) {
	g := kit.GridOf(s.best[i])
	for g.K = grid.MinK(s.best[i].Spelling()); g.K < s.best[i].K(); g.K++ {
		s.tryGrid(i, g)
	}
}

// cut returns a maze without size.Row rows and size.Col columns in each layer, starting at from.
// A symbol that the maze needs, and that stood in them, moves to the nearest cell left.
func cut(m *solver.Maze, from, size kit.Point) kit.Grid {
	old := kit.GridOf(m)
	g := kit.Grid{Rows: old.Rows - size.Row*old.Depth, Cols: old.Cols - size.Col, Depth: old.Depth, K: old.K}
	if g.Rows <= 0 || g.Cols <= 0 {
		return g
	}
	for row := range old.Rows {
		if inLayer := row % old.LayerRows(); inLayer < from.Row || inLayer >= from.Row+size.Row {
			line := m.Row(row + 1)
			g.Cells = append(g.Cells, line[:from.Col]...)
			g.Cells = append(g.Cells, line[from.Col+size.Col:]...)
		}
	}
	moved := func(at, from, size, length int) int { return min(at, max(at-size, from), length-1) }
	for _, symbol := range m.Spelling().Legend() {
		if symbol.Least > 0 && !slices.Contains(g.Cells, symbol.Char) {
			c := old.Find(symbol.Char)[0]
			row := moved(c.Row, from.Row, size.Row, g.Rows)
			col := moved(c.Col, from.Col, size.Col, g.Cols)
			g.Set(kit.At(row, col), symbol.Char)
		}
	}
	if corner := m.Spelling().Corner; corner != 0 {
		g.Cells[0], g.Cells[len(g.Cells)-1] = corner, corner
	}
	return g
}

// clearCells turns ever shorter runs of cells into floor, and then lowers costs to 1.
func (s *shrinker) clearCells(i int) {
	spelling := s.best[i].Spelling()
	cells := s.best[i].Rows() * s.best[i].Cols()
	var needed [256]bool
	for _, symbol := range spelling.Legend() {
		needed[symbol.Char] = symbol.Least > 0
	}
	// In a grid that stays large, the size is what matters, not single cells.
	for size := cells; size > cells/64; size /= 2 {
		s.replaceRuns(i, size, spelling.Floor, func(cell byte) bool { return size == 1 || !needed[cell] })
	}
	costsMore := func(cell byte) bool { return spelling.Role(cell) == solver.Cost && cell > '1' }
	s.replaceRuns(i, 1+cells/64, '1', costsMore)
}

// replaceRuns tries a symbol in place of the unwanted ones, in one run of cells after another.
func (s *shrinker) replaceRuns(i, size int, symbol byte, unwanted func(byte) bool) {
	for from := 0; from < s.best[i].Rows()*s.best[i].Cols() && s.budget > 0; from += size {
		g := kit.GridOf(s.best[i])
		run := g.Cells[from:min(from+size, len(g.Cells))]
		before := bytes.Clone(run)
		for j, cell := range run {
			if unwanted(cell) {
				run[j] = symbol
			}
		}
		if !bytes.Equal(run, before) {
			s.tryGrid(i, g)
		}
	}
}
