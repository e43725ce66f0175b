package mazes

import (
	"slices"

	"mazebot/solver"
)

// A rank orders what the reader finds by how surely it was meant as a maze.
type rank int

const (
	notAGrid  rank = iota
	faintGrid      // it may only be a word or a number
	inlineRow      // it stands in inline code, and may only quote a row of another grid
	wholeGrid
)

func rankOf(found *solver.Found) rank {
	switch {
	case found.Confidence > solver.Faint && found.Inline:
		return inlineRow
	case found.Confidence > solver.Faint:
		return wholeGrid
	case found.Err != nil && found.Err.Rows == 1: // many words read as a broken grid of one row
		return notAGrid
	default:
		return faintGrid
	}
}

// A Certainty is how sure we are that a message holds a maze of its own.
type Certainty int

// The degrees of certainty, from the least to the greatest.
const (
	// None means that the message holds nothing like a maze.
	None Certainty = iota
	// SingleRow means one row, valid or not, which may be quoted from another message.
	SingleRow
	// Probable means a grid of several rows, valid or not.
	Probable
	// Certain means one of our mazes, or a near miss. It is enough to speak unprompted.
	Certain
)

// Certainty returns how sure we are that the list holds a maze.
func (l List) Certainty() Certainty {
	if l.Empty() {
		return None
	}
	isSure := func(g Grid) bool { return g.Found.Confidence == solver.Sure && !g.InProgram }
	first := l.Grids[0]
	switch {
	case l.rank == wholeGrid && slices.ContainsFunc(l.Grids, isSure):
		return Certain
	case l.rank == faintGrid && !first.Valid():
		return None
	case first.rows() > 1:
		return Probable
	default:
		return SingleRow
	}
}

// HasMaze reports whether the list holds a maze of its own, valid or not, so that
// there is no need to look for one elsewhere.
func (l List) HasMaze() bool { return l.Certainty() >= Probable }
