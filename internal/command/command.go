package command

import (
	"mazebot/internal/catalog"
	"mazebot/internal/judge"
	"mazebot/solver"
)

// A Command is what a user asks for, in a sentence or by a button. The zero value
// solves a maze.
type Command struct {
	Verb    Verb
	Problem *solver.Spelling // nil if none is named

	// Answer is the one answer to check. Outputs is all the text that follows the
	// verb and the problem, or that was entered in a box, in case it lists outputs.
	Answer, Outputs string

	// These describe a maze to generate. A typed command may give only some of them.
	Size    string // "ROWSxCOLS", "max" or empty
	Seed    uint64
	HasSeed bool

	// Trap, if not 0, is the number of the problem's trap that is the maze.
	Trap int

	// Mistakes is set on the first button of a reply that names known mistakes. It has their
	// names, separated by commas, for a later question about that reply.
	Mistakes string

	// QuizLanguage is set if the maze is a quiz's. It is the language of that quiz.
	// An assignment's buttons keep its language here too.
	QuizLanguage catalog.Language
	QuizFields   QuizFields

	// Step chooses one of a problem's hints, counted from 1. A typed command leaves it 0.
	Step int

	// Language is set on a button that chooses the language of a program to judge.
	Language judge.Language

	// Choice is set on each of several buttons that offer one problem each.
	Choice Choice
}

// QuizFields are what the buttons of a quiz remember, besides its problem, its
// language and its recipe. The quizzes of earlier releases have none of them.
type QuizFields struct {
	MazeDigest string // identifies a maze that has no recipe
	Revealers  int    // how many of the last users that the quiz names only revealed its answer
	GridInFile bool   // the grid would fit the message, but is in a file to leave room for names
	Warned     bool   // the quiz was set with warnings about its input

	// Setter is set on a button that chooses a quiz's problem. It is the ID of the
	// user who asked for the quiz.
	Setter string
}

// A Choice says why a user is asked to choose a problem.
type Choice string

// The reasons for a choice. Their values are part of the IDs of buttons.
const (
	NoChoice         Choice = ""
	ChoiceForCommand Choice = "c" // the command needs a problem, and none was named
	ChoiceForMaze    Choice = "m" // the maze is valid for several problems
)

// NeedsMaze reports whether the command has nothing to do without a maze.
func (c Command) NeedsMaze() bool {
	switch {
	case c.Verb.Subject() != MazeOrProblemSubject:
		return c.Verb.Subject() == MazeSubject
	case c.Problem == nil:
		return true
	case c.Verb.definition().arguments == answerArgument:
		return c.Answer != ""
	default:
		return c.Choice == ChoiceForMaze
	}
}

// LacksProblem reports whether the verb needs a problem, and none is named.
func (c Command) LacksProblem() bool { return c.Verb.Subject() == ProblemSubject && c.Problem == nil }

// WithAnswerAsProblem reads the number in "check 4179" as a problem's, which is
// what it means when outputs follow. It returns the command with that problem and
// those outputs, or unchanged if its answer is not a problem's number.
func (c Command) WithAnswerAsProblem(outputs string) Command {
	problem := solver.Lookup(c.Answer)
	if problem != nil && c.Problem == nil {
		c.Problem = problem
		c.Answer = ""
		c.Outputs = outputs
	}
	return c
}
