package catalog

// InFile says where something went that does not fit a message.
type InFile struct {
	Name string
	Grid bool // it is one grid, and not the rest of the reply
}

func (InFile) ID() string { return "answer.in_file" }

// FirstOnly says which of several mazes a view shows.
type FirstOnly struct{ Number int }

func (FirstOnly) ID() string { return "answer.first_only" }

// MoreMazes counts the mazes past the limit.
type MoreMazes struct {
	Skipped Count
	Limit   int
}

func (MoreMazes) ID() string { return "answer.more" }

// OneMaze refuses several mazes for a command that takes one.
type OneMaze struct {
	Command string
	Mazes   int
}

func (OneMaze) ID() string { return "answer.one_maze" }

// Notice is about a file, or about the bot itself.
type Notice struct {
	Topic, File string
	Limit       int // in bytes
	Requests    Count
}

func (n Notice) ID() string { return "notice." + n.Topic }

// Generated tells how to make a maze again.
type Generated struct{ Again string }

func (Generated) ID() string { return "gen.made" }

// Seed goes with a generated maze in a terminal.
type Seed struct {
	Seed   uint64
	Answer string
}

func (Seed) ID() string { return "gen.seed" }

// WrongSize gives the sides that a problem allows.
type WrongSize struct {
	Problem     string
	Least, Most int
}

func (WrongSize) ID() string { return "gen.size" }

// Quiz sets the task.
type Quiz struct {
	Routed bool   // the answer has a route
	Rules  string // the command that gives them
}

func (Quiz) ID() string { return "quiz.task" }

// Solvers comes before the names of those who have solved a quiz.
type Solvers struct{ Count int }

func (Solvers) ID() string { return "quiz.solvers" }

// NotRight marks a quiz's answer as wrong.
type NotRight struct{ Routed bool }

func (NotRight) ID() string { return "quiz.wrong" }

// AnswerHint names a problem's verdicts. Success is empty if it is a number.
type AnswerHint struct{ Success, Failure string }

func (AnswerHint) ID() string { return "quiz.hint" }

// Intro begins the help.
type Intro struct{ Problems int }

func (Intro) ID() string { return "help.intro" }

// Try comes before a maze to try. Solve is the command that it needs, if any.
type Try struct{ Problem, Solve string }

func (Try) ID() string { return "help.try" }

// Synopsis shows a command by examples.
type Synopsis struct {
	Verb           string
	Word, WithKind string // the command alone, and with a problem
	Answer         string // of the problem's sample maze
	Rows, Cols     int    // a size that it allows
}

func (s Synopsis) ID() string { return "synopsis." + s.Verb }

// UnknownProblem names a problem that is none of ours.
type UnknownProblem struct{ Name string }

func (UnknownProblem) ID() string { return "help.unknown_problem" }

// WhichProblem asks for a command's problem.
type WhichProblem struct{ Example string }

func (WhichProblem) ID() string { return "help.which_problem" }

// Advice answers someone whose program fails.
type Advice struct {
	Slow  bool   // by its time or its memory
	Judge string // a command line
	Page  string // where to download the program, if that is known
}

func (Advice) ID() string { return "help.advice" }
