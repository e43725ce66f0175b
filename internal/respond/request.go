package respond

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/internal/snippet"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// A Request is all that is known for one reply. Handlers only read it. Only
// Command is required, with Mazes if the command is about a maze.
type Request struct {
	Command command.Command

	// Mazes are the grids that the command is about. If Recipe is not nil, [Run]
	// generates them from it.
	Mazes  mazes.List
	Recipe *command.Recipe
	Origin Origin

	// Code is the source code that the command is about, if it is about any.
	Code []snippet.Snippet

	// Quiz is not nil if the mazes were reached through the message of a quiz.
	Quiz *Quiz

	// NewAssignment is the assignment to set, and Assignment the one whose button was used, or nil.
	NewAssignment command.Assignment
	Assignment    *Assignment

	// Notices tell of files that could not be read, or of where the maze came from.
	Notices []render.Notice

	// NamedMistakes are the known mistakes that the bot named in the message that this one follows.
	NamedMistakes []hunt.Mistake

	Author     string // the ID of the user who asks
	Unprompted bool   // nobody asked: the bot speaks because it saw a maze
	FromMenu   bool   // the user chose the bot in a message's menu
	FromBox    bool   // the user filled in a box

	// The next fields help to answer a message that has no usable command.

	IncompleteVerb command.Verb     // a verb whose word was there, but not what it needs
	LikelyProblem  *solver.Spelling // the problem that the message seems to be about, or nil
	Signals        command.Signals
	HasProgram     bool // the message has source code in its text or in a file
	PassesTraps    bool // the writer says that their program passes every trap
	IsRemark       bool // there is a maze at hand, but the message does not ask for its answer

	// MayBeOtherProblem is set if the mazes could be the input of a problem that we do not
	// support, and the words suggest that they are. They get a question, and no verdict.
	MayBeOtherProblem bool

	Language catalog.Language
	Limits   render.Limits

	// CanJudge is set if the host has a runner for users' code.
	CanJudge bool

	// DownloadPage is where to get the terminal program, or empty if that is not known.
	DownloadPage string

	// Footer is what the caller may add to the reply. The reply leaves room for it.
	Footer []render.Part
}

// An Origin describes the message that holds a request's mazes, or its code.
type Origin struct {
	// Texts are the message's text without its command, and then each of its files.
	Texts []string

	Earlier       bool // it is not the message that asks, but one before it
	Answered      bool // it was reached through a reply of the bot's
	ProblemChosen bool // the buttons of that reply name its problem

	ByBot     bool // the bot wrote it
	Addressed bool // it mentions the bot, or is a direct message
	SaysQuiz  bool // it has the word for a quiz
	Spoilered bool // its mazes may come from behind spoiler marks

	Detached      bool // a button could not read it again
	HasUnreadFile bool // a text file of it could not be read
}

// text returns all that was read for mazes, as one text.
func (o Origin) text() string { return strings.TrimSpace(strings.Join(o.Texts, "\n\n")) + "\n" }

// answerNotes returns the lines for the notices that go with an answered maze.
func (req Request) answerNotes() []render.Part {
	var notices []render.Notice
	for _, n := range req.Notices {
		// A screenshot beside a maze needs no remark. Nor does any other file that
		// could not be read, if nobody asked.
		isNoise := n.Topic == render.NotText || req.Unprompted && n.Topic != render.MayBeSplit
		if !isNoise {
			notices = append(notices, n)
		}
	}
	return render.NoticeLines(req.Language, notices)
}

// canCarry reports whether a reply can carry an input for its buttons to read.
func (req Request) canCarry(input string) bool {
	return req.Limits.Carry == 0 || len(input) <= req.Limits.Carry
}
