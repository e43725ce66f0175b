package command

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A token is a word of a sentence, or a piece of one: 반례를 is the noun 반례 and
// the particle 를.
type token struct {
	text       string
	start, end int // its offsets in the line, with the punctuation around it
	meaning    meaning
}

// A tokenClass is the part that a token plays in a sentence.
type tokenClass int

const (
	unknownToken       tokenClass = iota // it is not in the vocabulary
	fillerToken                          // it changes nothing: "please", or a particle
	verbToken                            // a command's word
	problemToken                         // a problem's name or title
	judgeToken                           // a judge's name, which may come before a problem's number
	numberSuffixToken                    // 번, which may come after a problem's number
	urlToken                             // a link, perhaps to a problem's page
	numberToken                          // an integer
	sizeToken                            // "5x7" or "max"
	verdictToken                         // a word that a judge expects, such as IMPOSSIBLE
	missingOutputToken                   // "crash", "timeout" or "none", in place of an output
	failureToken                         // a word that says that the writer's program fails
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
	var tokens []token
	rest := strings.TrimLeftFunc(line, IsSeparator)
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
	if isURL(word) {
		whole.meaning = meaning{class: urlToken, problem: problemAtURL(word)}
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

func isURL(word string) bool {
	return strings.Contains(word, "://") || strings.Count(word, "/") > 1 && strings.Contains(word, ".")
}

// isKoreanEnding reports whether the rest of a word may be a Korean ending, given
// the tokens before it. After a single syllable it is more likely to make another
// word: 불 is the fire problem, but 불가능 means "impossible".
func isKoreanEnding(before []token, rest string) bool {
	first, _ := utf8.DecodeRuneInString(rest)
	if !unicode.Is(unicode.Hangul, first) {
		return false
	}
	return slices.ContainsFunc(before, func(t token) bool {
		return t.is(failureToken) || !t.is(fillerToken) && utf8.RuneCountInString(t.text) > 1
	})
}

// numberPattern matches a size, which it captures, or else an integer.
var numberPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(\d+ ?[xX×] ?\d+)|-?\d+)`)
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
