package adapters

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"mazebot/bot"
)

// A Button is what a button's ID says. IDs live on in old messages, so a change
// of format needs a new version, with the old one still read.
type Button struct {
	Command  string
	Language bot.Language // of the reply that it is on
	Message  string       // the ID of the message with the maze; empty if the reply carries it
	Digest   string       // of that message, when it was answered
}

// ButtonID returns the ID of one of a post's buttons.
func (p *Post) ButtonID(b bot.Button) string {
	return strings.Join([]string{"v1", b.Command, string(p.source.Language), p.source.Message, p.source.Digest}, ":")
}

// ParseButton reads an ID that [Post.ButtonID] made.
func ParseButton(id string) (Button, bool) {
	fields := strings.Split(id, ":")
	if len(fields) != 5 || fields[0] != "v1" {
		return Button{}, false
	}
	return Button{fields[1], bot.Language(fields[2]), fields[3], fields[4]}, true
}

// Press returns the interaction for a press of the button on a reply.
func (b Button) Press(reply *Message, user, locale string) *Interaction {
	if b.Language == bot.Korean {
		locale = string(bot.Korean)
	}
	i := &Interaction{User: user, Locale: locale, Words: b.Command, Digest: b.Digest}
	i.Message.Ref = Ref{Channel: reply.Channel, Thread: reply.Thread, ID: b.Message}
	if b.Message == "" {
		i.Message.Text, i.Message.Files = reply.Text, reply.Files
	}
	return i
}

// digest identifies a message's content. It is part of a v1 button ID, so it
// must not change. White space and backticks are left out, since a platform may
// give the same message with its fences laid out in another way.
func (m *Message) digest() string {
	hash := sha256.New()
	for word := range strings.FieldsSeq(strings.ReplaceAll(m.Text, "`", " ")) {
		hash.Write([]byte(word + " "))
	}
	for _, f := range m.Files {
		hash.Write([]byte("\x00" + f.ID))
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
