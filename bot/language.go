package bot

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"mazebot/internal/catalog"
)

// A Language is one in which the bot replies. The zero value is English.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// catalog returns the language as the internal packages name it.
func (l Language) catalog() catalog.Language { return catalog.Language(l) }

// DetectLanguage returns Korean for a Korean locale or any Hangul, and otherwise English.
func DetectLanguage(locale string, texts ...string) Language {
	isKoreanLocale := locale == "ko" || strings.HasPrefix(locale, "ko-") || strings.HasPrefix(locale, "ko_")
	if isKoreanLocale || slices.ContainsFunc(texts, catalog.ContainsHangul) {
		return Korean
	}
	return English
}

// fence opens and closes a code block.
const fence = "```"

// WrittenIn returns the language of the words in a message. It returns "" for a
// message with no words, such as a bare maze.
func WrittenIn(text string) Language {
	if catalog.ContainsHangul(text) {
		return Korean
	}
	beforeCode, _, hasCode := strings.Cut(text, fence)
	if hasEnglishWord(beforeCode) || hasCode && hasEnglishWord(text[strings.LastIndex(text, fence):]) {
		return English
	}
	return ""
}

// hasEnglishWord reports whether a text has a word that cannot be a row of a maze.
// The only small letters in a maze are the keys a to f.
func hasEnglishWord(text string) bool {
	isNeverInMaze := func(r rune) bool { return 'f' < r && r <= 'z' }
	isNotLetter := func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') }
	for word := range strings.FieldsSeq(text) {
		word = strings.Trim(word, `"'(),.:;?!`)
		if len(word) > 1 && strings.ContainsFunc(word, isNeverInMaze) && !strings.ContainsFunc(word, isNotLetter) {
			return true
		}
	}
	return false
}

// Language returns the language to reply in, as far as the input itself tells.
func (r *Reading) Language() Language { return cmp.Or(r.certainLanguage(), r.fallbackLanguage()) }

// replyLanguage returns the language to reply in, once the input's files and its maze's
// message have been read. It looks up the author's locale only if nothing else decides.
func (r *Reading) replyLanguage(ctx context.Context, resolved *resolution, host Host) Language {
	if lang := r.certainLanguage(); lang != "" {
		return lang
	}
	if resolved.hasHangul {
		return Korean
	}
	if host.Locale != nil && DetectLanguage(host.Locale(ctx)) == Korean {
		return Korean
	}
	return r.fallbackLanguage()
}

// certainLanguage returns the host's language, or Korean if the input shows it. It
// returns "" if something that is fetched later could still make the reply Korean.
func (r *Reading) certainLanguage() Language {
	if r.in.Language == "" && DetectLanguage(r.in.Locale, r.in.Text.All) == Korean {
		return Korean
	}
	return r.in.Language
}

// fallbackLanguage returns the channel's language for a message with no words, and
// otherwise English. A button that is not Korean was on an English reply, and stays so.
func (r *Reading) fallbackLanguage() Language {
	if r.in.Usual == "" || r.in.Via == ViaButton || WrittenIn(r.in.Text.All) != "" {
		return English
	}
	return r.in.Usual
}
