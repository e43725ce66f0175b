package read

import (
	"iter"
	"math/bits"
	"slices"
	"unicode"

	"mazebot/internal/grid"
	"mazebot/solver/internal/problems"
)

// spellings lists the spellings that are recognised by their symbols. Those that
// declare a format are recognised only by name, and are read by a [formatReader].
var spellings = slices.DeleteFunc(problems.Spellings(), hasFormat)

func hasFormat(s *grid.Spelling) bool { return grid.FormatOf(s) != nil }

// A spellingSet is a bit set in which bit i stands for spellings[i].
type spellingSet uint32

// The sets of spellings that the reader treats specially.
var (
	allSpellings     = spellingsWhere(func(*grid.Spelling) bool { return true })
	withCountLine    = spellingsWhere(func(s *grid.Spelling) bool { return s.Counted })
	withK            = spellingsWhere(func(s *grid.Spelling) bool { return s.MaxK != 0 })
	passedAsArgument = spellingsWhere(func(s *grid.Spelling) bool { return s.Argument != grid.NoArgument })

	// distinctive spellings have symbols that identify their problem, so the bot
	// answers their grids without being asked.
	distinctive = spellingsWhere(func(s *grid.Spelling) bool { return s.Problem.Unasked })

	// cornerToCorner spellings have no start symbol: their grids are only 0 and 1.
	cornerToCorner = spellingsWhere(func(s *grid.Spelling) bool { return s.Corner != 0 })

	// withDigitStart spellings mark the start with a digit. Many numbers contain
	// that digit, so finding it is no evidence of a maze.
	withDigitStart = spellingsWhere(func(s *grid.Spelling) bool { return unicode.IsDigit(rune(s.Start)) })
)

// spellingsWhere returns the set of the spellings that satisfy a condition.
func spellingsWhere(condition func(*grid.Spelling) bool) spellingSet {
	var set spellingSet
	for i, spelling := range spellings {
		if condition(spelling) {
			set |= 1 << i
		}
	}
	return set
}

// all yields the spellings of the set in order, each with the set that holds only it.
func (s spellingSet) all() iter.Seq2[spellingSet, *grid.Spelling] {
	return func(yield func(spellingSet, *grid.Spelling) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.onlyFirst(), rest.first()) {
				return
			}
		}
	}
}

// list returns the spellings of the set, as an [InputError] holds them.
func (s spellingSet) list() *[]*grid.Spelling {
	var list []*grid.Spelling
	for _, spelling := range s.all() {
		list = append(list, spelling)
	}
	return &list
}

// first returns the first spelling of the set, which must not be empty.
func (s spellingSet) first() *grid.Spelling { return spellings[bits.TrailingZeros32(uint32(s))] }

// onlyFirst returns the set without any spelling but its first.
func (s spellingSet) onlyFirst() spellingSet { return s & -s }

// overlaps reports whether the two sets share a spelling.
func (s spellingSet) overlaps(other spellingSet) bool { return s&other != 0 }

// prefer returns the intersection of the two sets or, if that is empty, s unchanged.
func (s spellingSet) prefer(other spellingSet) spellingSet {
	if s.overlaps(other) {
		return s & other
	}
	return s
}

// orComplement returns the set if keep is true, and otherwise its complement.
func (s spellingSet) orComplement(keep bool) spellingSet {
	if keep {
		return s
	}
	return ^s
}
