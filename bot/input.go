package bot

import (
	"context"
	"errors"
	"slices"
)

// An Input is a message, or a use of one of the bot's controls, in no platform's terms.
type Input struct {
	Text        Text
	Attachments []Attachment
	Author      string // an ID that a [User] span can name
	Via         Via

	// Action is the Command of the [Button] that was pressed or of the [Box] that
	// was filled in. In the bot's own message it is that of its first button. For a
	// menu entry it is the entry's command word.
	Action string

	Addressed bool // it mentions the bot, or is a direct message
	Quiet     bool // the bot may not speak unprompted in its channel
	Answered  bool // it is an edit of a message that has a reply
	Detached  bool // the bot may be unable to read it again, so it cannot be a [Reply.Origin]
	Full      bool // the text is about as long as the platform allows, so it may have been cut

	Replies      bool // it replies to a message, which [Source.Parent] returns
	RepliesToBot bool // the bot is known to have written that message
	InThread     bool // it stands in a thread, which [Source.Thread] returns

	// Own is set if the bot wrote the message. Text and Attachments are then only the
	// [Reply.Input] that it carries, and Users are the users that it names, in order.
	Own   bool
	Users []string

	// Literals are the [Literal] spans of the bot's own message, in order, if it is a [Record] that keeps state in them.
	Literals []string

	CanJudge bool // the host has a [Host.Submit], so source code can be judged

	Language Language // the host's choice, which overrides all else; or empty
	Locale   string   // the user's or the server's, if known
	Usual    Language // the language that the channel last wrote in, by [WrittenIn]; or empty
}

// hasSpoiler reports whether spoiler marks hide any of the text or the files.
func (in *Input) hasSpoiler() bool {
	return in.Text.All != in.Text.Open || slices.ContainsFunc(in.Attachments, func(a Attachment) bool { return a.Spoiler })
}

// canBeReadAgain reports whether the input is a message that a button could fetch later.
func (in *Input) canBeReadAgain() bool {
	return !in.Own && !in.Detached && in.Via != ViaSlash && in.Via != ViaBox
}

// A Text is clean text, as paste.Clean gives it.
type Text struct {
	All  string
	Open string // the text without what spoiler marks hide

	// Raw is the text as it was sent, for source code, which cleaning would change.
	// It may be left empty by a host that judges no code.
	Raw string
}

// An Attachment is a file that has not been downloaded.
type Attachment struct {
	Name     string
	Readable bool // it may be text, and is not known to be over the limit
	Spoiler  bool
}

// mayBeReadUnprompted reports whether the bot may look into the file when nobody asked.
func (a Attachment) mayBeReadUnprompted() bool { return a.Readable && !a.Spoiler }

// Via is how an input reached the bot. Every way but ViaMessage addresses the bot.
type Via int

// The ways to reach the bot.
const (
	ViaMessage Via = iota
	ViaSlash       // a slash command: Text is all that follows /maze
	ViaMenu        // a message's menu: the input is that message, but Author is who used the menu
	ViaButton      // a button: Action is its command, and the pressed message is the parent
	ViaBox         // a box: Action and Text are set; if a button opened it, the pressed message is the parent
)

// A Source fetches what an [Input] only points to.
type Source interface {
	// Download returns the text of an attachment, by its index, or a notice with
	// a Topic that says why there is none. It is called at most once for each.
	Download(ctx context.Context, attachment int) (Text, Notice)

	// Parent returns the message replied to or, for the bot's own, its
	// [Reply.Origin]. It may fail with [ErrGone] or [ErrChanged].
	Parent(ctx context.Context) (Message, error)

	// Thread returns the latest messages before this one in its thread, newest
	// first, and last of all the thread's starter.
	Thread(ctx context.Context) ([]Message, error)
}

// A Message is another input that a [Source] has fetched.
type Message struct {
	Input  Input
	Source Source
}

// The errors of a [Source] that the bot tells the user of.
var (
	ErrGone    = errors.New("the message is gone")
	ErrChanged = errors.New("the message has changed since it was answered")
)
