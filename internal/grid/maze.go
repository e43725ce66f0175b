package grid

import (
	"strconv"
	"strings"
)

// A Maze is a valid grid: rectangular, and with each of its spelling's symbols
// as often as the legend allows. It is immutable.
type Maze struct{ board Board }

// New returns the maze whose rows, joined by newlines, are exactly cells, or nil
// if they make none. It does not copy them. k is the header's third number, or 0.
func New(s *Spelling, cells string, rows, cols, k int) *Maze {
	b := Board{Cells: cells, Rows: rows, Cols: cols, K: k, Spelling: s}
	if k < min(s.MaxK, 1) || k > s.MaxK {
		return nil
	}
	if !b.hasValidSize() || !b.hasValidSymbols() {
		return nil
	}
	return &Maze{b}
}

// hasValidSize reports whether Cells holds Rows rows of Cols cells, within the spelling's MaxCells.
func (b *Board) hasValidSize() bool {
	if min(b.Rows, b.Cols) < 1 || max(b.Rows, b.Cols) > len(b.Cells) {
		return false
	}
	if len(b.Cells) != b.Rows*b.Stride()-1 {
		return false
	}
	for at := b.Cols; at < len(b.Cells); at += b.Stride() {
		if b.Cells[at] != Edge {
			return false
		}
	}
	return b.Spelling.MaxCells == 0 || b.Rows*b.Cols <= b.Spelling.MaxCells
}

// hasValidSymbols reports whether every cell holds a symbol, each as often as the legend allows.
func (b *Board) hasValidSymbols() bool {
	if corner := b.Spelling.Corner; corner != 0 && (b.Cells[0] != corner || b.Cells[b.Exit()] != corner) {
		return false
	}
	// strings.Count is vectorised, so a pass for each symbol is faster than a table lookup for each cell.
	cells := 0
	for _, symbol := range b.Spelling.legend.symbols {
		n := strings.Count(b.Cells, string(rune(symbol.Char)))
		if n < symbol.Least || n > symbol.Most {
			return false
		}
		cells += n
	}
	return cells == b.Rows*b.Cols
}

// Spelling returns the way the maze is written, and through it the problem.
func (m *Maze) Spelling() *Spelling { return m.board.Spelling }

// Rows returns the number of rows.
func (m *Maze) Rows() int { return m.board.Rows }

// Cols returns the number of columns.
func (m *Maze) Cols() int { return m.board.Cols }

// K returns the header's third number, or 0 if the spelling has none.
func (m *Maze) K() int { return m.board.K }

// Header returns the maze's header line, which is empty for a function's argument.
func (m *Maze) Header() string {
	header := m.Spelling().Header(m.Rows(), m.Cols())
	if m.K() != 0 {
		header += " " + strconv.Itoa(m.K())
	}
	return header
}

// Row returns the symbols of a row, counted from 1.
func (m *Maze) Row(row int) string { return m.board.Row(row - 1) }

// At returns the symbol in a cell of the grid.
func (m *Maze) At(c Cell) byte { return m.board.Cells[m.board.Index(c)] }

// Start returns the cell in which the runner starts.
func (m *Maze) Start() Cell { return m.board.Cell(m.board.Start()) }

// String returns the rows, joined by newlines.
func (m *Maze) String() string { return m.board.Cells }

func (m *Maze) problem() *Problem { return m.board.Spelling.Problem }

// Judge returns the judge's verdict and nothing else. It takes time and memory
// linear in the cells and states (for slides, times the logarithm of a queue).
func (m *Maze) Judge() string {
	p := m.problem()
	if p.rules.Judge == nil {
		return m.Solve().Verdict
	}
	return p.Verdict(p.rules.Judge(&m.board))
}

// Output returns all that the judge expects, without the last newline: the
// verdict, and after it the route if the problem asks for one.
func (m *Maze) Output() string {
	switch p := m.problem(); {
	case !p.Routed:
		return m.Judge()
	case p.rules.Route == nil:
		return m.Solve().Output()
	default:
		return p.routeOutput(p.rules.Route(&m.board))
	}
}

// Solve returns the verdict of [Maze.Judge] with its proof, within the same bounds.
func (m *Maze) Solve() *Result {
	solution := m.problem().rules.Solve(&m.board)
	r := solution.Result
	r.Maze = m
	r.Verdict = m.problem().Verdict(r.Time, r.Outcome == Escaped)
	r.trace = solution.Trace
	return &r
}
