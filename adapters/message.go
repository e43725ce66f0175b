package adapters

import (
	"mazebot/adapters/paste"
	"mazebot/bot"
)

// A Ref names a message.
type Ref struct {
	Channel, ID string
	Thread      string // the ID of the thread's first message, where that is needed to reach it
}

// A Sent is a reply that the bot has posted.
type Sent struct {
	Ref
	Files []string // the IDs of uploads that are separate from the message
}

// A Message is what someone wrote, with the platform's escaping undone, and the
// mentions outside its code blocks removed.
type Message struct {
	Ref
	Author string
	Locale string
	Text   string
	Files  []File

	// DigestText, if not empty, stands for Text in the digest that a button's ID
	// holds. Digests must not change, and earlier releases read code blocks less exactly.
	DigestText string

	ParentChannel string // for a thread that is a channel of its own, the channel that contains it

	Addressed bool // it mentions the bot, or is a direct message
	Own       bool // the bot wrote it, so Text and Files are only the input that it carries
	Full      bool // the text is about as long as the platform allows, so it may have been cut

	// Button, Users and Literals are set only for the bot's own message, which is the only
	// record of what the bot asked and of who answered.
	Button   Button   // the message's first button
	Users    []string // the users that the message names, in order
	Literals []string // its pieces of literal text, in order

	// Parent is the message replied to or, for the bot's own, the one with the
	// maze. Quoted is its content, if the platform sent that along.
	Parent Ref
	Quoted *Message

	// Link is a message that this one links to. It is followed only within the
	// channel, since the bot may see channels that the author cannot.
	Link Ref
}

// A channelKey identifies a channel among those of all platforms.
type channelKey struct{ platform, id string }

// A messageKey identifies a message among those of all platforms.
type messageKey struct{ platform, channel, id string }

func keyOf(chat Chat, message Ref) messageKey {
	return messageKey{platform: chat.Name(), channel: message.Channel, id: message.ID}
}

func (k messageKey) String() string { return k.platform + " " + k.channel + " " + k.id }

// inThread reports whether a message has earlier ones in a thread that the platform can list.
func inThread(chat Chat, m *Message) bool {
	if _, ok := chat.(Historian); !ok {
		return false
	}
	followsStarter := m.ID != "" && m.Thread != "" && m.Thread != m.ID
	return m.ParentChannel != "" || followsStarter
}

// parentOf returns the one message that m points to, or the zero Ref if there is none.
func parentOf(chat Chat, m *Message) Ref {
	switch {
	case m.Button.Message != "":
		return Ref{Channel: m.Channel, Thread: m.Thread, ID: m.Button.Message}
	case m.Link.ID != "" && m.Link.Channel == m.Channel:
		return m.Link
	case m.Quoted == nil && m.Parent.ID == m.Thread && inThread(chat, m):
		return Ref{} // being in a thread does not make it a reply to the thread's starter
	default:
		return m.Parent
	}
}

// botInput describes a message in the bot's terms.
func (r *Relay) botInput(chat Chat, m *Message) bot.Input {
	state := r.amendments.current(chat, m)
	input := bot.Input{
		Text:         cleanText(m.Text),
		Author:       m.Author,
		Action:       state.Action,
		Addressed:    m.Addressed,
		Quiet:        !r.speaksUnasked(m),
		Full:         m.Full,
		Replies:      parentOf(chat, m).ID != "",
		RepliesToBot: m.Quoted != nil && m.Quoted.Own,
		InThread:     inThread(chat, m),
		Own:          m.Own,
		Users:        state.Users,
		Literals:     state.Literals,
		CanJudge:     r.options.Judges != nil,
		Language:     r.options.Language,
		Locale:       m.Locale,
		Usual:        r.languages.usual(chat, m),
	}
	for _, file := range m.Files {
		input.Attachments = append(input.Attachments, bot.Attachment{
			Name:     file.Name,
			Readable: file.readable(r.options.MaxInputBytes),
			Spoiler:  file.Spoiler,
		})
	}
	return input
}

// speaksUnasked reports whether the host lets the bot speak unasked where a message was written.
func (r *Relay) speaksUnasked(m *Message) bool {
	return r.options.Unasked(m.Channel) || m.ParentChannel != "" && r.options.Unasked(m.ParentChannel)
}

func cleanText(raw string) bot.Text {
	all, open := paste.Clean(raw)
	return bot.Text{All: all, Open: open, Raw: raw}
}
