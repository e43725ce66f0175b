package catalog

// InFile names the file that holds what did not fit the message.
type InFile struct {
	Name string
	Grid bool // the file holds one grid, and not the rest of the reply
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

// Notice tells of a file that could not be read, or of the bot's own state.
type Notice struct {
	Topic, File string
	Limit       int // in bytes
	Requests    Count
}

func (n Notice) ID() string { return "notice." + n.Topic }

// Generated tells how to make a maze again.
type Generated struct{ Again string }

func (Generated) ID() string { return "gen.made" }

// Seed gives a generated maze's seed and answer, in a terminal.
type Seed struct {
	Seed   uint64
	Answer string
}

func (Seed) ID() string { return "gen.seed" }

// WrongSize gives the sides that a problem allows.
type WrongSize struct {
	Problem     string
	Least, Most int
	Square      bool // the rows and the columns must be equal
}

func (WrongSize) ID() string { return "gen.size" }

// Quiz says what a quiz asks for, and how to answer it.
type Quiz struct {
	Routed bool   // the answer has a route
	Rules  string // the command that gives the problem's rules
}

func (Quiz) ID() string { return "quiz.task" }

// Solvers comes before the names of those who have solved a quiz.
type Solvers struct{ Count int }

func (Solvers) ID() string { return "quiz.solvers" }

// UnsolvedAlt describes the picture of a quiz's maze.
type UnsolvedAlt struct{ Title string }

func (UnsolvedAlt) ID() string { return "quiz.picture_alt" }

// NotRight marks a quiz's answer as wrong.
type NotRight struct{ Routed bool }

func (NotRight) ID() string { return "quiz.wrong" }

// AnswerHint is the placeholder in a quiz's box. It names the words that the judge
// expects. Success is empty if the answer is a number.
type AnswerHint struct{ Success, Failure string }

func (AnswerHint) ID() string { return "quiz.hint" }

// Intro begins the help.
type Intro struct{ Problems int }

func (Intro) ID() string { return "help.intro" }

// Try introduces a maze to try. Solve is the command that must come with it, if any.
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

// UnknownProblem names a problem that is none of ours, and the command that lists ours.
type UnknownProblem struct{ Name, Command string }

func (UnknownProblem) ID() string { return "help.unknown_problem" }

// WhichProblem asks for a command's problem.
type WhichProblem struct{ Example string }

func (WhichProblem) ID() string { return "help.which_problem" }

// Advice says how to judge a program in a terminal.
type Advice struct {
	Judge string // the command line that judges it in a terminal
	Page  string // where to download the terminal program, if that is known
}

func (Advice) ID() string { return "help.advice" }
