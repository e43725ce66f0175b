package solver

import (
	"iter"

	"mazebot/solver/internal/read"
)

// Scan yields the mazes in text, and the grids that fail to be mazes, in order.
// It skips prose, but a line that may be a row of a maze causes a warning or an
// error. A maze's problem is identified by its symbols, or else by a number, URL
// or title in the prose. A grid that still fits several problems is an error, and so
// is a grid of digits whose prose names a problem that is not supported.
//
// The text must have plain newlines, no chat markup but inline code, and each
// code fence on a line of its own. Package paste makes it so, and unwraps list literals.
func Scan(text string) iter.Seq[Found] { return read.Mazes(text, nil) }

// ScanAs is [Scan] for the mazes of one spelling or, if that is its problem's
// usual one, of that problem. With nil it is [Scan].
func ScanAs(text string, kind *Spelling) iter.Seq[Found] { return read.Mazes(text, kind) }

type (
	// Found is a part of the text that [Scan] took for a maze: either Maze or Err is set.
	Found = read.Found
	// Confidence is how sure [Scan] is that the writer meant one of our mazes.
	Confidence = read.Confidence
	// An InputError is a user's mistake in a grid.
	InputError = read.InputError
	// A Cause is a reason to refuse a grid.
	Cause = read.Cause
	// A Warning is something about a maze that could mislead the user or their program.
	Warning = read.Warning
	// A Doubt is a reason to warn about a maze that is answered all the same.
	Doubt = read.Doubt
)

// The degrees of confidence.
const (
	Faint  = read.Faint
	Likely = read.Likely
	Sure   = read.Sure
)

// The causes.
const (
	UnknownProblem = read.UnknownProblem
	UnknownSymbol  = read.UnknownSymbol
	StrayText      = read.StrayText
	LongCell       = read.LongCell
	RaggedRow      = read.RaggedRow
	SplitGrid      = read.SplitGrid
	TooFewRows     = read.TooFewRows
	TooManyRows    = read.TooManyRows
	WrongHeader    = read.WrongHeader
	NoStart        = read.NoStart
	NoExit         = read.NoExit
	Duplicate      = read.Duplicate
	NoSymbol       = read.NoSymbol
	WrongEnds      = read.WrongEnds
	ClosedCorner   = read.ClosedCorner
	WrongK         = read.WrongK
	TooManyCells   = read.TooManyCells
	SeveralFit     = read.SeveralFit
	NotSupported   = read.NotSupported
)

// The doubts.
const (
	SwappedHeader = read.SwappedHeader
	OutsideSizes  = read.OutsideSizes
	WrongCount    = read.WrongCount
	SkippedLine   = read.SkippedLine
	OtherAnswer   = read.OtherAnswer
	LostBreaks    = read.LostBreaks
	PartOfList    = read.PartOfList
	OtherProblem  = read.OtherProblem
	NeverGiven    = read.NeverGiven
	StrayK        = read.StrayK

	UnsupportedProblem = read.UnsupportedProblem
)
