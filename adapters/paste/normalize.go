package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// normalize replaces line endings, and the characters that keyboards and editors
// put for ASCII, with the plain ones. It removes those that cannot be seen.
func normalize(text string) string {
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	var out strings.Builder
	copied := 0
	for at := skipASCII(text, 0); at < len(text); at = skipASCII(text, at) {
		if 0xEA <= text[at] && text[at] <= 0xED { // three bytes from the range of Hangul, which has no plain forms
			at += 3
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if plain, ok := plainForm(r); ok {
			out.WriteString(text[copied:at])
			out.WriteString(plain)
			copied = at + size
		}
		at += size
	}
	if copied == 0 {
		return text
	}
	out.WriteString(text[copied:])
	return out.String()
}

// skipASCII returns the offset of the first byte from at on that is not ASCII.
func skipASCII(text string, at int) int {
	for ; at+8 <= len(text); at += 8 {
		s := text[at : at+8]
		word := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
			uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
		if word&0x8080808080808080 != 0 {
			break
		}
	}
	for at < len(text) && text[at] < utf8.RuneSelf {
		at++
	}
	return at
}

func plainForm(r rune) (plain string, ok bool) {
	switch r {
	case '₩', '￦': // the backtick key of a Korean Mac keyboard
		return "`", true
	case '…', '⋯':
		return "...", true
	case '‥':
		return "..", true
	case '“', '”':
		return `"`, true
	case '‘', '’':
		return "'", true
	case '\u0085', '\u2028', '\u2029':
		return "\n", true
	case '\u3164': // the Hangul filler, which blogs use as a space
		return " ", true
	}
	switch p := width.LookupRune(r); {
	case unicode.IsSpace(r):
		return " ", true
	case p.Kind() == width.EastAsianFullwidth:
		return string(p.Narrow()), true
	default:
		return "", unicode.In(r, unicode.Cf, unicode.Variation_Selector)
	}
}

// unquote removes the > that marks a quoted line. With no space after it, a >
// is a quote mark only beside another line that has one.
func unquote(text string) string {
	if !strings.Contains(text, ">") {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	quoted := func(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, " \t"), ">") }
	above, rest := "", text
	for line := range strings.Lines(text) {
		rest = rest[len(line):]
		bare := line
		if quoted(line) {
			marks := line[:len(line)-len(strings.TrimLeft(line, "> \t"))]
			if strings.ContainsAny(marks, " \t") || quoted(above) || quoted(rest) {
				bare = line[len(marks):]
			}
		}
		out.WriteString(bare)
		above = line
	}
	return out.String()
}
