package bot

import (
	"context"

	"mazebot/internal/render"
	"mazebot/internal/respond"
)

// A Reply is one message, in no platform's markup.
type Reply struct {
	Parts   []Part
	Files   []File
	Buttons []Button

	// Input is the maze, if no message in the chat holds it. The reply must then
	// carry it, or go without buttons.
	Input string

	// Origin is the source of the message with the maze, if the buttons need it.
	Origin Source

	// Next is set if the reply is not final, as the one to a program is while that waits for
	// a runner. It waits for the reply that replaces this one. Of the host it uses only Schedule.
	Next func(context.Context, Host) (*Reply, error)

	// Amendment, if not nil, updates an earlier message of the bot's.
	Amendment *Amendment

	// Amend, if not nil, rewrites the message whose button led to this reply, given
	// the users that it names now. That message keeps its files and its buttons.
	//
	// Deprecated: Use Amendment. Amend can only add a solver to a quiz.
	Amend func(users []string) (amended Reply, changed bool)

	Outcome Outcome
	Kind    string // the name of the first problem in it, if any

	language Language
	audience respond.Audience
}

// A Button is a button of a reply. When it is pressed, it comes back as an [Input]
// whose Action is its Command: at most 56 bytes of ASCII, with no colon or line break.
type Button = respond.Button

// An Outcome sums up a reply.
type Outcome = respond.Outcome

// The outcomes.
const (
	Answered = respond.Answered // every maze, or the command
	Wrong    = respond.Wrong    // a check failed
	Refused  = respond.Refused  // a maze is broken
	Usage    = respond.Usage    // there is no maze, or the command is wrong
	Help     = respond.Help     // it is the help
	Noticed  = respond.Noticed  // there is only a [Notice]
)

// newReply returns the public form of a handler's reply. The origin is the source of
// the message that held the request's mazes.
func newReply(written *respond.Reply, origin Source) Reply {
	reply := Reply{
		Parts:    written.Body.Parts(),
		Files:    written.Body.Files(),
		Buttons:  written.Buttons,
		Input:    written.CarriedInput,
		Outcome:  written.Outcome,
		Kind:     written.ProblemName,
		language: Language(written.Body.Language()),
		audience: written.Audience,
	}
	if written.LinksToOrigin {
		reply.Origin = origin
	}
	return reply
}

// Language returns the language that the reply is in.
func (r Reply) Language() Language { return r.language }

// Users returns the IDs of the users that the reply names, in order.
func (r Reply) Users() (ids []string) { return render.Users(r.Parts) }

// Private reports whether the reply matters only to the user who asked.
func (r Reply) Private() bool {
	if r.audience != respond.AudienceByOutcome {
		return r.audience == respond.AskerOnly
	}
	switch r.Outcome {
	case Usage, Help, Noticed:
		return true
	case Refused:
		return r.Input != "" // the error is in a maze that nobody else has seen
	default:
		return false
	}
}

// WithoutFiles returns the reply to send where its files are refused. It still
// fits the limits that the reply was made for.
func (r Reply) WithoutFiles() Reply { return r.WithoutFilesFor(render.FilesRefused) }

// WithoutFilesFor is [Reply.WithoutFiles] where the reason is known.
func (r Reply) WithoutFilesFor(reason Topic) Reply {
	if len(r.Files) > 0 {
		notice := render.NoticeLine(r.language.catalog(), Notice{Topic: reason})
		r.Parts = append(render.WithoutFileNotes(r.Parts), notice)
		r.Files = nil
	}
	return r
}
