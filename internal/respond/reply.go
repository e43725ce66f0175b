package respond

import (
	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/record"
	"mazebot/internal/render"
)

// A Reply is one message to send, in no platform's markup.
type Reply struct {
	Body    *render.Message // its text and files
	Buttons []Button

	// The buttons find their maze in one of three places: in a recipe in their own
	// commands, in the input that the reply carries, or in the request's origin.
	CarriedInput  string
	LinksToOrigin bool

	// Amendment, if not nil, updates the record that the request is about.
	Amendment *Amendment

	// Job, if not nil, is a program to judge. The replies then come from it, and not from Body.
	Job *Job

	Outcome     Outcome
	Audience    Audience
	ProblemName string // of the first problem in the reply, if there is one
}

// An Amendment updates one of the bot's messages that is its own record, such as a quiz.
type Amendment struct {
	Change record.Change

	// Rewrite returns the message for a state. It returns nil if the state belongs
	// to another version of the message than the request saw.
	Rewrite func(record.State) *Reply
}

// An Outcome sums up a reply.
type Outcome string

// The outcomes.
const (
	Answered Outcome = "answered" // every maze, or the command
	Wrong    Outcome = "wrong"    // a check failed
	Refused  Outcome = "refused"  // a maze is broken
	Usage    Outcome = "usage"    // there is no maze, or the command is wrong
	Help     Outcome = "help"
	Noticed  Outcome = "notice" // there is only a notice
)

// An Audience is who may see a reply, where the platform can show it to one user alone.
type Audience int

// The audiences.
const (
	AudienceByOutcome Audience = iota // an answer is for everyone, and advice is for the one who asked
	AskerOnly
	Everyone
)

// A Button is a button of a reply. When it is pressed, its Command comes back as
// the action of a new input. That is at most 56 bytes of ASCII, with no colon or
// line break.
type Button struct{ Command, Label string }

// newReply returns an empty reply to a request.
func newReply(req Request, outcome Outcome) *Reply {
	body := render.NewMessage(req.Language, req.Limits)
	body.Reserve(req.Footer...)
	return &Reply{Body: body, Outcome: outcome}
}

// usageReply returns a reply that says what is wrong with a command.
func usageReply(req Request, complaint catalog.Message) *Reply {
	reply := newReply(req, Usage)
	reply.Body.Say(complaint)
	return reply
}

// addButton adds a button that gives a command. Its label is the verb's entry in
// the catalog's [label] table.
func (r *Reply) addButton(c command.Command) {
	r.Buttons = append(r.Buttons, Button{Command: c.Encode(), Label: r.Body.Language().Label(string(c.Verb))})
}
