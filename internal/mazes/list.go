// Package mazes decides which of the grids in a message count, and how sure it is
// that the writer meant them as mazes.
//
// The solver's reader reports everything that could be a grid. A chat message also
// holds words that look like rows, rows quoted from another message, and tables in
// source code. A [List] keeps only the best of what was found, and its [Certainty]
// tells the bot whether to speak, and whether to look in an earlier message.
package mazes

import (
	"iter"
	"slices"
	"strings"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// Max is the most grids that are kept of one chat message.
const Max = 1000

// maxDescribedCells is the most cells in the boards of one chat message that are given only
// by coordinates. A few bytes can describe a large board, and a list holds them all at once.
const maxDescribedCells = 1_000_000

// A Grid is a valid maze, or a grid that fails to be one.
type Grid struct {
	Found     solver.Found
	InProgram bool // it stands in source code, as a sample input does
}

// Valid reports whether the grid is a maze.
func (g Grid) Valid() bool { return g.Found.Err == nil }

// Candidates returns the problems to choose from if the grid is valid for several,
// and otherwise nil.
func (g Grid) Candidates() []*solver.Spelling {
	if g.Valid() {
		return nil
	}
	return g.Found.Err.Fits()
}

// Fits returns the problems that the grid is known to be valid for.
func (g Grid) Fits() []*solver.Spelling {
	if g.Valid() {
		return append([]*solver.Spelling{g.Found.Maze.Spelling()}, g.AlsoFits()...)
	}
	return g.Candidates()
}

// AlsoFits returns the other problems in whose exact format a valid maze is written.
func (g Grid) AlsoFits() []*solver.Spelling {
	var others []*solver.Spelling
	for _, w := range g.Found.Warnings {
		if w.Doubt != grid.DoubtFitsOtherFormat {
			continue
		}
		for number := range strings.SplitSeq(w.Text, ", ") {
			others = append(others, solver.Lookup(number))
		}
	}
	return others
}

// IsOnlyDigits reports whether the grid is a valid maze with no symbol but digits, so that
// nothing in it tells its problem.
func (g Grid) IsOnlyDigits() bool {
	return g.Valid() && strings.Trim(g.Found.Maze.String(), "0123456789-\n ") == ""
}

// NotesOtherProblem reports whether the reader has already said that the prose names a
// problem that we do not support.
func (g Grid) NotesOtherProblem() bool {
	if !g.Valid() {
		return g.Found.Err.Cause == solver.NotSupported
	}
	return slices.ContainsFunc(g.Found.Warnings, func(w solver.Warning) bool { return w.Doubt == solver.UnsupportedProblem })
}

// MayBeForeign reports whether the grid could just as well be the input of a
// problem that we do not support.
func (g Grid) MayBeForeign() bool { return !g.Valid() || !g.Found.Maze.Spelling().Problem.Unasked }

func (g Grid) rows() int {
	if g.Valid() {
		return g.Found.Maze.Rows()
	}
	return g.Found.Err.Rows
}

// A List is the grids of the best rank in a message and its files. The zero value
// is an empty list. No exported method changes its receiver.
type List struct {
	Grids   []Grid
	Skipped int // how many more there were, past Max
	rank    rank

	describedCells int
}

// DescribedCells returns how many cells the list holds that its text gives only by coordinates.
func (l List) DescribedCells() int { return l.describedCells }

// Of returns a list with a maze, or with each of the cases that are joined in it. For nil it returns an empty list.
func Of(m *solver.Maze) List {
	if m == nil {
		return List{}
	}
	list := List{rank: wholeGrid}
	for _, c := range grid.Cases(m) {
		list.add(Grid{Found: solver.Found{Maze: c}})
	}
	return list
}

// Find returns the grids of a clean text. If problem is not nil, they are read as
// that problem's.
func Find(text string, problem *solver.Spelling) List { return List{}.With(text, problem) }

// With returns the list with the grids of one more text, read as by [Find].
func (l List) With(text string, problem *solver.Spelling) List {
	l.Grids = slices.Clip(l.Grids)
	var blocks blockClassifier
	for found := range solver.ScanAs(text, problem) {
		rank := rankOf(&found)
		g := Grid{Found: found, InProgram: rank == wholeGrid && blocks.isProgramAt(text, found.Offset)}
		if isTableInProgram(g, problem) {
			continue
		}
		l.raiseRank(rank)
		if rank != l.rank || rank == notAGrid {
			continue
		}
		if l.describedCells+describedCells(found.Maze) > maxDescribedCells {
			l.add(tooManyBoards(found))
			break
		}
		l.add(g)
	}
	return l
}

// isTableInProgram reports whether a grid is only a piece of a program's data,
// such as its table of directions.
func isTableInProgram(g Grid, named *solver.Spelling) bool {
	fitsNamedProblem := named != nil && g.Valid()
	return g.InProgram && g.Found.Confidence < solver.Sure && !fitsNamedProblem
}

// raiseRank empties the list if a grid of a better rank has been found.
func (l *List) raiseRank(r rank) {
	if r > l.rank {
		*l = List{rank: r}
	}
}

func (l *List) add(g Grid) {
	if len(l.Grids) == Max {
		l.Skipped++
		return
	}
	l.Grids = append(l.Grids, g)
	l.describedCells += describedCells(g.Found.Maze)
}

// describedCells returns the cells of a maze if its input gives only coordinates, and otherwise 0. The maze may be nil.
func describedCells(m *solver.Maze) int {
	if m == nil {
		return 0
	}
	if format := grid.FormatOf(m.Spelling()); format == nil || format.DrawsRows() {
		return 0
	}
	return m.Rows() * m.Cols()
}

// tooManyBoards returns the error that takes the place of a valid maze past maxDescribedCells.
func tooManyBoards(found solver.Found) Grid {
	m := found.Maze
	err := &solver.InputError{
		Cause:    grid.CauseTooManyBoards,
		Spelling: m.Spelling(),
		Rows:     m.Rows(),
		Cols:     m.Cols(),
		Want:     maxDescribedCells,
		Named:    true,
	}
	return Grid{Found: solver.Found{Err: err, Confidence: solver.Likely, Offset: found.Offset}}
}

// Empty reports whether the list has no grid.
func (l List) Empty() bool { return len(l.Grids) == 0 }

// FirstMaze returns the first valid maze, or nil.
func (l List) FirstMaze() *solver.Maze {
	for _, g := range l.Grids {
		if g.Valid() {
			return g.Found.Maze
		}
	}
	return nil
}

// OnlyInput returns the list's one valid maze or, if its mazes are all the cases of a single
// input, those joined as one. Otherwise it returns nil.
func (l List) OnlyInput() *solver.Maze {
	if len(l.Grids) == 1 {
		return l.Grids[0].Found.Maze
	}
	var cases []*solver.Maze
	for i, g := range l.Grids {
		if !g.Valid() || grid.CaseNumber(g.Found.Maze) != i+1 || l.Skipped > 0 {
			return nil
		}
		cases = append(cases, g.Found.Maze)
	}
	return grid.Join(cases...)
}

// Unprompted returns the grids that are worth answering when nobody asked. It
// leaves out a program's samples, and the grids of problems that we do not
// support or that are answered only when they are named.
func (l List) Unprompted() List {
	l.Grids = slices.DeleteFunc(slices.Clone(l.Grids), func(g Grid) bool { return !worthAnsweringUnprompted(g) })
	return l
}

func worthAnsweringUnprompted(g Grid) bool {
	if g.InProgram {
		return false
	}
	if err := g.Found.Err; err != nil {
		isOtherProblem := err.Cause == solver.UnknownProblem || err.Cause == solver.NotSupported
		return !isOtherProblem && (err.Spelling.Problem.Unasked || err.Named)
	}
	return g.Found.Maze.Spelling().Problem.Unasked || g.Found.Confidence == solver.Sure
}

// IsOverlay reports whether the first grid is one of the bot's own drawings, sent back.
func (l List) IsOverlay() bool {
	if l.Empty() || l.Grids[0].Valid() {
		return false
	}
	err := l.Grids[0].Found.Err
	marks := err.Spelling.Marks()
	overlayMarks := []byte{'^', 'v', '<', '>', marks.Crossing, marks.Cut, marks.Stand, marks.Broken}
	return len(err.Text) == 1 && slices.Contains(overlayMarks, err.Text[0])
}

// WasPostedAsMaze reports whether the first grid stands as a maze of its own, and
// is not a quoted row, a drawing or a sample in a program.
func (l List) WasPostedAsMaze() bool {
	if l.rank != wholeGrid || l.Empty() {
		return false
	}
	first := l.Grids[0]
	return (first.Valid() || l.Certainty() >= Probable) && !first.InProgram && !l.IsOverlay()
}

// Quotes reports whether the first grid is a piece of one of the other list's mazes.
func (l List) Quotes(other List) bool {
	if l.Empty() || !l.Grids[0].Valid() {
		return false
	}
	piece := l.Grids[0].Found.Maze.String()
	return slices.ContainsFunc(other.Grids, func(g Grid) bool {
		return g.Valid() && strings.Contains(g.Found.Maze.String(), piece)
	})
}

// Stream yields the grids of the best rank in a clean text, with no limit on the
// number of whole grids. It yields a whole grid at once, and holds back the lesser
// ranks until the end of the text shows that there is nothing better.
func Stream(text string, problem *solver.Spelling) iter.Seq[solver.Found] {
	return func(yield func(solver.Found) bool) {
		var heldBack List
		for found := range solver.ScanAs(text, problem) {
			rank := rankOf(&found)
			heldBack.raiseRank(rank)
			switch {
			case rank == wholeGrid:
				if !yield(found) {
					return
				}
			case rank == heldBack.rank && rank != notAGrid:
				heldBack.add(Grid{Found: found})
			}
		}
		for _, g := range heldBack.Grids {
			if !yield(g.Found) {
				return
			}
		}
	}
}
