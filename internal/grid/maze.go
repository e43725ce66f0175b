package grid

// A Maze is a valid grid: rectangular, and with each of its spelling's symbols
// as often as the legend allows. It is immutable. The layers of a box follow one
// another as the rows of one grid.
type Maze struct {
	board Board

	casesBefore int   // in its input; see [Numbered]
	previous    *Maze // the case before, if [Join] has joined them
}

// New returns the flat maze whose rows, joined by newlines, are exactly cells, or
// nil if they make none. It does not copy them. k is the header's K, or 0.
func New(s *Spelling, cells string, rows, cols, k int) *Maze {
	return FromBoard(Board{Cells: cells, Rows: rows, Cols: cols, Depth: 1, K: k, Spelling: s})
}

// FromBoard returns a board as a maze, or nil if it is not a valid one.
func FromBoard(b Board) *Maze {
	if b.K < MinK(b.Spelling) || b.K > b.Spelling.MaxK {
		return nil
	}
	if !b.hasValidSize() || !b.hasValidSymbols() {
		return nil
	}
	if promise := BrokenPromise(&b); promise != nil && promise.Required {
		return nil
	}
	return &Maze{board: b}
}

// BoardOf returns a maze's board, which is read-only.
func BoardOf(m *Maze) *Board { return &m.board }

// MaxDepth is the most layers that a maze may have, since each is drawn apart.
const MaxDepth = 1000

// HasJudgeSize reports whether a board's size is one that its judge could give.
func (b *Board) HasJudgeSize() bool {
	if b.Depth > 1 && b.Depth > FormatOf(b.Spelling).MaxLayers {
		return false
	}
	return b.Spelling.Allows(b.LayerRows(), b.Cols)
}

// hasValidSize reports whether Cells holds Rows rows of Cols cells, within the spelling's MaxCells.
func (b *Board) hasValidSize() bool {
	if min(b.Rows, b.Cols) < 1 || max(b.Rows, b.Cols) > len(b.Cells) {
		return false
	}
	format := FormatOf(b.Spelling)
	if b.Depth < 1 || b.Depth > MaxDepth || b.Rows%b.Depth != 0 || b.Depth > 1 && !format.Has(Layers) {
		return false
	}
	if format.Has(Side) && b.LayerRows() != b.Cols {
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
	// Counting is vectorised, so a pass for each symbol is faster than a table lookup for each cell.
	cells := 0
	for _, symbol := range b.Spelling.legend.symbols {
		n := b.Count(symbol.Char)
		if n < symbol.Least || n > symbol.Most {
			return false
		}
		cells += n
	}
	return cells == b.Rows*b.Cols
}

// Spelling returns the way the maze is written, and through it the problem.
func (m *Maze) Spelling() *Spelling { return m.board.Spelling }

// Rows returns the number of rows, in all layers together.
func (m *Maze) Rows() int { return m.board.Rows }

// Cols returns the number of columns.
func (m *Maze) Cols() int { return m.board.Cols }

// K returns the header's K, or 0 if the spelling has none.
func (m *Maze) K() int { return m.board.K }

// Row returns the symbols of a row, counted from 1.
func (m *Maze) Row(row int) string { return m.board.Row(row - 1) }

// At returns the symbol in a cell of the grid.
func (m *Maze) At(c Cell) byte { return m.board.Cells[m.board.Index(c)] }

// Start returns the cell in which the runner starts, or the zero Cell if there is none.
func (m *Maze) Start() Cell {
	at := m.board.Start()
	if at < 0 {
		return Cell{}
	}
	return m.board.Cell(at)
}

// String returns the rows, joined by newlines.
func (m *Maze) String() string { return m.board.Cells }

func (m *Maze) problem() *Problem { return m.board.Spelling.Problem }

// Solve returns the verdict of [Maze.Judge] with its proof, within the same bounds.
func (m *Maze) Solve() *Result {
	r := SolveForDisplay(m)
	if r.trace.AllBroken != nil {
		r.Broken = r.trace.AllBroken()
		r.trace.UnlistedWalls = 0
	}
	return r
}

// SolveForDisplay is [Maze.Solve], except that Result.Broken may have only the first
// walls of a very long list, which would take more memory than the search itself.
func SolveForDisplay(m *Maze) *Result {
	solution := m.problem().rules.Solve(&m.board)
	r := solution.Result
	r.Maze = m
	r.trace = solution.Trace
	if r.trace.Answer != nil {
		r.Time = r.trace.Answer[0]
		r.Verdict = m.label() + FormatOf(m.Spelling()).firstLine(r.trace.Answer)
	} else {
		r.Verdict = m.label() + m.problem().Verdict(r.Time, r.Outcome == Escaped)
	}
	return &r
}
