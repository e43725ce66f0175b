package catalog

// A message whose ID names no table is said by [Terms.Say]. Cells come written out: "(4, 6)".

// A Race is how the runner fares against a spreading hazard.
type Race struct {
	*Terms
	TooLate bool
	At      string // the exit
	Gate    string // the cell beside it, if that is where the race is decided
	Threat  string // where the hazard comes from

	RunnerTime, HazardTime Count // at the gate, or else at the exit; -1 is never
	Time                   Count // of the whole escape
}

func (m Race) ID() string {
	if m.TooLate {
		return "too_late"
	}
	return "escaped"
}

// A Walk is an escape with only walls in the way.
type Walk struct {
	*Terms
	At           string
	Steps, Cells Count
}

func (Walk) ID() string { return "escaped" }

// A Breach is an escape that may go through walls.
type Breach struct {
	*Terms
	Cells, Count, Allowed Count  // Allowed is 0 for any number
	Walls                 string // the first few
	Unlisted              Count
}

func (Breach) ID() string { return "escaped" }

// A Journey is an escape that is told part by part: its slides, or its legs.
type Journey struct {
	Moves Count
	Time  Count // the answer, in the problem's measure
	Parts string
}

func (Journey) ID() string { return "escaped" }

// Direct is an escape that picks nothing up, where it might have.
type Direct struct {
	At    string
	Steps Count
}

func (Direct) ID() string { return "direct" }

// A Slide is one part of a journey on ice.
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

// A Leg is one part of a journey that picks things up.
type Leg struct {
	Steps    Count
	Noun, At string // of what ends it
	Symbol   Word
}

func (Leg) ID() string { return "leg" }

// A LegCaption stands over the drawing of one leg.
type LegCaption struct {
	Number   int
	From, To Word
	Steps    Count
}

func (LegCaption) ID() string { return "leg_caption" }

// NoWay proves that no exit can be reached, with whatever the family has to show.
type NoWay struct {
	*Terms
	Needed, Allowed Count // walls
	Held, Locked    Word  // keys within reach, and doors without one
	Passed          bool  // a slide goes over the exit
}

func (NoWay) ID() string { return "no_way" }

// A PrintedRoute is the output of a judge that asks for the route.
type PrintedRoute struct {
	Verdict, Letters string
	Steps            int
	Cut              bool // Letters is only the beginning
}

func (PrintedRoute) ID() string { return "answer.route" }

// Size is a grid's.
type Size struct{ Rows, Cols Count }

func (Size) ID() string { return "answer.size" }

// InputFormat introduces an example of a problem's input.
type InputFormat struct {
	Counted, ColsFirst     bool
	Numbers, Strings       bool // the grid is a function's argument, with such rows
	MinSide, MaxSide, MaxK int
	MinCells               int
	Solvable               bool
}

func (InputFormat) ID() string { return "rules.input" }

// An Example says what the judge expects for the input below it.
type Example struct {
	Output    string
	OneOfMany bool // other routes are right too
}

func (Example) ID() string { return "rules.example" }

// JudgeLimits are a problem's time and memory limits.
type JudgeLimits struct {
	Seconds  float64
	MemoryMB int
	Assumed  bool
}

func (JudgeLimits) ID() string { return "rules.limits" }

// OtherSpellings names the other judges' versions of a problem.
type OtherSpellings struct{ Sources string }

func (OtherSpellings) ID() string { return "rules.others" }

// A Lesson is a line in the list of problems.
type Lesson struct {
	Number                   int
	Name, Sources, Technique string
}

func (Lesson) ID() string { return "problems.lesson" }

// CourseHint ends that list with commands to try.
type CourseHint struct{ Rules, Generate string }

func (CourseHint) ID() string { return "problems.hint" }
