package catalog

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Word is a noun or a grid symbol that a template can inflect.
type Word string

// Symbol returns a grid symbol as a word. The symbol 0 gives the empty word.
func Symbol(char byte) Word {
	if char == 0 {
		return ""
	}
	return Word(rune(char))
}

// Title returns the word with a capital, to begin a sentence.
func (w Word) Title() Word {
	first, size := utf8.DecodeRuneInString(string(w))
	return Word(unicode.ToUpper(first)) + w[size:]
}

// Count returns an English noun with a number before it: "3 minutes".
func (w Word) Count(n Count) string { return n.Of(string(w)) }

// Code returns the word as literal text.
func (w Word) Code() Word { return "`" + w + "`" }

// Mark returns a grid symbol in a form that can stand in a sentence: a letter
// as it is, and any other symbol as literal text.
func (w Word) Mark() Word {
	if strings.ContainsFunc(string(w), unicode.IsLetter) {
		return w
	}
	return w.Code()
}

// With returns the word followed by the Korean particle that suits it. The pair
// gives the particle that follows a consonant, and then the one that follows a
// vowel, as in "이/가".
func (w Word) With(pair string) string {
	afterConsonant, afterVowel, _ := strings.Cut(pair, "/")
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(string(w), "`"))
	if endsInConsonant(last) {
		return string(w) + afterConsonant
	}
	return string(w) + afterVowel
}

// endsInConsonant reports whether a character ends in a consonant when it is
// read aloud in Korean.
func endsInConsonant(char rune) bool {
	// Unicode lists each Hangul syllable first with no final consonant, and then
	// with each of the 27 final consonants.
	const finals = 28
	if '가' <= char && char <= '힣' {
		return (char-'가')%finals != 0
	}
	return strings.ContainsRune("LMNR013678.#", char)
}
