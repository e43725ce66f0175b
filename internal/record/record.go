// Package record describes the bot's messages that are their own only record.
//
// The bot stores nothing, so a message that many users add themselves to, such as
// a quiz, holds all of its own state. That state is in what every platform can
// read back from a message: the command of its first button, the users that it names,
// and its pieces of literal text. The bot says how a request changes the state, and the relay
// applies that change to the message as it is at that moment.
package record

import (
	"slices"
	"strings"

	"mazebot/internal/command"
)

// A State is what a message records.
type State struct {
	Action string   // the encoded command of the message's first button
	Users  []string // the users that it names, in order; the first is the one who asked for it

	// Literals are the message's pieces of literal text, in order. Only an assignment keeps
	// state in them, so they are nil for any other message.
	Literals []string
}

// New returns the state of a message that shows these things.
func New(action string, users, literals []string) State {
	if verbOf(action) != command.Submit {
		literals = nil
	}
	return State{Action: action, Users: users, Literals: literals}
}

// A Change returns a state with one request's effect, and does not modify its argument.
//
// The relay applies a change again whenever it rewrites the message, so a change
// must have no effect on a state that already has it, or that belongs to another
// version of the message. It is kept for long, and must not hold on to a maze.
type Change func(State) State

// IsRecordButton reports whether a button with this encoded command belongs to a record.
func IsRecordButton(action string) bool { return verbOf(action).KeepsRecord() }

func verbOf(action string) command.Verb {
	word, _, _ := strings.Cut(action, " ")
	return command.LookupVerb(word)
}

// HasEntries reports whether the message is a record that has changed since it was
// posted. Replacing it would lose something that the chat holds nowhere else.
func (s State) HasEntries() bool {
	isClosedQuiz := verbOf(s.Action) == command.RevealQuiz
	return IsRecordButton(s.Action) && (len(s.Users) > 1 || isClosedQuiz)
}

// Equal reports whether two states are the same.
func (s State) Equal(other State) bool {
	return s.Action == other.Action && slices.Equal(s.Users, other.Users) && slices.Equal(s.Literals, other.Literals)
}
