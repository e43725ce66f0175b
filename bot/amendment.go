package bot

import (
	"mazebot/internal/command"
	"mazebot/internal/record"
	"mazebot/internal/respond"
)

// A Record is the state of one of the bot's messages that many users add
// themselves to, such as a quiz. The bot stores nothing, so the message itself
// holds that state, in its [Input.Action], its [Input.Users] and its [Input.Literals].
type Record = record.State

// An Amendment updates such a message. The host reads the message's state as it is
// at that moment, applies the changes of all the requests so far, and replaces the
// message's text and buttons if the state is then another.
type Amendment struct {
	Target Source // of the message to update

	// Change returns a state with this request's effect. It has no effect on a state
	// that already has it, or on that of another version of the message.
	Change func(Record) Record

	// Rewrite returns the message for a state, without the files that it already
	// has. It fails if the state is that of another version of the message.
	Rewrite func(Record) (rewritten Reply, ok bool)
}

// newAmendment returns the public form of a handler's amendment.
func newAmendment(written *respond.Amendment, target Source) *Amendment {
	rewrite := func(state Record) (Reply, bool) {
		message := written.Rewrite(state)
		if message == nil {
			return Reply{}, false
		}
		reply := newReply(message, nil)
		reply.Files = nil
		return reply, true
	}
	return &Amendment{Target: target, Change: written.Change, Rewrite: rewrite}
}

// oldAmend returns the deprecated [Reply.Amend] for an amendment. A host that uses
// it leaves the message's buttons as they are, so it is nil unless the input is an
// answer to a quiz, which changes only the users.
func oldAmend(amendment *Amendment, in *Input) func(users []string) (Reply, bool) {
	if command.Decode(in.Action).Verb != command.AnswerQuiz || in.Via != ViaBox {
		return nil
	}
	action := in.Action
	return func(users []string) (Reply, bool) {
		before := Record{Action: action, Users: users}
		after := amendment.Change(before)
		if len(after.Users) == len(before.Users) {
			return Reply{}, false
		}
		return amendment.Rewrite(after)
	}
}
