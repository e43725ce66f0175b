package adapters

import (
	"cmp"
	"slices"
	"strings"

	"mazebot/bot"
	"mazebot/internal/record"
)

// A Button is what a button's ID says. IDs live on in old messages, so a change
// of format needs a new version, with the old one still read. Version 2 has the
// same fields as version 1, but its command may name a problem or a seed, and its
// digest may cover the bytes of files. Version 3 has the same fields again. It is
// for the buttons of a record, such as a quiz, whose state a release that knows
// only version 2 would misread and then overwrite.
type Button struct {
	Command  string
	Language bot.Language // of the reply that the button is on
	Message  string       // the ID of the message with the maze; empty if the reply carries the maze
	Digest   string       // of that message, when it was answered
}

// ButtonID returns the ID of one of a post's buttons.
func (p *Post) ButtonID(b bot.Button) string {
	button := p.buttonBase
	button.Command = b.Command
	return button.id()
}

// BoxID returns the ID of a box. It has the form of a button's.
func BoxID(box *bot.Box) string {
	return Button{Command: box.Command, Language: box.Language}.id()
}

func (b Button) id() string {
	version := "v2"
	if record.IsRecordButton(b.Command) {
		version = "v3"
	}
	return strings.Join([]string{version, b.Command, string(b.Language), b.Message, b.Digest}, ":")
}

// ParseButton reads an ID that [Post.ButtonID] or [BoxID] made.
func ParseButton(id string) (Button, bool) {
	fields := strings.Split(id, ":")
	knownVersion := slices.Contains([]string{"v1", "v2", "v3"}, fields[0])
	if !knownVersion || len(fields) != 5 {
		return Button{}, false
	}
	return Button{Command: fields[1], Language: bot.Language(fields[2]), Message: fields[3], Digest: fields[4]}, true
}

// Press returns the interaction for a press of the button on a reply.
func (b Button) Press(reply *Message, user, locale string) *Interaction {
	if b.Language == bot.Korean {
		locale = string(bot.Korean)
	}
	// An edit may have changed the reply since the user saw it, so the origin and
	// its digest are taken from the pressed button. The command stays that of the
	// reply's first button, which tells what kind of reply it is.
	pressed := *reply
	pressed.Own = true
	pressed.Button = b
	pressed.Button.Command = cmp.Or(reply.Button.Command, b.Command)

	i := &Interaction{Via: bot.ViaButton, User: user, Locale: locale, Words: b.Command, Pressed: &pressed}
	fillOldPressFields(i)
	return i
}

// Submit returns the interaction for what a user entered in the box with this ID.
// If a button opened the box, pressed is the reply that the button is on.
func (b Button) Submit(entered Message, pressed *Message, user string) *Interaction {
	return &Interaction{
		Via:     bot.ViaBox,
		User:    user,
		Locale:  string(b.Language),
		Words:   b.Command,
		Message: entered,
		Pressed: pressed,
	}
}
