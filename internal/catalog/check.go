package catalog

// Right accepts an answer.
type Right struct {
	Answer string
	Walked bool // the answer had a route, which was checked step by step
}

func (Right) ID() string { return "check.right" }

// Wrong rejects an answer.
type Wrong struct{ Answer, Given string }

func (Wrong) ID() string { return "check.wrong" }

// Fault says why a judge rejects an output. Its fields are those of solver.Fault.
type Fault struct {
	Kind, Got, Want string
	Step            int
	At              string
}

func (f Fault) ID() string { return "fault." + f.Kind }

// WouldGive comes before a list of mistakes.
type WouldGive struct{ Mistakes int }

func (WouldGive) ID() string { return "check.would_give" }

// BothMistakes joins two mistakes that are made together.
type BothMistakes struct{ First, Second string }

func (BothMistakes) ID() string { return "check.both" }

// Fix says how to fix a mistake, or a pair of them, with a sentence for each.
type Fix struct{ Fixes string }

func (Fix) ID() string { return "check.fix" }

// OtherMistakes ends a list of mistakes with the number that it leaves out.
type OtherMistakes struct{ Unlisted int }

func (OtherMistakes) ID() string { return "check.others" }

// Score sums up the outputs for the traps.
type Score struct {
	Right, Traps int
	Problem      string
}

func (Score) ID() string { return "check.score" }

// FailedTrap says what a trap tests. If the output is simply another answer, it gives both.
type FailedTrap struct {
	Number               int
	Tests, Answer, Given string
}

func (FailedTrap) ID() string { return "check.failed_trap" }

// OutputCount refuses a wrong number of outputs.
type OutputCount struct {
	Traps, Outputs int
	OrMore         bool
}

func (OutputCount) ID() string { return "check.output_count" }

// OutputsField labels the field in which to enter the outputs for the traps.
type OutputsField struct{ Traps int }

func (OutputsField) ID() string { return "traps.field" }

// Traps introduces a problem's traps.
type Traps struct {
	Count          int
	Problem, Check string // Check is the command that takes their outputs
	OneCaseEach    bool   // the problem's inputs can hold several cases, but no trap does
}

func (Traps) ID() string { return "traps.title" }

// Trap is the caption of one trap: what it tests, and its answer.
type Trap struct {
	Number        int
	Tests, Output string
}

func (Trap) ID() string { return "traps.item" }
