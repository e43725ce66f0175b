package command

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// A Verb says what a command does. Its value is its English word. That word is
// also part of the IDs of buttons in old messages, so it must never change.
type Verb string

// The verbs.
const (
	NoVerb   Verb = "" // a maze with no command is solved
	Solve    Verb = "solve"
	Steps    Verb = "steps"
	Times    Verb = "times"
	Picture  Verb = "picture"
	Animate  Verb = "animate"
	Check    Verb = "check"
	Judge    Verb = "judge"
	Traps    Verb = "traps"
	Generate Verb = "gen"
	Quiz     Verb = "quiz"
	Rules    Verb = "rules"
	Hint     Verb = "hint"
	Assign   Verb = "assign"
	Problems Verb = "problems"
	Help     Verb = "help"

	CloseQuiz    Verb = "close"
	AnswerQuiz   Verb = "answer"
	RevealQuiz   Verb = "reveal"
	CheckOutputs Verb = "outputs"
	Submit       Verb = "submit"
	Download     Verb = "download"
)

// definitions is the table of verbs, in the order in which the help lists them.
// Each verb also has a handler in package respond and, if it can be typed, entries
// in the catalog's [synonyms] and [synopsis] tables.
var definitions = []definition{
	{verb: Solve, korean: "풀이", subject: MazeSubject, priority: -2},
	{verb: Steps, korean: "단계", subject: MazeSubject},
	{verb: Times, korean: "시간", subject: MazeSubject, slowToDraw: true},
	{verb: Picture, korean: "그림", subject: MazeSubject, costly: true},
	{verb: Animate, korean: "움짤", subject: MazeSubject, costly: true, slowToDraw: true},
	{verb: Check, korean: "확인", subject: MazeOrProblemSubject, arguments: answerArgument, priority: -1},
	{verb: Judge, korean: "채점", subject: MazeOrProblemSubject, arguments: answerArgument, needsRunner: true, boxTakesText: true},
	{verb: Traps, korean: "반례", subject: ProblemSubject},
	{verb: Generate, korean: "생성", subject: ProblemSubject, arguments: sizeAndSeed, priority: -1, costly: true},
	{verb: Quiz, korean: "퀴즈", subject: MazeOrProblemSubject, arguments: sizeAndSeed, priority: 1, costly: true},
	{verb: CloseQuiz, korean: "마감", subject: MazeSubject, priority: -4, aboutQuiz: true},
	{verb: Assign, korean: "과제", priority: -5, needsRunner: true},
	{verb: Rules, korean: "규칙", subject: ProblemSubject},
	{verb: Hint, korean: "힌트", subject: ProblemSubject, priority: 2},
	{verb: Problems, korean: "목록", priority: -2},
	{verb: Help, korean: "도움말", priority: -3},

	// These have no word: a button, a box or a follow-up gives them.
	{verb: AnswerQuiz, subject: MazeSubject, aboutQuiz: true, keepsRecord: true, boxTakesText: true},
	{verb: RevealQuiz, subject: MazeSubject, aboutQuiz: true, keepsRecord: true},
	{verb: Submit, subject: ProblemSubject, keepsRecord: true, needsRunner: true, boxTakesText: true},
	{verb: Download},
	{verb: CheckOutputs, subject: ProblemSubject, boxTakesText: true},
}

// A definition is a row of the table of verbs.
type definition struct {
	verb      Verb
	korean    string // the Korean word; empty if the verb cannot be typed
	subject   Subject
	arguments arguments

	// priority chooses between two verbs in one sentence. The higher one is meant,
	// as in "generate a quiz" and "check the steps".
	priority int

	costly       bool // it draws or generates something, so it waits in the queue for slow work
	slowToDraw   bool // its view may take a third of a second even for a small maze, so it needs a CPU slot for heavy work
	aboutQuiz    bool // its maze must be a quiz's, reached through the quiz's message
	keepsRecord  bool // its button is on a message that is its own record; see package record
	boxTakesText bool // what is entered in its box is a program or its output, and no maze
	needsRunner  bool // it works only where the host has a runner for users' code
}

// A Subject is what a verb works on.
type Subject int

// The subjects.
const (
	NoSubject            Subject = iota
	MazeSubject                  // a maze, and perhaps the problem to read it as
	ProblemSubject               // a problem
	MazeOrProblemSubject         // a maze if there is one, and otherwise a problem
)

// arguments are the values that a verb takes from its sentence, besides a problem.
type arguments int

const (
	noArguments    arguments = iota
	answerArgument           // an answer, or a program's outputs
	sizeAndSeed              // of a maze to generate
)

// definition returns the verb's row of the table. NoVerb has no row: it takes a
// maze, and cannot be typed.
func (v Verb) definition() definition {
	for _, d := range definitions {
		if d.verb == v {
			return d
		}
	}
	return definition{subject: MazeSubject}
}

// Verbs returns every verb but NoVerb, in the order of the table.
func Verbs() []Verb {
	verbs := make([]Verb, len(definitions))
	for i, d := range definitions {
		verbs[i] = d.verb
	}
	return verbs
}

// LookupVerb returns the verb with an English or a Korean word, or NoVerb.
func LookupVerb(word string) Verb {
	for _, d := range definitions {
		if strings.EqualFold(word, string(d.verb)) || word != "" && word == d.korean {
			return d.verb
		}
	}
	return NoVerb
}

// Subject returns what the verb works on.
func (v Verb) Subject() Subject { return v.definition().subject }

// TakesMaze reports whether the verb has a use for a maze.
func (v Verb) TakesMaze() bool {
	return v.Subject() == MazeSubject || v.Subject() == MazeOrProblemSubject
}

// CanBeTyped reports whether the verb has a word, and is not only for buttons.
func (v Verb) CanBeTyped() bool { return v.definition().korean != "" }

// ShowsAnswer reports whether the verb is one that anybody can type to see a
// maze's answer. A maze with no verb shows it too.
func (v Verb) ShowsAnswer() bool {
	return v == NoVerb || v.Subject() == MazeSubject && v.CanBeTyped() && !v.IsAboutQuiz()
}

// IsAboutQuiz reports whether the verb works on a quiz that has been set.
func (v Verb) IsAboutQuiz() bool { return v.definition().aboutQuiz }

// KeepsRecord reports whether the verb's button is on a message that is its own record.
func (v Verb) KeepsRecord() bool { return v.definition().keepsRecord }

// Costly reports whether the reply may take long to compute, however short the message.
func (v Verb) Costly() bool { return v.definition().costly }

// SlowToDraw reports whether the verb's view takes far longer than the search, even for a small maze.
func (v Verb) SlowToDraw() bool { return v.definition().slowToDraw }

// BoxTakesText reports whether the text entered in the verb's box is a
// program or its output, and so no maze, whatever it looks like.
func (v Verb) BoxTakesText() bool { return v.definition().boxTakesText }

// NeedsRunner reports whether the verb works only where the host has a runner for users' code.
func (v Verb) NeedsRunner() bool { return v.definition().needsRunner }

// Word returns the word that a reader of a language would type for the verb.
func (v Verb) Word(lang catalog.Language) string {
	if lang == catalog.Korean {
		return v.definition().korean
	}
	return string(v)
}

// WithProblem returns what a reader of a language would type for the verb and a problem.
func (v Verb) WithProblem(lang catalog.Language, problem *solver.Spelling) string {
	if lang == catalog.Korean { // Korean groups know a problem by its number
		return v.Word(lang) + " " + problem.ID
	}
	return v.Word(lang) + " " + ProblemWord(problem)
}
