package grid

// A Problem is one set of rules. Its fields are read-only.
type Problem struct {
	Name             string // such as "fire"
	MinSide, MaxSide int    // the bounds on rows and columns in its usual spelling
	Success          string // printed for an escape; empty if the time is printed
	Failure          string // printed when there is no escape; empty if there is always an answer
	Routed           bool   // Success is followed by the route's length and its letters

	Family  Family
	Goal    Goal
	Counts  Measure
	Lesson  int  // its place in the course, counted from 1; adding a problem may change it
	Unasked bool // its symbols identify it, so its grids are answered even if nobody asks

	rules Rules
}

// Rules are the searches that decide a problem.
type Rules struct {
	Solve func(*Board) *Solution
	Judge func(*Board) (time int, escaped bool)          // optional: a faster way to the verdict alone
	Route func(*Board) (route []Direction, escaped bool) // optional: a faster way to the route that Solve finds
}

// Define returns a problem with its rules.
func Define(p Problem, rules Rules) *Problem {
	p.rules = rules
	return &p
}

// RulesOf returns a problem's rules.
func RulesOf(p *Problem) Rules { return p.rules }

// A Family is a group of problems whose results are explained in the same way.
type Family string

// The families, with the fields of [Result] that each sets.
const (
	Walking  Family = "walk"  // only walls are in the way
	Racing   Family = "race"  // a hazard spreads: Gate, Cut, Threat
	Breaking Family = "break" // walls give way: Broken, Allowed, Needed
	Fetching Family = "fetch" // something must be picked up first: Legs, Held, Locked
	Sliding  Family = "slide" // a move goes on until it is stopped: Slides, Passed

	Spreading Family = "spread"  // there is no route: something spreads from every start at once
	Counting  Family = "regions" // there is no route: the answer counts regions
)

// A Goal is where a route must end.
type Goal int

// The goals.
const (
	ToExit   Goal = iota // on a cell that holds the exit's symbol
	ToCorner             // on the bottom right cell, from the top left
	ToBorder             // on any cell at the edge of the grid
	OffGrid              // one step beyond the edge
	NoGoal               // the problem has no route
)

// HasRoute reports whether a spelling's problem is to find a route.
func HasRoute(s *Spelling) bool { return s.Problem.Goal != NoGoal }

// A Measure is what a problem's answer counts.
type Measure int

// The measures.
const (
	CountsSteps  Measure = iota
	CountsCells          // on the route, both ends included
	CountsWalls          // that the route breaks
	CountsCost           // of the cells entered
	CountsSlides         // each counts 1, whatever its length
	CountsTurns          // between slides, which may stop anywhere
)

// Allows reports whether the judge of its usual spelling would give a grid of this size.
func (p *Problem) Allows(rows, cols int) bool {
	return min(rows, cols) >= p.MinSide && max(rows, cols) <= p.MaxSide
}
