package paste

import "strings"

// An editor replaces parts of a text, from left to right. It copies the text only if a part is replaced.
type editor struct {
	text   string
	out    strings.Builder
	copied int // the offset up to which out accounts for the text
}

// replace substitutes the concatenation of with for text[start:end].
func (e *editor) replace(start, end int, with ...string) {
	if e.out.Cap() == 0 {
		e.out.Grow(len(e.text) + 1)
	}
	e.out.WriteString(e.text[e.copied:start])
	writeAll(&e.out, with...)
	e.copied = end
}

// result returns the edited text.
func (e *editor) result() string {
	if e.out.Cap() == 0 {
		return e.text
	}
	e.replace(len(e.text), len(e.text))
	return e.out.String()
}

func writeAll(out *strings.Builder, texts ...string) {
	for _, text := range texts {
		out.WriteString(text)
	}
}
