package grid

// A Solution is what a search returns. [Maze.Solve] makes a [Result] of it.
type Solution struct {
	Result Result // without its Maze and its Verdict
	Trace  Trace
}

// A Trace is the part of a result that package solver does not export as fields.
// It is all that the overlays, the other views and the pictures are drawn from, so
// that none of them has to know the problem.
type Trace struct {
	// Answer is the numbers that the judge expects, if there are several.
	// Result.Time is then the first of them.
	Answer []int
	// Reason says why the answer is right. If it is nil, the sentence is that of the problem's [Family].
	Reason *Fact

	// Route has an entry for each move. It ends at Result.Cut if the runner is too late.
	Route []Direction
	// Pieces are the things that move, if there are several. Only panels have them.
	Pieces []Piece

	// If Result.Broken is cut short, UnlistedWalls is how many it lacks, and AllBroken returns the whole list.
	UnlistedWalls int
	AllBroken     func() []Cell

	Runner Times // each cell's distance from the start, in the problem's measure; the times view shows it
	Hazard Times // when the hazard reaches each cell; nil if there is none that moves
	Round  Times // the round in which the search reaches each cell, ignoring the hazard
	// States implements [Result.Layers]. It is nil if the search has only one state.
	States func() (layers []Layer, omitted int)
	waits  func(at int) bool // in the panel of one state, that of its [Layer]

	// Numbers, if not nil, are written in the cells of the overlay in place of arrows.
	Numbers Times
	// Regions, if not nil, are drawn each with its own letter and colour.
	Regions *Regions
	// Highlights are other cells to point out.
	Highlights []Highlight

	// AnswerPanels and SearchPanels implement the functions of those names, for a
	// result that takes more than one grid to show. Layers and legs need neither.
	AnswerPanels, SearchPanels func() []Panel
}

// TraceOf returns a result's trace, which is read-only.
func TraceOf(r *Result) *Trace { return &r.trace }

// Times holds each cell's time plus one, so that zeroed memory means Never. Nil
// means Never everywhere.
type Times []int32

// At returns the time of the cell at an index.
func (t Times) At(at int) int {
	if t == nil {
		return Never
	}
	return int(t[at]) - 1
}

// Set gives the cell at an index a time.
func (t Times) Set(at, time int) { t[at] = int32(time) + 1 }

// A Piece is one of several things that move on a grid. It is drawn at the end of its route.
type Piece struct {
	Symbol byte
	From   Cell
	Route  []Direction
}

// After returns where the piece is after so many moves, or at the end of a shorter route.
func (p Piece) After(moves int) Cell {
	at := p.From
	for _, d := range p.Route[:min(moves, len(p.Route))] {
		at = at.Step(d)
	}
	return at
}

// Regions divides some of a grid's cells into connected groups.
type Regions struct {
	Number  Times  // each cell's region, counted from 1 in reading order
	Letters []byte // by region, from the first; they repeat, but never in regions that touch
}

// LetterAt returns the letter of the region that holds the cell at an index, or 0.
// A nil Regions holds no cell.
func (r *Regions) LetterAt(at int) byte {
	if r == nil || r.Number[at] == 0 {
		return 0
	}
	return r.Letters[r.Number.At(at)-1]
}

// A Highlight is a set of cells that the overlay and the pictures point out.
type Highlight struct {
	Key    string // of its entry in a picture's legend, in the problem's table of the catalog
	Mark   byte
	Colour Colour
	Has    func(at int) bool
	// BeforeSearch is set if the cells are so from the start, and so belong in every
	// frame of the search. Otherwise they are shown only with the answer.
	BeforeSearch bool
}
