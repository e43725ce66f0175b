package grid

import (
	"strings"
	"unicode"
)

// Marks are the characters that an overlay draws besides the arrows. None is one
// of the spelling's symbols in either case. A mark that the spelling does not need is 0.
type Marks struct {
	Crossing byte // a cell that the route leaves twice
	Cut      byte // where the hazard meets the runner
	Stand    byte // with no way out, where the runner can stand
	Broken   byte // a wall on the route
	Start    byte // the start, if it has no symbol of its own
	Exit     byte // the end of the route, if it has no symbol of its own
	Frontier byte // the frontier of a search, if the start's symbol cannot stand for it
}

// Marks returns the marks of the spelling's overlays.
func (s *Spelling) Marks() Marks {
	marks := Marks{Stand: s.unusedMark("o.*")}
	switch {
	case !HasRoute(s) || s.legend.first(OtherPiece) != 0:
		marks.Frontier = s.unusedMark("@!")
	case s.Start != 0 && s.Exit == s.Start:
		marks.Frontier = s.unusedMark("S@")
	}
	switch s.Problem.Family {
	case Racing:
		marks.Cut = s.unusedMark("X!")
	case Breaking:
		marks.Broken = '*'
	case Sliding, Fetching:
		marks.Crossing = '+'
	default:
	}
	switch s.Problem.Goal {
	case ToCorner:
		marks.Start = 'S'
		marks.Exit = 'E'
	case ToBorder:
		marks.Exit = 'E'
	default:
	}
	return marks
}

// unusedMark returns the first of the choices that is not one of the spelling's symbols, in either case.
func (s *Spelling) unusedMark(choices string) byte {
	return UnusedLetters(s, choices)[0]
}

// UnusedLetters returns the characters that are not among a spelling's symbols in either case.
func UnusedLetters(s *Spelling, characters string) string {
	symbols := strings.ToUpper(s.Symbols)
	return strings.Map(func(char rune) rune {
		if strings.ContainsRune(symbols, unicode.ToUpper(char)) {
			return -1
		}
		return char
	}, characters)
}
