package hunt

import (
	"bytes"
	"crypto/sha256"
	"slices"

	"mazebot/solver"
)

// Shrinking is bounded by a count and not by the clock, so that it repeats
// exactly. A try costs one, and more for a large input, which is slow to run.
const (
	shrinkBudget = 600
	cellsPerCost = 50_000
)

// Shrink returns a smaller and plainer input, within the judge's sizes, on
// which fails still holds. It removes mazes, rows and columns, then walls,
// hazards and digits, in large pieces first, until no removal helps.
func Shrink(mazes []*solver.Maze, fails func([]*solver.Maze) bool) []*solver.Maze {
	s := shrinker{best: mazes, fails: fails, budget: shrinkBudget, seen: map[[sha256.Size]byte]bool{}}
	for before := ""; before != s.input(s.best) && s.budget > 0; {
		before = s.input(s.best)
		for i := len(s.best) - 1; i >= 0 && len(s.best) > 1; i-- {
			s.try(slices.Delete(slices.Clone(s.best), i, i+1))
		}
		for i := range s.best {
			s.cutLines(i)
			s.clearCells(i)
			s.cutCrosses(i)
		}
	}
	return s.best
}

type shrinker struct {
	best   []*solver.Maze
	fails  func([]*solver.Maze) bool
	budget int
	seen   map[[sha256.Size]byte]bool // the inputs already tried
}

func (*shrinker) input(mazes []*solver.Maze) string { return mazes[0].Spelling().Input(mazes...) }

// try keeps an input if it still fails.
func (s *shrinker) try(mazes []*solver.Maze) bool {
	input := s.input(mazes)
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
func (s *shrinker) tryGrid(i int, g grid) bool {
	spelling := s.best[i].Spelling()
	if !spelling.Problem.Allows(g.rows, g.cols) {
		return false
	}
	mazes := slices.Clone(s.best)
	mazes[i] = solver.NewMaze(spelling, g.lines())
	return mazes[i] != nil && s.try(mazes)
}

// cutLines removes bands of rows and of columns, ever thinner.
func (s *shrinker) cutLines(i int) {
	for size := max(s.best[i].Rows(), s.best[i].Cols()) / 2; size > 0; size /= 2 {
		for row := s.best[i].Rows() - size; row >= 0 && s.budget > 0; row -= size {
			s.tryGrid(i, cut(s.best[i], point{row, 0}, point{size, 0}))
		}
		for col := s.best[i].Cols() - size; col >= 0 && s.budget > 0; col -= size {
			s.tryGrid(i, cut(s.best[i], point{0, col}, point{0, size}))
		}
	}
}

// cutCrosses removes a row and a column at once, which can keep a tie that
// removing either alone would break.
func (s *shrinker) cutCrosses(i int) {
	const enough, tooMany = 16, 150 // cells
	m := s.best[i]
	if cells := m.Rows() * m.Cols(); cells <= enough || cells > tooMany {
		return
	}
	for row := range m.Rows() {
		for col := range m.Cols() {
			if s.tryGrid(i, cut(m, point{row, col}, point{1, 1})) {
				return
			}
		}
	}
}

// cut returns a maze without size.row rows and size.col columns, starting at
// from. A start or an exit that stood in them moves to the nearest cell left.
func cut(m *solver.Maze, from, size point) grid {
	old := gridOf(m)
	g := grid{rows: old.rows - size.row, cols: old.cols - size.col}
	if g.rows <= 0 || g.cols <= 0 {
		return g
	}
	for row := range old.rows {
		if line := m.Row(row + 1); row < from.row || row >= from.row+size.row {
			g.cells = append(append(g.cells, line[:from.col]...), line[from.col+size.col:]...)
		}
	}
	moved := func(at, from, size, length int) int { return min(at, max(at-size, from), length-1) }
	for _, symbol := range []byte{m.Spelling().Start, m.Spelling().Exit} {
		for _, c := range old.find(symbol) {
			g.set(point{moved(c.row, from.row, size.row, g.rows), moved(c.col, from.col, size.col, g.cols)}, symbol)
		}
	}
	return g
}

// clearCells makes runs of cells plain, ever shorter, and then lowers digits to 1.
func (s *shrinker) clearCells(i int) {
	spelling, cells := s.best[i].Spelling(), s.best[i].Rows()*s.best[i].Cols()
	replace := func(from, size int, symbol byte, wanted func(byte) bool) {
		g := gridOf(s.best[i])
		run := g.cells[from:min(from+size, cells)]
		before := bytes.Clone(run)
		for j, cell := range run {
			if wanted(cell) {
				run[j] = symbol
			}
		}
		if !bytes.Equal(run, before) {
			s.tryGrid(i, g)
		}
	}
	// In a grid that stays large, the size is what matters, not single cells.
	for size := cells; size > cells/64; size /= 2 {
		for from := 0; from < cells && s.budget > 0; from += size {
			replace(from, size, kitOf(spelling).plain, func(cell byte) bool { return cell != spelling.Start && cell != spelling.Exit })
		}
	}
	for from, size := 0, 1+cells/64; from < cells && s.budget > 0; from += size {
		replace(from, size, '1', func(cell byte) bool { return '1' < cell && cell <= '9' })
	}
}
