package adapters

import (
	"context"
	"errors"

	"mazebot/bot"
)

// Chat is what the relay needs from a platform. Its errors go to the log,
// so they hold no token and no message text. A call may wait for as long as a
// rate limit demands, but must return when its context ends.
type Chat interface {
	Name() string
	Limits() bot.Limits

	// Read returns a message, or ErrGone.
	Read(ctx context.Context, message Ref) (Message, error)
	// Download returns a file's bytes, or ErrTooLarge without reading much past the limit.
	Download(ctx context.Context, file File, limit int) (string, error)
	// Find returns the bot's reply to a message, or the zero Sent if it has none.
	Find(ctx context.Context, message Ref) (Sent, error)
	// Put replies to a message, replacing the previous reply if there is one.
	// With ErrFilesRefused it returns what it did send, if anything. If the
	// message has no ID, the post goes to its channel and replies to nothing.
	Put(ctx context.Context, to *Message, previous Sent, post *Post) (Sent, error)
	// Delete removes a reply, with its files.
	Delete(ctx context.Context, reply Sent) error
}

// A Historian is a [Chat] that can list a thread.
type Historian interface {
	// Thread returns about the last 50 messages before one in its thread, newest
	// first, and then the thread's starter. If before has no ID, the list starts
	// with the thread's latest message.
	Thread(ctx context.Context, before *Message) ([]Message, error)
}

// An Amender is a [Chat] that can update any of the bot's replies, buttons included.
// On another platform a quiz only lists its solvers: it notes no reveal, and never closes.
type Amender interface {
	// Amend gives a reply the post's text and buttons, and leaves its files as they are.
	Amend(ctx context.Context, reply Ref, post *Post) error
}

// A Localizer is a [Chat] whose events do not tell a user's locale.
type Localizer interface {
	// Locale looks up a user's locale. It returns "" if that cannot be done at once.
	Locale(ctx context.Context, user string) string
}

// The errors of a [Chat] that the relay acts on.
var (
	ErrGone         = errors.New("the message is gone")
	ErrTooLarge     = errors.New("the file is too large")
	ErrNotText      = errors.New("the file is not text")
	ErrSignIn       = errors.New("the file needs the files:read scope")
	ErrFilesRefused = errors.New("the files were refused")
	ErrOutside      = errors.New("the bot is not in the channel")
)
