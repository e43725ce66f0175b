package grid

import (
	"math"
	"slices"
	"strings"
)

// A Role is what a symbol stands for.
type Role uint8

// The roles.
const (
	NoRole Role = iota // not a symbol of the spelling
	Floor
	Wall // stops the runner
	Start
	Exit
	Hazard // ends the run
	Cost   // floor that costs its digit
	Lever  // must be visited before the exit
	Key    // opens the door that is its capital letter
	Door
	Filled     // belongs to a region
	OtherPiece // moves along with the runner
)

// A Symbol is a character that a cell may hold, and how many cells may hold it.
type Symbol struct {
	Char        byte
	Role        Role
	Least, Most int
}

// Many is the Most of a symbol that has no bound.
const Many = math.MaxInt

// One declares a symbol that a grid holds exactly once.
func One(char byte, role Role) []Symbol { return []Symbol{{char, role, 1, 1}} }

// Ends declares a symbol that a grid holds exactly twice: the first in reading
// order is the start, and the other is the exit.
func Ends(char byte) []Symbol { return []Symbol{{char, Start, 2, 2}} }

// Some declares a symbol that a grid holds at least once.
func Some(char byte, role Role) []Symbol { return []Symbol{{char, role, 1, Many}} }

// AtMostOne declares a symbol that a grid holds once or not at all.
func AtMostOne(char byte, role Role) []Symbol { return []Symbol{{char, role, 0, 1}} }

// Any declares symbols that a grid may hold any number of times.
func Any(chars string, role Role) (symbols []Symbol) {
	for _, char := range []byte(chars) {
		symbols = append(symbols, Symbol{char, role, 0, Many})
	}
	return symbols
}

// A legend is the symbols of a spelling, with an index from character to role.
type legend struct {
	symbols []Symbol
	roles   [256]Role
}

// Legend returns the symbols that a cell may hold.
func (s *Spelling) Legend() []Symbol { return slices.Clone(s.legend.symbols) }

// Role returns what a character stands for.
func (s *Spelling) Role(char byte) Role { return s.legend.roles[char] }

// KeepsCase reports whether a small letter means something other than its capital.
func (s *Spelling) KeepsCase() bool { return s.Symbols != strings.ToUpper(s.Symbols) }

// first returns the first symbol that has one of the roles, or 0.
func (l *legend) first(roles ...Role) byte {
	for _, symbol := range l.symbols {
		if slices.Contains(roles, symbol.Role) {
			return symbol.Char
		}
	}
	return 0
}

// FirstSymbol returns the first of a spelling's symbols that has a role, or 0.
func FirstSymbol(s *Spelling, role Role) byte { return s.legend.first(role) }
