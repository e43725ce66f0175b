package render

import (
	"strconv"
	"strings"

	"mazebot/internal/catalog"
)

// A Part is a line of text or, if it has no spans, a code block. Neither holds
// a backtick, nor any control character but a newline.
type Part struct {
	Spans []Span
	Code  string

	namesFile bool // it tells of an attached file, so it is wrong without that file
}

// A Span is text in one style.
type Span struct {
	Text  string
	Style Style
}

// A Style is how a span is shown.
type Style int

// The styles. The user's own text is always Literal.
const (
	Plain Style = iota
	Bold
	Literal
	User // the text is a user's ID, to show as their name without a ping
)

// Line returns a message of the catalog as a line.
func Line(lang catalog.Language, m catalog.Message) Part { return Styled(lang.Say(m)) }

// Styled returns a line from text in the catalog's markup, in which **this** is
// bold and `this` is literal. A user's text cannot break out of that markup,
// because it stands between backticks and [Sanitize] leaves none in it.
func Styled(text string) Part {
	part := Part{Spans: make([]Span, 0, 3)}
	add := func(text string, style Style) {
		if text != "" {
			part.Spans = append(part.Spans, Span{text, style})
		}
	}
	for text != "" {
		var prose, literal string
		prose, text, _ = strings.Cut(text, "`")
		literal, text, _ = strings.Cut(text, "`")
		for prose != "" {
			var plain, bold string
			plain, prose, _ = strings.Cut(prose, "**")
			bold, prose, _ = strings.Cut(prose, "**")
			add(plain, Plain)
			add(bold, Bold)
		}
		add(literal, Literal)
	}
	return part
}

// Bullet returns an item of a list, from text in the catalog's markup.
func Bullet(text string) Part { return Styled("• " + text) }

// LineWithUsers returns a line that has a label and then the names of some users.
func LineWithUsers(lang catalog.Language, label catalog.Message, userIDs ...string) Part {
	part := Line(lang, label)
	for _, id := range userIDs {
		part.Spans = append(part.Spans, Span{" ", Plain}, Span{id, User})
	}
	return part
}

// Users returns the IDs of the users that some parts name, in order.
func Users(parts []Part) []string {
	var ids []string
	for _, part := range parts {
		for _, span := range part.Spans {
			if span.Style == User {
				ids = append(ids, span.Text)
			}
		}
	}
	return ids
}

// OneLine returns a text with each run of white space replaced by one space.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// numbered returns a line with a number before it, as in a list.
func numbered(number int, line Part) Part {
	line.Spans = append([]Span{{strconv.Itoa(number) + ". ", Plain}}, line.Spans...)
	return line
}

// unstyled returns the text of a line's spans, with nothing to mark their styles.
func unstyled(line Part) string {
	var text strings.Builder
	for _, span := range line.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}
