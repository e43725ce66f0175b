package catalog

// The messages here are about source code that is judged in chat.

// CodeUsage says how to have code judged.
type CodeUsage struct {
	Command  string // an example of the command
	Unfenced bool   // the message has code, but not in a code block
}

func (CodeUsage) ID() string { return "code.usage" }

// SeveralPrograms refuses a message with more than one program.
type SeveralPrograms struct{ Count int }

func (SeveralPrograms) ID() string { return "code.several" }

// CodeTooLarge refuses a program that is over the limit.
type CodeTooLarge struct{ Kilobytes int }

func (CodeTooLarge) ID() string { return "code.too_large" }

// WhichProblemForCode asks which problem a program solves.
type WhichProblemForCode struct {
	Example    string // a command that names a problem
	HasButtons bool
}

func (WhichProblemForCode) ID() string { return "code.which_problem" }

// WhichLanguage asks which language a program is in.
type WhichLanguage struct{ HasButtons bool }

func (WhichLanguage) ID() string { return "code.which_language" }

// Waiting says that a program waits for a runner, or is being judged.
type Waiting struct {
	Place   int // in the queue; 0 if a runner has the program
	Minutes int // the longest that the verdict can take
}

func (Waiting) ID() string { return "code.waiting" }

// NotJudged says why there is no verdict.
type NotJudged struct {
	Reason   string // a key of the [not_judged] table
	Language string
}

func (n NotJudged) ID() string { return "not_judged." + n.Reason }

// TryTraps offers the traps in place of a verdict.
type TryTraps struct{ Command string }

func (TryTraps) ID() string { return "code.try_traps" }

// ChatLimits gives the limits under which a program ran.
type ChatLimits struct{ Time, Memory string }

func (ChatLimits) ID() string { return "code.limits" }

// ChatSibling says that a program seems to solve another judge's version of its problem.
type ChatSibling struct{ Title, Asked, Number string }

func (ChatSibling) ID() string { return "code.sibling" }

// InputInFile names the file that holds a failing input.
type InputInFile struct {
	Name       string
	Rows, Cols int
}

func (InputInFile) ID() string { return "code.input_in_file" }
