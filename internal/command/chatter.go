package command

import (
	"slices"
	"strings"
	"unicode"

	"mazebot/internal/catalog"
)

// This file tells requests from the remarks and thanks that use the same words.

// A tone tells "steps, please" from "those are the steps".
type tone int

const (
	bareTone      tone = iota // there are no filler words
	requestTone               // a filler word asks for something, as "please" does
	remarkTone                // there are filler words, and none of them asks
	statementTone             // the verb has a subject, as in "I will check"
)

// mayAsk reports whether a sentence in this tone may be a command.
func (t tone) mayAsk() bool { return t == bareTone || t == requestTone }

// toneOf returns the tone of a sentence whose verb is the token at an index, or -1 for none.
func toneOf(tokens []token, verb int) tone {
	isRequest := func(t token) bool { return t.meaning.usage.has(asks) }
	isRemark := func(t token) bool {
		return t.is(thanksToken) || t.is(fillerToken) && t.text != "" && !t.meaning.usage.has(neutral)
	}
	first := slices.IndexFunc(tokens, isRemark)
	isImperative := first >= 0 && tokens[first].meaning.usage.has(asksIfFirst) && first <= max(verb, 0)
	switch {
	case verb > 0 && tokens[verb-1].meaning.usage.has(leadsStatement):
		return statementTone
	case isImperative || slices.ContainsFunc(tokens, isRequest):
		return requestTone
	case first >= 0:
		return remarkTone
	default:
		return bareTone
	}
}

// isUnit reports whether the verb's word at an index is the unit of the number before
// it, as in "2시간" ("two hours"). A problem's number has no unit, and nor do the last of
// several numbers, which may be the rows of a maze.
func isUnit(tokens []token, i int) bool {
	if i == 0 || !tokens[i].meaning.usage.has(alsoUnit) {
		return false
	}
	number := tokens[i-1]
	return number.is(numberToken) && number.mention == nil && (i == 1 || !tokens[i-2].is(numberToken))
}

// hasEverydayMeaning reports whether the verb's word at an index is probably no command.
// "시간 보여줘" asks to see the arrival times, but "시간 좀 주세요" asks for more time.
func hasEverydayMeaning(tokens []token, verb int) bool {
	if !tokens[verb].meaning.usage.has(alsoEveryday) {
		return false
	}
	hasOtherWords := slices.ContainsFunc(tokens, func(t token) bool {
		return t.isUnknownWord() || t.is(fillerToken) && t.text != "" && !t.meaning.usage.has(neutral)
	})
	return hasOtherWords && !slices.ContainsFunc(tokens, func(t token) bool { return t.meaning.usage.has(shows) })
}

// IsMereThanks reports whether a message only thanks the bot or acknowledges its reply,
// and so needs no answer.
func IsMereThanks(text string) bool {
	const maxBytes = 300
	if len(text) > maxBytes || IsBlank(text) || strings.Contains(text, "?") {
		return false
	}
	if isAcknowledgement(text) {
		return true
	}
	thanks := false
	for line := range strings.Lines(text) {
		s := parseSentence(line)
		if s.asksForSomething() {
			return false
		}
		thanks = thanks || s.hasToken(func(t token) bool { return t.is(thanksToken) })
	}
	return thanks
}

// asksForSomething reports whether a sentence in a message of thanks has a request as well.
// "traps 4179, thanks" has, and "thanks for the traps" has not.
func (s *sentence) asksForSomething() bool {
	if s.tone == requestTone || s.programFails {
		return true
	}
	if s.command.Verb == NoVerb {
		return false
	}
	// In "반례 4179 감사합니다" the words are in the order of a typed command.
	isTyped := s.verbIsFirst && (s.command.Problem != nil || s.command.Answer != "")
	isThanked := s.hasToken(func(t token) bool { return t.meaning.usage.has(thanksFor) })
	isComplete := s.command.Problem != nil || s.verbIsFirst && s.otherWords() == 0
	return isTyped || isComplete && !isThanked
}

// isAcknowledgement reports whether a text has nothing but words such as "ok", laughter and emoji.
func isAcknowledgement(text string) bool {
	const maxWords = 8
	words := strings.FieldsFunc(strings.ToLower(text), IsSeparator)
	if len(words) > maxWords {
		return false
	}
	known := strings.Fields(catalog.English.Text("words.acknowledgements") + " " + catalog.Korean.Text("words.acknowledgements"))
	return !slices.ContainsFunc(words, func(word string) bool {
		isNamedEmoji := strings.Count(word, ":") >= 2 && strings.IndexByte(":<", word[0]) >= 0
		word = strings.TrimFunc(word, func(r rune) bool {
			return unicode.In(r, unicode.So, unicode.Sk) || strings.ContainsRune(closingPunctuation, r)
		})
		return !isNamedEmoji && word != "" && !slices.Contains(known, word)
	})
}
