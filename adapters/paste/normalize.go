package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// normalize converts line endings to \n, replaces the characters that keyboards and
// editors substitute for ASCII, and removes invisible ones.
func normalize(text string) string {
	text = strings.ReplaceAll(text, "\x00", "")
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	e := editor{text: text}
	for at := skipASCII(text, 0); at < len(text); at = skipASCII(text, at) {
		r, size := utf8.DecodeRuneInString(text[at:])
		if plain, ok := plainForm(r); ok {
			e.replace(at, at+size, plain)
		}
		at += size
	}
	return e.result()
}

// skipASCII returns the offset of the first byte from at on that is not ASCII.
// It tests eight bytes at a time.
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

// plainForm returns the replacement for a non-ASCII character, and whether it needs one.
func plainForm(r rune) (plain string, ok bool) {
	if '가' <= r && r <= '힣' { // Hangul is by far the commonest, and stays
		return "", false
	}
	switch r {
	case utf8.RuneError: // an invalid byte, as in a title in another encoding
		return string(utf8.RuneError), true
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
	properties := width.LookupRune(r)
	switch {
	case unicode.IsSpace(r):
		return " ", true
	case properties.Kind() == width.EastAsianFullwidth:
		return string(properties.Narrow()), true
	default:
		return "", unicode.In(r, unicode.Cf, unicode.Variation_Selector)
	}
}
