package bot

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mazebot/internal/catalog"
)

// A Language is one in which the bot replies. The zero value is English.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// DetectLanguage returns Korean for a Korean locale or any Hangul, else English.
func DetectLanguage(locale string, texts ...string) Language {
	if locale == "ko" || strings.HasPrefix(locale, "ko-") || strings.HasPrefix(locale, "ko_") {
		return Korean
	}
	if slices.ContainsFunc(texts, hasHangul) {
		return Korean
	}
	return English
}

func hasHangul(text string) bool {
	// The first bytes of jamo and of syllables. Looking for each is far quicker than decoding the text.
	for _, first := range []byte("\xe1\xe3\xea\xeb\xec\xed") {
		if strings.IndexByte(text, first) >= 0 {
			return strings.ContainsFunc(text, func(r rune) bool { return r >= 'ᄀ' && unicode.Is(unicode.Hangul, r) })
		}
	}
	return false
}

// Label returns the text of a control, by its key in the catalogue's [label] table.
func (l Language) Label(key string) string { return l.word("label." + key) }

func (l Language) catalog() catalog.Catalog {
	if l == Korean {
		return catalog.Korean()
	}
	return catalog.English()
}

func (l Language) say(m catalog.Message) string { return l.catalog().Say(m) }

func (l Language) word(id string) string { return l.say(catalog.Text(id)) }

func (l Language) line(m catalog.Message) Part { return styled(l.say(m)) }

// styled reads the catalogue's markup. The user's text cannot break out of it,
// since it stands between backticks and [inert] leaves none in it.
func styled(text string) Part {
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

// maxQuote is the most characters of the user's text that a reply repeats.
const maxQuote = 80

// inert returns the user's text cut short, with nothing in it that a chat or a
// terminal would act on.
func inert(text string) string { return inertUpTo(text, maxQuote) }

func inertUpTo(text string, limit int) string {
	var out []rune
	for _, r := range text {
		shown := []rune{r}
		switch {
		case r == '\t':
			shown = []rune{' '}
		case r == '`' || !unicode.IsGraphic(r):
			shown = []rune(fmt.Sprintf("[%U]", r))
		case len(out) > 0 && out[len(out)-1] == '@' && unicode.IsLetter(r):
			shown = []rune{'\u200b', r} // @everyone stays harmless even if it is copied
		}
		if out = append(out, shown...); len(out) > limit {
			return string(out[:limit-1]) + "…"
		}
	}
	return string(out)
}
