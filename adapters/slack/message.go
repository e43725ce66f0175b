package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"mazebot/adapters"
)

// A message has the fields that we read from one of Slack's. They are the same in
// an event, in an interaction and in a thread's history.
type message struct {
	TS       string // its ID
	ThreadTS string `json:"thread_ts"`
	Subtype  string
	User     string
	BotID    string `json:"bot_id"`
	AppID    string `json:"app_id"`
	Text     string
	Blocks   []element
	Files    []file

	// Attachments are other messages that this one forwards, or previews because it links to them.
	Attachments []struct {
		Forwarded bool   `json:"is_share"`
		Previewed bool   `json:"is_msg_unfurl"`
		URL       string `json:"from_url"`
		Text      string
		Files     []file
	}
}

// An element is a block, or anything inside one.
type element struct {
	Type     string
	URL      string
	Value    string
	Text     json.RawMessage // a string in rich text, and an object elsewhere
	Style    json.RawMessage // an object in rich text, and a string on a button
	BlockID  string          `json:"block_id"`
	ActionID string          `json:"action_id"`
	Language string          // of a code block
	Elements []element
}

// shownText returns what a rich text element shows: its text, or the URL of a link that has none.
func (e *element) shownText() string {
	var text string
	_ = json.Unmarshal(e.Text, &text) // fails, leaving it empty, for any other element
	return cmp.Or(text, e.URL)
}

// isInlineCode reports whether an element is rich text in the style of code.
func (e *element) isInlineCode() bool {
	var style struct{ Code bool }
	return json.Unmarshal(e.Style, &style) == nil && style.Code
}

// isTombstone reports whether a message is what remains of a deleted one that has replies.
func (m *message) isTombstone() bool { return m.Subtype == "tombstone" }

func isDirectChannel(channel string) bool { return strings.HasPrefix(channel, "D") }

// isOwn reports whether the bot sent a message. One that shares an upload may have
// only the bot's user ID, and one sent through a response URL only its app ID.
func (c *Client) isOwn(m *message) bool {
	return m.User == c.self.UserID ||
		(m.BotID != "" && m.BotID == c.self.BotID) ||
		(m.AppID != "" && m.AppID == c.appID)
}

func (c *Client) isMentionedIn(m *message) bool {
	mention := "<@" + c.self.UserID
	return strings.Contains(m.Text, mention+">") || strings.Contains(m.Text, mention+"|")
}

// isByPerson reports whether a person wrote a message. What a person posts through
// another app looks just like a bot's message, so that counts only if it mentions
// us and Slack says that its user is not a bot.
func (c *Client) isByPerson(ctx context.Context, m *message) bool {
	if !c.mayBeByPerson(m) {
		return false
	}
	return m.BotID == "" || c.lookUpUser(ctx, m.User).isHuman
}

// mayBeByPerson is the part of [Client.isByPerson] that needs no call to Slack.
func (c *Client) mayBeByPerson(m *message) bool {
	if c.isOwn(m) || m.User == "USLACKBOT" {
		return false
	}
	if m.BotID != "" && (m.User == "" || !c.isMentionedIn(m)) {
		return false
	}
	switch m.Subtype {
	case "", "file_share", "thread_broadcast", "me_message":
		return true
	default:
		return false
	}
}

// convert turns one of Slack's messages into the relay's form.
func (c *Client) convert(m *message, channel string) adapters.Message {
	thread := cmp.Or(m.ThreadTS, m.TS)
	out := adapters.Message{Ref: adapters.Ref{Channel: channel, ID: m.TS, Thread: thread}, Author: m.User}
	if thread != m.TS {
		out.Parent = adapters.Ref{Channel: channel, ID: thread, Thread: thread}
	}
	if c.isOwn(m) {
		out.Own = true
		c.readOwnReply(m.Blocks, &out)
		return out
	}

	out.Addressed = c.isMentionedIn(m)
	out.DigestText = m.typedText()
	out.Text = withCodeBlocks(out.DigestText, m.codeBlocks())
	out.Full = mayHaveBeenSplit(out.Text)
	out.Link = linkedMessage(m.Text)
	out.Files = convertFiles(m.Files)
	asked := out.Addressed || isDirectChannel(channel)
	for _, a := range m.Attachments {
		// The relay follows no link into another channel, which the author may not be
		// allowed to see. Its preview is safe to read: everyone here can see that.
		previewsOtherChannel := a.Previewed && linkedMessage(a.URL).Channel != channel
		if a.Forwarded || (asked && previewsOtherChannel) {
			quoted := unescape(a.Text)
			out.DigestText += "\n\n" + quoted
			out.Text += "\n\n" + withCodeBlocks(quoted, escapedCodeBlocks(a.Text))
			out.Files = append(out.Files, convertFiles(a.Files)...)
		}
	}
	if out.Text == out.DigestText {
		out.DigestText = "" // so that a message in a long queue holds its text only once
	}
	return out
}

// mayHaveBeenSplit reports whether a text is about as long as the first piece of
// a longer message. Slack is believed to split at a line's end near 4000 characters.
func mayHaveBeenSplit(text string) bool {
	length := utf8.RuneCountInString(text)
	return 3800 <= length && length <= 4100
}

// readOwnReply fills in what the blocks of one of the bot's replies record: its
// first button, where its maze is, the users that it names, and its literal text.
func (c *Client) readOwnReply(elements []element, out *adapters.Message) {
	for _, e := range elements {
		button, isButton := adapters.ParseButton(e.ActionID)
		if isButton && out.Button == (adapters.Button{}) {
			out.Button = button
			out.Parent = adapters.Ref{Channel: out.Channel, ID: button.Message, Thread: out.Thread}
			if button.Message == "" {
				out.Text = e.Value // no message holds the maze, so the button carries it
			}
		}
		if userID, ok := parseProfileLink(e.URL); ok {
			out.Users = append(out.Users, userID)
			c.users.setNameIfUnknown(userID, e.shownText())
		}
		if e.isInlineCode() {
			out.Literals = append(out.Literals, e.shownText())
		}
		c.readOwnReply(e.Elements, out)
	}
}
