package catalog

// The messages here describe a problem, or the answer to one of its mazes. One whose
// ID has no table, such as "escaped", is for [Terms.Say], which finds the problem's
// own wording. A cell is passed as text: "(4, 6)".

// Race says how the runner fares against a spreading hazard.
type Race struct {
	*Terms
	TooLate bool
	At      string // the exit
	Gate    string // the cell beside the exit, if the race is decided there
	Threat  string // the cell that the hazard comes from

	RunnerTime, HazardTime Count // at the gate, or else at the exit; -1 is never
	Time                   Count // of the whole escape
}

func (m Race) ID() string {
	if m.TooLate {
		return "too_late"
	}
	return "escaped"
}

// Walk describes a route with only walls in the way.
type Walk struct {
	*Terms
	At           string // the exit
	Steps, Cells Count
}

func (Walk) ID() string { return "escaped" }

// BrokenWalls describes a route that may go through walls.
type BrokenWalls struct {
	*Terms
	Cells    Count  // on the route
	Count    Count  // of walls broken
	Allowed  Count  // how many may be broken; 0 for any number
	Walls    string // the first few that are broken
	Unlisted Count  // how many more there are
}

func (BrokenWalls) ID() string { return "escaped" }

// Journey describes a route part by part: by its slides, or by its legs.
type Journey struct {
	Moves Count
	Time  Count  // the answer, in the problem's own measure
	Parts string // a list of [Slide] or [Leg] phrases
}

func (Journey) ID() string { return "escaped" }

// Direct describes a route that picks nothing up, in a problem that has things to pick up.
type Direct struct {
	At    string // the exit
	Steps Count
}

func (Direct) ID() string { return "direct" }

// Slide describes one slide of a route.
type Slide struct {
	CountsCost  bool
	Direction   string
	Cells, Cost int
}

func (Slide) ID() string { return "slide" }

// MoreSlides sums up the slides that are not listed.
type MoreSlides struct {
	CountsCost  bool
	Count, Cost int
}

func (MoreSlides) ID() string { return "more_slides" }

// Leg describes the part of a route that leads to a key, a lever or the exit.
type Leg struct {
	Steps    Count
	Noun, At string // what the leg leads to, and where that is
	Symbol   Word
}

func (Leg) ID() string { return "leg" }

// NoWay says why no exit can be reached. Each family of problems uses its own fields.
type NoWay struct {
	*Terms
	Needed, Allowed Count // the walls that a route would have to break, and may break
	Held, Locked    Word  // the keys within reach, and the doors that have none
	ReachesFloor    bool  // some cell has the Stand mark
	Passed          bool  // a slide passes over the exit without stopping
}

func (NoWay) ID() string { return "no_way" }

// PrintedRoute quotes the output for a judge that asks for the route.
type PrintedRoute struct {
	Verdict, Letters string
	Steps            int
	Cut              bool // Letters is only the route's beginning
}

func (PrintedRoute) ID() string { return "answer.route" }

// Size gives the size of a grid. Layers is 0 unless its problem has layers.
type Size struct{ Rows, Cols, Layers Count }

func (Size) ID() string { return "answer.size" }

// InputFormat describes a problem's input. Its fields are those of a solver.Spelling.
type InputFormat struct {
	Counted, ColsFirst     bool
	Numbers, Strings       bool // the grid is a function's argument, with rows of that type
	MinSide, MaxSide, MaxK int
	MinCells               int
	Solvable               bool
}

func (InputFormat) ID() string { return "rules.input" }

// Example says what the judge expects for the example input below it.
type Example struct {
	Output    string
	OneOfMany bool // other routes are right too
}

func (Example) ID() string { return "rules.example" }

// JudgeLimits gives a problem's time and memory limits.
type JudgeLimits struct {
	Seconds  float64
	MemoryMB int
	Assumed  bool // the judge does not publish them
}

func (JudgeLimits) ID() string { return "rules.limits" }

// OtherSpellings names the other judges' versions of a problem.
type OtherSpellings struct{ Sources string }

func (OtherSpellings) ID() string { return "rules.others" }

// A Lesson is one unit in the list of problems: a technique, and the problems that teach it.
type Lesson struct {
	Number              int
	Technique, Problems string
}

func (Lesson) ID() string { return "problems.lesson" }

// CourseHint ends the list of problems with two commands to try.
type CourseHint struct{ Rules, Generate string }

func (CourseHint) ID() string { return "problems.hint" }
