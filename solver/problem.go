package solver

import (
	"slices"
	"strconv"
)

// A Problem is one set of rules. Its fields are read-only.
type Problem struct {
	Name             string // "fire", "ghost" or "ice"
	MinSide, MaxSide int    // the judge's bounds on rows and columns
	Success          string // printed for an escape; empty if the time is printed
	Failure          string // printed when there is no escape

	judge func(*Maze) (time int, escaped bool)
	solve func(*Maze) *Result
}

// Verdict returns what the judge expects for an outcome.
func (p *Problem) Verdict(time int, escaped bool) string {
	switch {
	case !escaped:
		return p.Failure
	case p.Success != "":
		return p.Success
	default:
		return strconv.Itoa(time)
	}
}

// Allows reports whether the judge would give a grid of this size.
func (p *Problem) Allows(rows, cols int) bool {
	return min(rows, cols) >= p.MinSide && max(rows, cols) <= p.MaxSide
}

// A Spelling is how one judge writes a problem's input. Its fields are read-only.
type Spelling struct {
	Problem       *Problem
	Judge, Number string // "BOJ", "4179"

	Symbols string // every symbol that a cell may hold
	Start   byte
	Exit    byte // 0 if the way out is the edge of the grid
	Wall    byte // stops the runner
	Hazard  byte // ends the run

	ColsFirst bool // the header gives columns, then rows
	Counted   bool // a first line gives the number of mazes

	terrain   string // the symbols that tell a grid from a word
	signature string // the letters that mark a broken grid as this problem's
}

// Header returns the header line of a grid of this size.
func (s *Spelling) Header(rows, cols int) string {
	if s.ColsFirst {
		rows, cols = cols, rows
	}
	return strconv.Itoa(rows) + " " + strconv.Itoa(cols)
}

// Input returns mazes in the judge's exact format.
func (s *Spelling) Input(mazes ...*Maze) string {
	var text []byte
	if s.Counted {
		text = append(strconv.AppendInt(text, int64(len(mazes)), 10), '\n')
	}
	for _, m := range mazes {
		text = append(append(text, s.Header(m.rows, m.cols)...), '\n')
		text = append(append(text, m.grid...), '\n')
	}
	return string(text)
}

// spellings lists each problem's usual spelling before its others.
var spellings = [...]*Spelling{&boj4179, &uva11624, &boj5427, &softeer7726, &boj20926}

// Spellings returns every spelling, each problem's usual one before its others.
func Spellings() []*Spelling { return slices.Clone(spellings[:]) }

// Lookup returns the spelling with this problem name or number, or nil.
func Lookup(name string) *Spelling {
	for _, s := range spellings {
		if name == s.Problem.Name || name == s.Number {
			return s
		}
	}
	return nil
}
