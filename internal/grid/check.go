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

// maxQuotedBytes is the most of an output that a [Fault] holds.
const maxQuotedBytes = 80

// Check returns nil if a judge would accept an output for the mazes of one input.
// It compares tokens. A printed route is walked instead, since many routes are right.
func Check(output string, mazes ...*Maze) *Fault {
	pull, stop := iter.Pull(strings.FieldsSeq(output))
	defer stop()
	nextToken := func() string {
		token, _ := pull()
		return token
	}
	for i, m := range mazes {
		if len(mazes) > 1 {
			m = Numbered(m, i+1)
		}
		isLast := i == len(mazes)-1
		var fault *Fault
		if m.problem().Routed {
			fault = m.checkRouted(nextToken)
		} else {
			fault = checkTokens(strings.Fields(m.Output()), nextToken, isLast && m.hasOutputOfAnyLength())
		}
		if fault == nil && isLast {
			if token := nextToken(); token != "" {
				fault = &Fault{Kind: SurplusOutput, Got: token}
			}
		}
		if fault != nil {
			fault.Maze = i
			fault.Got = strings.ToValidUTF8(fault.Got[:min(len(fault.Got), maxQuotedBytes)], "\uFFFD")
			return fault
		}
	}
	return nil
}

func (m *Maze) hasOutputOfAnyLength() bool {
	f := FormatOf(m.Spelling())
	return f != nil && f.CountsItems
}

// checkTokens compares the next tokens of an output with those that are wanted.
// nextToken returns "" at the end. If takesAll is set, further tokens belong to the same answer.
func checkTokens(wanted []string, nextToken func() string, takesAll bool) *Fault {
	limit := len(wanted)
	if takesAll {
		limit += maxQuotedBytes
	}
	var tokens []string
	for len(tokens) < limit {
		token := nextToken()
		if token == "" {
			break
		}
		tokens = append(tokens, token)
	}

	got, want := strings.Join(tokens, " "), strings.Join(wanted, " ")
	fault := &Fault{Got: got, Want: want}
	switch {
	case got == want:
		return nil
	case got == "":
		fault.Kind = MissingOutput
	case strings.EqualFold(got, want):
		fault.Kind = Misspelt
	default:
		fault.Kind = WrongAnswer
	}
	if len(want) > maxQuotedBytes {
		fault.Want = want[:strings.LastIndexByte(want[:maxQuotedBytes], ' ')] + " …"
	}
	return fault
}

// checkRouted checks one maze's part of an output that has a verdict, a length and a route.
func (m *Maze) checkRouted(nextToken func() string) *Fault {
	verdict := m.Judge()
	fault := checkTokens([]string{verdict}, nextToken, false)
	if fault != nil || verdict == m.problem().Failure {
		return fault
	}

	length := nextToken()
	var route string
	if length != "0" {
		route = nextToken()
		if route == "" {
			return &Fault{Kind: NoRoute}
		}
	}
	r := m.Solve()
	if fault := r.checkRoute(route); fault != nil {
		return fault
	}
	return r.checkLength(length, len(route))
}

// checkRoute walks a printed route, and returns the first rule that it breaks.
func (r *Result) checkRoute(route string) *Fault {
	b := &r.Maze.board
	offsets := b.Offsets()
	at := b.Start()
	for i, letter := range route {
		step := i + 1
		d := strings.IndexRune(Letters, letter)
		if d < 0 {
			return &Fault{Kind: BadMove, Step: step, Got: string(letter)}
		}
		if !b.Inside(at + offsets[d]) {
			return &Fault{Kind: LeavesGrid, Step: step, At: b.Cell(at)}
		}
		at += offsets[d]
		if b.Cells[at] == b.Spelling.Wall {
			return &Fault{Kind: HitsWall, Step: step, At: b.Cell(at)}
		}
		if hazard := r.trace.Hazard.At(at); hazard != Never && hazard <= step {
			return &Fault{Kind: Caught, Step: step, At: b.Cell(at)}
		}
	}
	if !slices.Contains(slices.Collect(b.Exits()), at) {
		return &Fault{Kind: EndsElsewhere, At: b.Cell(at)}
	}
	return nil
}

// checkLength checks the length that was printed before a route of so many steps.
// The route must be a shortest one, except in a race, where any safe route is right.
func (r *Result) checkLength(printed string, steps int) *Fault {
	got := strconv.Itoa(steps)
	maxSteps := r.Maze.Rows() * r.Maze.Cols()
	switch {
	case printed != got:
		return &Fault{Kind: WrongLength, Got: printed, Want: got}
	case !r.Spreads() && steps > r.Steps():
		return &Fault{Kind: NotShortest, Got: got, Want: strconv.Itoa(r.Steps())}
	case steps > maxSteps:
		return &Fault{Kind: TooLong, Got: got, Want: strconv.Itoa(maxSteps)}
	default:
		return nil
	}
}
