package command

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"mazebot/internal/naming"
)

// A token is a word of a sentence, or a piece of one: 반례를 is the noun 반례 and
// the particle 를.
type token struct {
	text       string
	start, end int // its offsets in the line, with the punctuation around it
	meaning    meaning

	// mention is set for a problemToken, and for a numberToken that may be a problem's number.
	mention *naming.Mention
}

// A tokenClass is the part that a token plays in a sentence.
type tokenClass int

const (
	unknownToken       tokenClass = iota // it is not in the vocabulary
	fillerToken                          // it changes nothing: "please", or a particle
	verbToken                            // a command's word
	problemToken                         // a problem's name, title, URL or marked number, whether or not it is ours
	numberSuffixToken                    // 번, which makes the number before it an ordinal
	numberToken                          // an integer
	sizeToken                            // "5x7" or "max"
	verdictToken                         // a word that a judge expects, such as IMPOSSIBLE
	missingOutputToken                   // "crash", "timeout" or "none", in place of an output
	failureToken                         // a word that says that the writer's program fails
	thanksToken                          // "thanks"
)

func (t token) is(class tokenClass) bool { return t.meaning.class == class }

// isOutput reports whether the token could be a program's output, or stands for one.
func (t token) isOutput() bool {
	return t.is(numberToken) || t.is(verdictToken) || t.is(missingOutputToken)
}

// outputText returns the token as an output: "timeout" for 시간 초과, and
// otherwise its own text.
func (t token) outputText() string { return cmp.Or(t.meaning.value, t.text) }

// isUnknownWord reports whether the token is a word that we do not know, and not a
// piece of a maze.
func (t token) isUnknownWord() bool {
	isWordLetter := func(r rune) bool { return unicode.IsLetter(r) && !unicode.IsUpper(r) }
	return t.is(unknownToken) && !strings.ContainsAny(t.text, ".#0123456789") && strings.ContainsFunc(t.text, isWordLetter)
}

// mayBeTitleWord reports whether the token is a word that could be in the title of a problem that we do not know.
func (t token) mayBeTitleWord() bool { return t.isUnknownWord() && naming.MayBeTitleWord(t.text) }

// The punctuation that may stand before and after a word. Koreans end words with
// the letters ㅠ, ㅜ, ㅋ and ㅎ as emoticons.
const (
	openingPunctuation = `"'([<“‘`
	closingPunctuation = `"')]>”’.,;:?!~^ㅠㅜㅋㅎ`
)

func trimPunctuation(word string) string {
	return strings.TrimRight(strings.TrimLeft(word, openingPunctuation), closingPunctuation)
}

// IsSeparator reports whether a character separates words, or a program's outputs.
func IsSeparator(r rune) bool { return r == ',' || r == '`' || unicode.IsSpace(r) }

// IsBlank reports whether a text has nothing but separators.
func IsBlank(text string) bool { return strings.TrimLeftFunc(text, IsSeparator) == "" }

// tokenize splits a line into tokens. It stops after the word that brings their
// number to the limit.
func tokenize(line string, limit int) []token {
	const maxSearchedBytes = 2000 // far more than the limit allows for words
	var tokens []token
	offset := 0
	for _, mention := range problemIndex().Find(line[:min(len(line), maxSearchedBytes)]) {
		t := mentionToken(line, mention, offset)
		tokens = appendWords(tokens, line[:t.start], offset, limit)
		if len(tokens) >= limit {
			return tokens
		}
		tokens = append(tokens, t)
		offset = t.end
	}
	return appendWords(tokens, line, offset, limit)
}

// mentionToken returns the token for a problem's name, with the punctuation around it
// as far back as an offset.
func mentionToken(line string, m naming.Mention, from int) token {
	t := token{text: line[m.Start:m.End], mention: &m, meaning: meaning{class: problemToken}}
	if m.Form == naming.BareNumber {
		t.meaning.class = numberToken
	}
	from = min(from, m.Start)
	t.start = from + len(strings.TrimRight(line[from:m.Start], openingPunctuation+"#"))
	t.end = len(line) - len(strings.TrimLeft(line[m.End:], closingPunctuation))
	return t
}

// appendWords appends the tokens of a line from an offset on, up to about the limit.
func appendWords(tokens []token, line string, offset, limit int) []token {
	rest := strings.TrimLeftFunc(line[offset:], IsSeparator)
	for rest != "" && len(tokens) < limit {
		tokens = append(tokens, tokenizeWord(line, len(line)-len(rest))...)
		rest = strings.TrimLeftFunc(line[tokens[len(tokens)-1].end:], IsSeparator)
	}
	return tokens
}

// wordEnd returns the offset at which the word around an offset ends.
func wordEnd(line string, offset int) int {
	if length := strings.IndexFunc(line[offset:], IsSeparator); length >= 0 {
		return offset + length
	}
	return len(line)
}

// tokenizeWord splits the word that starts at an offset into at least one token. A
// word that the vocabulary does not cover is one unknown token, unless all that is
// left over is a Korean ending.
func tokenizeWord(line string, start int) []token {
	const maxWordLength = 200 // anything longer is a row of a maze, or a route
	end := wordEnd(line, start)
	word := line[start:end]
	whole := token{text: trimPunctuation(word), start: start, end: end}
	if len(word) > maxWordLength {
		return []token{whole}
	}

	var tokens []token
	offset := end - len(strings.TrimLeft(word, openingPunctuation))
	for strings.Trim(line[offset:end], closingPunctuation) != "" {
		meaning, length := matchToken(line[offset:])
		if length == 0 {
			if isKoreanEnding(tokens, line[offset:end]) {
				return append(tokens, token{text: line[offset:end], start: offset, end: end})
			}
			return []token{whole}
		}
		tokens = append(tokens, token{text: line[offset : offset+length], start: start, end: offset + length, meaning: meaning})
		offset += length
		start = offset
		end = wordEnd(line, offset) // a phrase with spaces in it ends in a later word
	}

	if tokens == nil { // the word is only punctuation
		if !strings.Contains(word, ".") { // dots may be a row of a maze
			whole.meaning.class = fillerToken
		}
		return []token{whole}
	}
	tokens[len(tokens)-1].end = end
	return tokens
}

// isKoreanEnding reports whether the rest of a word may be a Korean ending, given the
// tokens before it. A noun after a command's word makes another word: 시간 is the
// command "times", but 시간대 is a time zone.
func isKoreanEnding(before []token, rest string) bool {
	first, _ := utf8.DecodeRuneInString(rest)
	if len(before) == 0 || !unicode.Is(unicode.Hangul, first) {
		return false
	}
	if before[len(before)-1].is(verbToken) {
		return naming.IsEnding(trimPunctuation(rest))
	}
	return slices.ContainsFunc(before, func(t token) bool {
		return t.is(failureToken) || !t.is(fillerToken) && utf8.RuneCountInString(t.text) > 1
	})
}

// numberPattern matches a size, which it captures, or else an integer.
var numberPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(\d+(?: ?[xX×] ?\d+)+)|-?\d+)`)
})

// matchToken returns the meaning and the length of the token that begins a text.
// The length is 0 if no known token does.
func matchToken(text string) (meaning, int) {
	unsigned := strings.TrimPrefix(text, "-")
	if unsigned == "" || !isDigit(unsigned[0]) {
		return loadVocabulary().longestPrefix(text)
	}
	match := numberPattern().FindStringSubmatch(text)
	length := len(match[0])
	switch {
	case splitsWord(text, length):
		return meaning{}, 0
	case match[1] != "":
		size := strings.NewReplacer("×", "x", "X", "x", " ", "").Replace(match[1])
		return meaning{class: sizeToken, value: size}, length
	default:
		return meaning{class: numberToken}, length
	}
}

// splitsWord reports whether an offset lies inside an English word or a number.
func splitsWord(text string, offset int) bool {
	return offset < len(text) && isLetterOrDigit(text[offset-1]) && isLetterOrDigit(text[offset])
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetterOrDigit(c byte) bool { return isLetter(c) || isDigit(c) }
