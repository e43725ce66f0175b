package read

import (
	"fmt"
	"slices"

	"mazebot/internal/grid"
)

// Found is a part of the text that the reader took for a maze: either Maze or Err is set.
type Found struct {
	Maze       *grid.Maze
	Warnings   []Warning
	Err        *InputError
	Confidence Confidence

	Offset int  // where its first row begins in the text
	Inline bool // it stands in inline code, and so may only quote a row
}

func (f *Found) warn(w Warning) { f.Warnings = append(f.Warnings, w) }

func (f *Found) hasWarning(doubt Doubt) bool {
	return slices.ContainsFunc(f.Warnings, func(w Warning) bool { return w.Doubt == doubt })
}

// Confidence is how sure the reader is that the writer meant one of our mazes.
type Confidence int

// The degrees of confidence.
const (
	// Faint means that it may well be a word or a number, and matters only if the text has nothing better.
	Faint Confidence = iota
	// Likely means that it is a grid, but perhaps of a problem that we do not have.
	Likely
	// Sure means that it could hardly be anything but one of our mazes, even if it has a small mistake.
	Sure
)

// A Cause is a reason to refuse a grid. Its comment names the fields of
// [InputError] that it sets.
type Cause string

// The causes.
const (
	UnknownProblem Cause = "unknown_problem" // no start symbol, and nothing else that tells the kind
	UnknownSymbol  Cause = "unknown_symbol"  // At, Text, and Symbol if Text looks like one
	StrayText      Cause = "stray_text"      // At, Text: a row with other text on its line
	LongCell       Cause = "long_cell"       // At, Text
	RaggedRow      Cause = "ragged_row"      // At, Text, Got and Want cells
	SplitGrid      Cause = "split_grid"      // Text: a row that stands apart; At: the first row after the gap
	TooFewRows     Cause = "too_few_rows"    // Text: the header; Got and Want rows
	TooManyRows    Cause = "too_many_rows"   // Text: the header; Got and Want rows
	WrongHeader    Cause = "wrong_header"    // Text: the header
	NoStart        Cause = "no_start"        // Symbol
	NoExit         Cause = "no_exit"         // Symbol
	Duplicate      Cause = "duplicate"       // Symbol, At, Other
	NoSymbol       Cause = "no_symbol"       // Symbol: another that the grid must hold
	WrongEnds      Cause = "wrong_ends"      // Symbol, which marks both ends; Got cells
	ClosedCorner   Cause = "closed_corner"   // At, and the Symbol that it must hold
	WrongK         Cause = "wrong_k"         // Text: the header; Want: the largest K, or 0 if there is none to give
	TooManyCells   Cause = "too_many_cells"  // Got and Want cells
	SeveralFit     Cause = "several_fit"     // see [InputError.Fits]
	NotSupported   Cause = "not_supported"   // Text: another problem that the prose names; see [InputError.Fits]
)

// An InputError is a user's mistake in a grid.
type InputError struct {
	Cause      Cause
	Spelling   *grid.Spelling // the one that the grid is nearest to
	Rows, Cols int            // the grid's size, as far as it has one
	At, Other  grid.Cell
	Text       string // the user's own text: not safe to print as it is
	Symbol     byte
	Got, Want  int
	Named      bool // the user named the spelling, so it is no guess

	fits *[]*grid.Spelling // a pointer keeps errors comparable
}

// Fits returns the spellings of the problems that a grid is valid for, if the
// user must choose: because there are several, or because the prose names another.
func (e *InputError) Fits() []*grid.Spelling {
	if e.fits == nil {
		return nil
	}
	return slices.Clone(*e.fits)
}

func (e *InputError) Error() string {
	return fmt.Sprintf("%s at (%d, %d)", e.Cause, e.At.Row, e.At.Col)
}

// A Doubt is a reason to warn about a maze that is answered all the same.
type Doubt string

// The doubts, with the fields of [Warning] that each sets.
const (
	SwappedHeader Doubt = "swapped_header"
	OutsideSizes  Doubt = "outside_sizes"
	WrongCount    Doubt = "wrong_count"   // Text: the count line; Got mazes
	SkippedLine   Doubt = "skipped_line"  // Text: a line beside the grid that may be a row, read as prose
	OtherAnswer   Doubt = "other_answer"  // Text: the expected output below the maze
	LostBreaks    Doubt = "lost_breaks"   // one long row with no header
	PartOfList    Doubt = "part_of_list"  // a list that lacks a bracket, or has an item that is no literal
	OtherProblem  Doubt = "other_problem" // Text: the ID of a problem that the prose names, and the grid is not valid for
	NeverGiven    Doubt = "never_given"   // there is no way out, which this judge rules out
	StrayK        Doubt = "stray_k"       // Text: a line that gives a K, which the header lacks

	UnsupportedProblem Doubt = "unsupported_problem" // Text: a problem that the prose names, and we do not support
)

// A Warning is something about a maze that could mislead the user or their program.
type Warning struct {
	Doubt Doubt
	Text  string // the user's own text: not safe to print as it is
	Got   int
}
