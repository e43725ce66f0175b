package render

import (
	"fmt"
	"unicode"
)

// maxQuote is the most characters of a user's text that a reply repeats.
const maxQuote = 80

// Sanitize makes a user's text safe to quote. It cuts the text short, and leaves
// nothing in it that a chat or a terminal would act on.
func Sanitize(text string) string { return sanitizeUpTo(text, maxQuote) }

// sanitizeUpTo is [Sanitize] with a limit of its own, in characters.
func sanitizeUpTo(text string, limit int) string {
	const zeroWidthSpace = '\u200b'
	var out []rune
	for _, r := range text {
		followsAtSign := len(out) > 0 && out[len(out)-1] == '@'
		switch {
		case r == '\t':
			out = append(out, ' ')
		case r == '`' || !unicode.IsGraphic(r):
			out = append(out, []rune(fmt.Sprintf("[%U]", r))...)
		case followsAtSign && unicode.IsLetter(r):
			// This keeps @everyone harmless even if someone copies it from the reply.
			out = append(out, zeroWidthSpace, r)
		default:
			out = append(out, r)
		}
		if len(out) > limit {
			return string(out[:limit-1]) + "…"
		}
	}
	return string(out)
}
