package grid

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A FaultKind is a reason to reject a program's output.
type FaultKind string

// The kinds, with the fields of [Fault] that each sets.
const (
	WrongAnswer   FaultKind = "wrong_answer"   // Got, Want
	Misspelt      FaultKind = "misspelt"       // Got, Want: they differ only in case
	MissingOutput FaultKind = "missing_output" // Want
	SurplusOutput FaultKind = "surplus_output" // Got: the first token too many
	NoRoute       FaultKind = "no_route"       // the verdict is right, but its length or its route is missing
	WrongLength   FaultKind = "wrong_length"   // Got: the length printed; Want: that of the route printed
	BadMove       FaultKind = "bad_move"       // Step, Got: a letter that is no direction
	HitsWall      FaultKind = "hits_wall"      // Step, At: the wall
	LeavesGrid    FaultKind = "leaves_grid"    // Step, At: the last cell on the grid
	Caught        FaultKind = "caught"         // Step, At
	EndsElsewhere FaultKind = "ends_elsewhere" // At
	NotShortest   FaultKind = "not_shortest"   // Got, Want: lengths
	TooLong       FaultKind = "too_long"       // Got, Want: its length and the most allowed
)

// A Fault is the first thing wrong with a program's output.
type Fault struct {
	Kind      FaultKind
	Maze      int    // the index of the maze that it concerns
	Got, Want string // Got is the start of the program's own text: not safe to print as it is
	Step      int    // counted from 1
	At        Cell
}

const maxGot = 80 // bytes

// Check returns nil if a judge would accept an output for the mazes of one input.
// It compares tokens, and walks a route, since many are right.
func Check(output string, mazes ...*Maze) *Fault {
	pull, stop := iter.Pull(strings.FieldsSeq(output))
	defer stop()
	next := func() string { token, _ := pull(); return token }
	for i, m := range mazes {
		f := m.check(next)
		if f == nil && i == len(mazes)-1 {
			if token := next(); token != "" {
				f = &Fault{Kind: SurplusOutput, Got: token}
			}
		}
		if f != nil {
			f.Maze, f.Got = i, strings.ToValidUTF8(f.Got[:min(len(f.Got), maxGot)], "\uFFFD")
			return f
		}
	}
	return nil
}

func (m *Maze) check(next func() string) *Fault {
	switch got, want := next(), m.Judge(); {
	case got == "":
		return &Fault{Kind: MissingOutput, Want: want}
	case !strings.EqualFold(got, want):
		return &Fault{Kind: WrongAnswer, Got: got, Want: want}
	case got != want:
		return &Fault{Kind: Misspelt, Got: got, Want: want}
	case !m.problem().Routed || want == m.problem().Failure:
		return nil
	}
	length, route := next(), ""
	if length != "0" {
		if route = next(); route == "" {
			return &Fault{Kind: NoRoute}
		}
	}
	r := m.Solve()
	if f := r.walk(route); f != nil {
		return f
	}
	return r.checkLength(length, len(route))
}

// walk follows a printed route, under the rules by which r was found.
func (r *Result) walk(route string) *Fault {
	b := &r.Maze.board
	at, offsets := b.Start(), b.Offsets()
	for i, letter := range route {
		d := strings.IndexRune(Letters, letter)
		if d < 0 {
			return &Fault{Kind: BadMove, Step: i + 1, Got: string(letter)}
		}
		if !b.Inside(at + offsets[d]) {
			return &Fault{Kind: LeavesGrid, Step: i + 1, At: b.Cell(at)}
		}
		if at += offsets[d]; b.Cells[at] == b.Spelling.Wall {
			return &Fault{Kind: HitsWall, Step: i + 1, At: b.Cell(at)}
		}
		if hazard := r.trail.Hazard.At(at); hazard != Never && hazard <= i+1 {
			return &Fault{Kind: Caught, Step: i + 1, At: b.Cell(at)}
		}
	}
	if !slices.Contains(slices.Collect(b.Exits()), at) {
		return &Fault{Kind: EndsElsewhere, At: b.Cell(at)}
	}
	return nil
}

// checkLength holds a route to being shortest, except in a race, where any safe one will do.
func (r *Result) checkLength(printed string, steps int) *Fault {
	got, most := strconv.Itoa(steps), r.Maze.Rows()*r.Maze.Cols()
	switch {
	case printed != got:
		return &Fault{Kind: WrongLength, Got: printed, Want: got}
	case !r.Spreads() && steps > r.Steps():
		return &Fault{Kind: NotShortest, Got: got, Want: strconv.Itoa(r.Steps())}
	case steps > most:
		return &Fault{Kind: TooLong, Got: got, Want: strconv.Itoa(most)}
	default:
		return nil
	}
}
