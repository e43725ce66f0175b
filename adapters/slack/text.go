package slack

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"
	"sync"

	"mazebot/adapters"
)

// typedText returns what the user typed, as Markdown. It prefers the rich text
// blocks, which are not escaped, but only Slack's own composer sends those.
func (m *message) typedText() string {
	if len(m.Blocks) > 0 {
		var text strings.Builder
		complete := writeRichText(&text, m.Blocks)
		if complete {
			return text.String()
		}
	}
	return unescape(m.Text)
}

// writeRichText writes elements as Markdown. It gives up, and returns false, at
// anything from which it cannot recover every character that was typed.
func writeRichText(out *strings.Builder, elements []element) bool {
	inInlineCode := false // a link splits one piece of inline code into several elements
	for _, e := range elements {
		var style struct{ Code, Bold bool }
		_ = json.Unmarshal(e.Style, &style) // most elements have no style
		prefix, suffix, known := delimiters(e.Type, out.String())

		// Some mazes mark fire with *, and the composer turns a pair of those into bold.
		lostAsterisks := style.Bold && !style.Code && e.shownText() != ""
		if !known || lostAsterisks {
			return false
		}
		if style.Code != inInlineCode {
			inInlineCode = style.Code
			out.WriteByte('`')
		}
		out.WriteString(prefix + e.shownText())
		complete := writeRichText(out, e.Elements)
		if !complete {
			return false
		}
		out.WriteString(suffix)
	}
	if inInlineCode {
		out.WriteByte('`')
	}
	return true
}

// delimiters returns the Markdown that goes around an element of some type, given
// the text written so far.
func delimiters(elementType, written string) (prefix, suffix string, known bool) {
	switch elementType {
	case "rich_text_section", "rich_text_quote":
		if written != "" && !strings.HasSuffix(written, "\n") {
			prefix = "\n"
		}
		return prefix, "", true
	case "rich_text_preformatted":
		return "```\n", "\n```", true
	case "rich_text", "text", "link", "user", "usergroup", "channel":
		return "", "", true
	default:
		return "", "", false
	}
}

// tagPattern matches a link or a mention, as in <target> or <target|label>.
var tagPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<[^<>\n]*>`) })

var htmlEntities = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">")

// unescape undoes Slack's automatic links and escaping, which it applies inside
// code blocks too, and removes mentions.
func unescape(text string) string {
	if strings.Contains(text, "<") {
		text = tagPattern().ReplaceAllStringFunc(text, unwrapTag)
	}
	if strings.Contains(text, "&") {
		text = htmlEntities.Replace(text)
	}
	return text
}

// unwrapTag returns the text from which Slack made a link, or "" for a mention of a user or a channel.
func unwrapTag(tag string) string {
	target, label, _ := strings.Cut(tag[1:len(tag)-1], "|")
	switch {
	case strings.HasPrefix(target, "@"), strings.HasPrefix(target, "#C"):
		return ""
	case strings.HasPrefix(target, "!"): // such as <!here>
		return "@" + target[1:]
	case label != "":
		return label
	default:
		return strings.TrimPrefix(strings.TrimPrefix(target, "tel:"), "mailto:")
	}
}

// permalinkPattern captures a message link's channel, the two halves of its ID, and its thread.
var permalinkPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\.slack\.com/archives/(\w+)/p(\d+)(\d{6})(?:\?[^\s|>]*?thread_ts=([\d.]+))?`)
})

// linkedMessage returns the first message that a text links to, or the zero Ref.
func linkedMessage(text string) adapters.Ref {
	match := permalinkPattern().FindStringSubmatch(text)
	if match == nil {
		return adapters.Ref{}
	}
	id := match[2] + "." + match[3]
	return adapters.Ref{Channel: match[1], ID: id, Thread: cmp.Or(match[4], id)}
}
