package chattest

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"
	"unicode/utf8"
)

// A node is a block, or anything inside one.
type node struct {
	Type, URL, Value string
	BlockID          string          `json:"block_id"`
	ActionID         string          `json:"action_id"`
	Text             json.RawMessage // a string in rich text, and elsewhere a textObject
	Style            struct{ Bold, Code bool }
	Expand, Optional bool
	Elements         []node
	Element          *node // of an input block
	Label            textObject
}

type textObject struct {
	Text     string
	Verbatim bool
}

// text returns a node's text, in whichever of the two forms it has.
func (n *node) text() (o textObject) {
	if err := json.Unmarshal(n.Text, &o); err != nil {
		_ = json.Unmarshal(n.Text, &o.Text)
	}
	return o
}

// write applies a message's text and blocks to a post, checking Slack's limits.
func (s *Slack) write(p *Post, text string, layout []byte) {
	s.require(text != "" && fits(text, 4000), "text of %d characters", utf8.RuneCountInString(text))
	s.require(!strings.ContainsAny(text, "<>"), "unescaped text, which may ping: %.100q", text)
	var blocks []node
	err := json.Unmarshal(layout, &blocks)
	s.require(err == nil && len(blocks) <= 50, "bad blocks")
	p.Text, p.Buttons = s.show(blocks)
	p.layout = layout
}

// markerByHangul matches a closing marker that a Korean particle follows. mrkdwn
// styles only whole words, so it would show the marker.
var markerByHangul = regexp.MustCompile("\\S[*`]\\p{Hangul}")

// show returns what people see of some blocks, in markup.
func (s *Slack) show(blocks []node) (text string, buttons []Button) {
	var lines []string
	for _, b := range blocks {
		s.require(len(b.BlockID) <= 255, "block ID %q", b.BlockID)
		switch b.Type {
		case "rich_text":
			for _, e := range b.Elements {
				lines = append(lines, s.showRich(&e))
			}
		case "section":
			o := b.text()
			s.require(o.Verbatim && fits(o.Text, 3000), "a section is too long, or open to linking")
			s.require(b.Expand || fits(o.Text, 500), "a section is folded behind See more")
			s.require(!markerByHangul.MatchString(o.Text), "a marker touches Hangul, and so shows: %.100q", o.Text)
			lines = append(lines, slackUnescape(o.Text))
		default:
			s.require(b.Type == "actions" && len(b.Elements) <= 25, "a block of type %q", b.Type)
			buttons = append(buttons, s.showButtons(b.Elements)...)
		}
	}
	return strings.Join(lines, "\n"), buttons
}

func (s *Slack) showButtons(elements []node) (buttons []Button) {
	seen := map[string]bool{}
	for _, e := range elements {
		b := Button{Label: e.text().Text, ID: e.ActionID, Value: e.Value}
		s.require(!seen[b.ID] && len(b.ID) <= 255 && fits(b.Value, 2000) && fits(b.Label, 75), "button %+v", b)
		seen[b.ID] = true
		buttons = append(buttons, b)
	}
	return buttons
}

var profileLink = regexp.MustCompile(`^slack://user\?team=T100&id=(\w+)$`)

// showRich returns a rich text element as markup. A link to a user's profile becomes
// <@ID>, as on Discord, so that one test can cover both platforms.
func (s *Slack) showRich(n *node) string {
	var inside strings.Builder
	for _, e := range n.Elements {
		inside.WriteString(s.showRich(&e))
	}
	text := n.text().Text
	s.require(inside.Len() > 0 || text != "" || n.URL != "", "an empty %s", n.Type)
	user := profileLink.FindStringSubmatch(n.URL)
	switch {
	case n.Type == "rich_text_section":
		return inside.String()
	case n.Type == "rich_text_preformatted":
		return "```\n" + inside.String() + "\n```"
	case user != nil:
		s.ui.names = append(s.ui.names, text)
		return "<@" + user[1] + ">"
	case n.Type != "text" && n.Type != "link":
		s.require(false, "an element of type %q, which may ping", n.Type)
		return ""
	case n.Style.Code:
		return "`" + text + "`"
	case n.Style.Bold:
		return "*" + text + "*"
	default:
		return cmp.Or(text, n.URL)
	}
}

// Names returns what the bot has called people, each time that it named one.
// A user's display name is "Name of ID", and their handle is "handle.ID".
func (s *Slack) Names() []string {
	defer s.lock()()
	return append([]string(nil), s.ui.names...)
}
