package grid

// The causes for refusing an input that only a spelling with a [Format] has, with the
// fields of solver.InputError that each sets. They are here, as untyped constants,
// so that package solver need not export them.
const (
	CauseBadHeader     = "bad_header"      // Text: the line that should be the header
	CauseCutOff        = "cut_off"         // Text: the header; Got and Want lines after it
	CauseSurplusLine   = "surplus_line"    // Text: the line; Want lines after the header
	CauseNotSquare     = "not_square"      // Rows, Cols
	CauseBadPair       = "bad_pair"        // Text: a line that should be two coordinates
	CauseOutsideBoard  = "outside_board"   // Text: two coordinates; Rows, Cols
	CauseOutOfRange    = "out_of_range"    // Text: the header's Field; Got: its value; Want: the most allowed
	CauseTooManyBoards = "too_many_boards" // Want: the most cells in the boards of one input
	CauseBrokenPromise = "broken_promise"  // Text: the promise's Key
)

// The doubts about an input that only a spelling with a [Format] has, with the fields of solver.Warning that each sets.
const (
	DoubtListedTwice     = "listed_twice"      // Text: the coordinates
	DoubtNoClosingZero   = "no_closing_zero"   // Text: the line that is missing
	DoubtLineOutsideCase = "line_outside_case" // Text: a row, or two coordinates, that no header accounts for
	DoubtBrokenPromise   = "broken_promise"    // Text: the promise's Key
)

// DoubtFitsOtherFormat is the doubt about a maze that is answered by its symbols, though it is written
// exactly as a spelling with a [Format] has it. Its Text lists the numbers of those spellings.
const DoubtFitsOtherFormat = "fits_other_format"
