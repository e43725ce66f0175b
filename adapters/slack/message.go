package slack

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"

	"mazebot/adapters"
)

// A message is the part of Slack's that we read, the same in an event, in an
// interaction and in a thread's history.
type message struct {
	TS       string
	ThreadTS string `json:"thread_ts"`
	Subtype  string
	User     string
	BotID    string `json:"bot_id"`
	Text     string
	Blocks   []element
	Files    []file

	Attachments []struct {
		Forwarded bool `json:"is_share"`
		Text      string
		Files     []file
	}
}

type file struct {
	ID, Name, Mimetype, Mode string
	URL                      string `json:"url_private"`
	Size                     int
}

// An element is a block, or anything inside one.
type element struct {
	Type, URL, Value string
	Text             json.RawMessage // a string, or in other blocks an object
	Style            json.RawMessage
	BlockID          string `json:"block_id"`
	ActionID         string `json:"action_id"`
	Elements         []element
}

func (c *Client) isOwn(m *message) bool {
	return m.User == c.userID || m.BotID != "" && m.BotID == c.botID
}

func (c *Client) byPerson(m *message) bool {
	return m.BotID == "" && !c.isOwn(m) && m.User != "USLACKBOT" &&
		slices.Contains([]string{"", "file_share", "thread_broadcast", "me_message"}, m.Subtype)
}

func (c *Client) convert(m *message, channel string) adapters.Message {
	out := adapters.Message{Ref: adapters.Ref{Channel: channel, ID: m.TS, Thread: cmp.Or(m.ThreadTS, m.TS)}, Author: m.User}
	if out.Thread != out.ID {
		out.Parent = adapters.Ref{Channel: channel, ID: out.Thread, Thread: out.Thread}
	}
	if c.isOwn(m) {
		return ownMessage(m, out)
	}

	out.Addressed = strings.Contains(m.Text, "<@"+c.userID+">") || strings.Contains(m.Text, "<@"+c.userID+"|")
	var rich strings.Builder
	if len(m.Blocks) > 0 && writeRichText(&rich, m.Blocks) {
		out.Text = rich.String()
	} else {
		out.Text = unescape(m.Text)
	}
	files := m.Files
	for _, a := range m.Attachments {
		if a.Forwarded {
			out.Text += "\n\n" + unescape(a.Text)
			files = slices.Concat(files, a.Files)
		}
	}
	for _, f := range files {
		if f.Mode != "tombstone" {
			out.Files = append(out.Files, adapters.File{ID: f.ID, Name: f.Name, ContentType: f.Mimetype, URL: f.URL, Size: f.Size})
		}
	}
	return out
}

// ownMessage reduces one of the bot's replies to where its maze is.
func ownMessage(m *message, out adapters.Message) adapters.Message {
	out.Own = true
	for _, block := range m.Blocks {
		for _, e := range block.Elements {
			if button, ok := adapters.ParseButton(e.ActionID); ok {
				out.Parent = adapters.Ref{Channel: out.Channel, ID: button.Message, Thread: out.Thread}
				out.Text = carried(button, e.Value)
			}
		}
	}
	return out
}

// carried returns the maze in a button's value, if it has one.
func carried(button adapters.Button, value string) string {
	if button.Message != "" {
		return ""
	}
	return value
}

// writeRichText writes what the user typed, which rich text keeps unescaped. It
// reports false at anything that it does not know, rather than lose characters.
func writeRichText(out *strings.Builder, elements []element) bool {
	for _, e := range elements {
		before, after, text := "", "", ""
		_ = json.Unmarshal(e.Text, &text) // only text and links have any
		switch e.Type {
		case "rich_text", "user", "usergroup", "channel":
		case "rich_text_section", "rich_text_quote":
			if out.Len() > 0 && !strings.HasSuffix(out.String(), "\n") {
				before = "\n"
			}
		case "rich_text_preformatted":
			before, after = "```\n", "\n```"
		case "text", "link":
			var style struct{ Code, Bold bool }
			_ = json.Unmarshal(e.Style, &style)
			if text = cmp.Or(text, e.URL); style.Code {
				before, after = "`", "`"
			} else if style.Bold { // the composer may have eaten a row's *fires*
				return false
			}
		default:
			return false
		}
		out.WriteString(before + text)
		if !writeRichText(out, e.Elements) {
			return false
		}
		out.WriteString(after)
	}
	return true
}

var (
	tag      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<[^<>\n]*>`) })
	entities = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">")
)

// unescape undoes Slack's auto-linking and escaping, which reach into code blocks too.
func unescape(text string) string {
	if strings.Contains(text, "<") {
		text = tag().ReplaceAllStringFunc(text, func(tag string) string {
			target, label, _ := strings.Cut(tag[1:len(tag)-1], "|")
			switch {
			case strings.HasPrefix(target, "@"), strings.HasPrefix(target, "#C"):
				return ""
			case strings.HasPrefix(target, "!"):
				return "@" + target[1:]
			default:
				return cmp.Or(label, strings.TrimPrefix(strings.TrimPrefix(target, "tel:"), "mailto:"))
			}
		})
	}
	if strings.Contains(text, "&") {
		return entities.Replace(text)
	}
	return text
}
