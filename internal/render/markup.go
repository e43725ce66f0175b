package render

import (
	"strings"
	"unicode/utf16"
)

// Markup is how a platform writes parts. The zero value writes plain text.
type Markup struct {
	Bold, Literal, Code [2]string           // what goes before and after each
	Escape              func(string) string // may be nil
	User                [2]string           // around a user's ID, which is not escaped
}

// Render returns parts in the markup, one to a line.
func (m *Markup) Render(parts ...Part) string {
	var out strings.Builder
	for i, part := range parts {
		if i > 0 {
			out.WriteByte('\n')
		}
		if part.Spans == nil {
			m.write(&out, m.Code, part.Code)
		}
		for _, span := range part.Spans {
			m.writeSpan(&out, span)
		}
	}
	return out.String()
}

func (m *Markup) writeSpan(out *strings.Builder, span Span) {
	switch {
	case span.Style == Plain:
		m.write(out, [2]string{}, span.Text)
	case span.Style == Bold:
		m.write(out, m.Bold, span.Text)
	case span.Style == User:
		out.WriteString(m.User[0] + span.Text + m.User[1])
	case m.Literal[0] == "" && strings.ContainsAny(span.Text, " .,;:"):
		// With no marks around it, this literal would run into the sentence.
		m.write(out, [2]string{"'", "'"}, span.Text)
	default:
		m.write(out, m.Literal, span.Text)
	}
}

// write escapes a text and writes it between two delimiters.
func (m *Markup) write(out *strings.Builder, delimiters [2]string, text string) {
	if m.Escape != nil {
		text = m.Escape(text)
	}
	out.Grow(len(text) + 64) // room for the delimiters and the next few spans
	out.WriteString(delimiters[0])
	out.WriteString(text)
	out.WriteString(delimiters[1])
}

// Limits returns the limits of a message that holds so many UTF-16 code units
// of the markup. No platform counts more strictly than that.
func (m *Markup) Limits(units int) Limits {
	size := func(part Part) int {
		if len(part.Code) > units { // it cannot fit, so there is no need to count
			return len(part.Code)
		}
		size := len("\n")
		for _, r := range m.Render(part) {
			size += utf16.RuneLen(r)
		}
		return size
	}
	// Each part is measured with a newline, which the last one does not need.
	return Limits{Text: units + len("\n"), Size: size}
}

// PlainText returns parts with no markup, one to a line.
func PlainText(parts ...Part) string {
	var plain Markup
	return plain.Render(parts...)
}
