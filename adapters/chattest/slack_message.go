package chattest

import (
	"regexp"
	"strings"
)

var (
	slackEscape   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace
	slackUnescape = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">").Replace

	// linkable matches what Slack might turn into a link. Its rules are not
	// published, so this matches generously.
	linkable = regexp.MustCompile(`[A-Za-z]+\.+[A-Za-z]+|\d{7,}`)

	// The workspace has a channel and a group whose names also occur in source code.
	namesInCode = strings.NewReplacer("#include", "<#C900|include>", "@cache", "<!subteam^S900|@cache>")
)

// autoLink escapes a text, and wraps what looks like a domain or a telephone number in a link.
func autoLink(text string) string {
	linked := linkable.ReplaceAllStringFunc(slackEscape(text), func(match string) string {
		if strings.Contains(match, ".") {
			return "<http://" + match + "|" + match + ">"
		}
		return "<tel:" + match + "|" + match + ">"
	})
	return namesInCode.Replace(linked)
}

// richText lays text out as the composer does.
func richText(m *Message) []object {
	var sections []object
	for i, piece := range strings.Split(m.Text, "```") {
		if i%2 == 1 {
			code := object{"type": "rich_text_preformatted", "elements": splitAtLinks(strings.Trim(piece, "\n"), nil)}
			if m.Language != "" {
				code["language"] = m.Language
			}
			sections = append(sections, code)
			continue
		}
		elements := []object{}
		if i == 0 && m.Mention {
			elements = append(elements, object{"type": "user", "user_id": slackBot})
		}
		piece, _, hasEmoji := strings.Cut(piece, ":pray:") // the only emoji here; it must end its paragraph
		for j, run := range strings.Split(piece, "`") {
			elements = append(elements, splitAtLinks(run, object{"code": j%2 == 1})...)
		}
		if hasEmoji {
			elements = append(elements, object{"type": "emoji", "name": "pray"})
		}
		sections = append(sections, object{"type": "rich_text_section", "elements": elements})
	}
	return []object{{"type": "rich_text", "elements": sections}}
}

// splitAtLinks returns text in one style, with each link as an element of its own.
func splitAtLinks(text string, style object) (elements []object) {
	at := 0
	add := func(end int, e object) {
		if at < end {
			e["text"] = text[at:end]
			e["style"] = style
			elements = append(elements, e)
			at = end
		}
	}
	for _, link := range linkable.FindAllStringIndex(text, -1) {
		add(link[0], object{"type": "text"})
		add(link[1], object{"type": "link", "url": "http://" + text[link[0]:link[1]]})
	}
	add(len(text), object{"type": "text"})
	return elements
}

func permalink(m *Message) string {
	link := "https://group.slack.com/archives/" + m.Channel + "/p" + strings.Replace(m.id, ".", "", 1)
	if m.ReplyTo != "" {
		link += "?thread_ts=" + m.ReplyTo + "&cid=" + m.Channel
	}
	return link
}

func (s *Slack) messageJSON(m *Message) object {
	out := object{"type": "message", "ts": m.id, "user": m.User}
	text := autoLink(m.Text)
	if m.RichText { // the composer leaves no line break between a fence and its code
		text = strings.NewReplacer("```\n", "```", "\n```", "```").Replace(text)
	}
	files := s.filesJSON(m.Files)
	switch {
	case m.Forward:
		out["attachments"] = []object{{"is_share": true, "is_msg_unfurl": true, "text": text, "files": files}}
		text = ""
	case files != nil:
		out["subtype"] = "file_share"
		out["files"] = files
	}
	if m.Mention {
		text = "<@" + slackBot + "> " + text
	}
	if linked := s.messages[m.Link]; linked != nil {
		text += " <" + slackEscape(permalink(linked)) + ">"
		if m.unfurled {
			out["attachments"] = []object{{"is_msg_unfurl": true, "from_url": permalink(linked), "text": autoLink(linked.Text), "files": s.filesJSON(linked.Files)}}
		}
	}
	out["text"] = text
	if m.RichText {
		out["blocks"] = richText(m)
	}
	if m.FromBot {
		out["user"] = otherBot
	}
	if m.FromBot || m.ThroughApp {
		out["bot_id"] = "BOTHER"
	}
	if m.ReplyTo != "" {
		out["thread_ts"] = m.ReplyTo
	}
	return out
}

func (s *Slack) postJSON(p *Post) object {
	out := object{"type": "message", "ts": p.ID, "user": slackBot, "bot_id": "BBOT", "app_id": slackApp, "text": slackEscape(p.Text), "blocks": p.layout}
	if s.ui.viaResponseURL[p.ID] { // it is not known whether such a post has the bot's own IDs
		out["subtype"] = "bot_message"
		out["bot_id"] = "BHOOK"
		delete(out, "user")
	}
	if p.ReplyTo != "" {
		out["thread_ts"] = p.ReplyTo
	}
	return out
}
