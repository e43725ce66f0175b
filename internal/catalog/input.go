package catalog

import "mazebot/solver"

// Refusal introduces the reason that a maze is not answered.
type Refusal struct{ Reason string }

func (Refusal) ID() string { return "error.title" }

// BadCell reports a cell that is not one of its problem's symbols.
type BadCell struct {
	Cause            solver.Cause
	Text             string
	Row, Col         int
	Problem, Symbols string
	Meant            Word // the symbol that it looks like, if any
}

func (m BadCell) ID() string { return "error." + string(m.Cause) }

// RaggedRow reports a row whose width differs from the others'.
type RaggedRow struct {
	Text            string
	Row, Col, Width int
	Cells           Count
}

func (RaggedRow) ID() string { return "error.ragged_row" }

// SplitGrid reports a row that stands apart from its grid.
type SplitGrid struct {
	Text     string
	RowAfter int // the number of the first row after the gap
}

func (SplitGrid) ID() string { return "error.split_grid" }

// Misfit reports a header that does not match its grid's size. Mended is the header that would.
type Misfit struct {
	Cause          solver.Cause
	Header, Mended string
	Rows, Promised Count
	Cols           int
}

func (m Misfit) ID() string { return "error." + string(m.Cause) }

// WrongK reports a header whose third number is missing, needless or out of range.
type WrongK struct {
	Source, Header string
	Most           int
}

func (WrongK) ID() string { return "error.wrong_k" }

// TooManyCells reports a grid with more states than can be searched.
type TooManyCells struct {
	Problem     string
	Cells, Most int
}

func (TooManyCells) ID() string { return "error.too_many_cells" }

// Misplaced reports a symbol that is missing, doubled or not in its corner.
type Misplaced struct {
	Cause     solver.Cause
	Problem   string
	Symbol    Word
	At, Other string
	Got       int // how many cells hold a symbol that must be in exactly two
}

func (m Misplaced) ID() string { return "error." + string(m.Cause) }

// SeveralFit asks which of some problems a grid is meant for.
type SeveralFit struct {
	Problems string
	OnlyOne  bool // the grid fits one problem, which is answered only if it is named
}

func (SeveralFit) ID() string { return "error.several_fit" }

// NotSupported refuses a grid because the message names a problem that is not ours.
// Problems lists those of ours that the grid fits, and may be empty.
type NotSupported struct{ Name, Problems string }

func (NotSupported) ID() string { return "error.not_supported" }

// Unconfirmed asks whether a grid of digits is meant for one of the problems that it fits.
type Unconfirmed struct{ Problems string }

func (Unconfirmed) ID() string { return "error.unconfirmed" }

// KnownProblems lists the problems.
type KnownProblems struct{ Problems string }

func (KnownProblems) ID() string { return "answer.known" }

// Caution introduces a warning.
type Caution struct{ Reason string }

func (Caution) ID() string { return "warning.title" }

// SwappedHeader warns of a header in the wrong order. Mended has the right order.
type SwappedHeader struct {
	Header, Mended string
	ColsFirst      bool
}

func (SwappedHeader) ID() string { return "warning.swapped_header" }

// OutsideSizes warns of a grid whose size the judge would not give.
type OutsideSizes struct{ MinSide, MaxSide, MinCells, MaxLayers int }

func (OutsideSizes) ID() string { return "warning.outside_sizes" }

// WrongCount warns of a count line that differs from the number of mazes.
type WrongCount struct {
	Line  string
	Mazes Count
}

func (WrongCount) ID() string { return "warning.wrong_count" }

// Doubted gives any other warning. Text is the user's text that it is about, or empty.
type Doubted struct {
	Doubt solver.Doubt
	Text  string
}

func (m Doubted) ID() string { return "warning." + string(m.Doubt) }
