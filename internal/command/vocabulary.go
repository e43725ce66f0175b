package command

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// A meaning is a token's class, with what the token refers to.
type meaning struct {
	class tokenClass
	verb  Verb   // for a verbToken
	value string // the usual form of a sizeToken or a missingOutputToken
	usage usage
}

// A usage is a set of facts about how a word is used. Each has a list in vocabulary.toml.
type usage int

const (
	asks           usage = 1 << iota // the filler makes a sentence a request, as "please" does
	asksIfFirst                      // the filler does so only as an imperative: "show the steps", but not "the steps show it"
	namesAnswer                      // the filler is a word for a maze's answer
	shows                            // the filler asks to see something
	neutral                          // the filler fits a request and a remark alike, as "again" does
	leadsStatement                   // a verb after the filler is no imperative: "I can solve it"
	alsoEveryday                     // the verb's word more often has its everyday meaning, as 시간 ("time") does
	alsoUnit                         // the verb's word is a unit after a number: "3 times"
	thanksFor                        // the thanks are for what the sentence names: "thanks for the traps"
)

func (u usage) has(fact usage) bool { return u&fact != 0 }

// An entry is one phrase of the vocabulary.
type entry struct {
	phrase  string // in lower case
	meaning meaning
}

// A vocabulary holds every phrase that the parser knows, apart from the problems' names. It maps a character to
// the entries that begin with it, the longest first.
type vocabulary map[rune][]entry

// loadVocabulary builds the vocabulary on first use, from the catalog's
// vocabulary.toml. It holds both languages, whichever one the bot replies in.
var loadVocabulary = sync.OnceValue(func() vocabulary {
	v := vocabulary{}
	for _, s := range solver.Spellings() {
		v.add(s.Problem.Success, meaning{class: verdictToken})
		v.add(s.Problem.Failure, meaning{class: verdictToken})
	}
	for _, lang := range []catalog.Language{catalog.English, catalog.Korean} {
		v.addVerbs(lang)
		v.addOtherWords(lang)
	}
	for _, entries := range v {
		slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(len(b.phrase), len(a.phrase)) })
	}
	return v
})

// add adds phrases that are separated by "|", each also without its spaces. If a
// phrase is added twice, its first meaning stands.
func (v vocabulary) add(phrases string, m meaning) {
	for phrase := range strings.SplitSeq(strings.ToLower(phrases), "|") {
		phrase = strings.TrimSpace(phrase)
		if phrase == "" {
			continue
		}
		first, _ := utf8.DecodeRuneInString(phrase)
		v[first] = append(v[first], entry{phrase, m})
		if strings.Contains(phrase, " ") {
			v[first] = append(v[first], entry{strings.ReplaceAll(phrase, " ", ""), m})
		}
	}
}

func (v vocabulary) addVerbs(lang catalog.Language) {
	for _, verb := range Verbs() {
		if verb.CanBeTyped() {
			m := meaning{class: verbToken, verb: verb}
			v.add(verb.Word(lang), m)
			v.add(lang.Text("synonyms."+string(verb)), m)
		}
	}
}

func (v vocabulary) addOtherWords(lang catalog.Language) {
	v.add(lang.Text("words.max"), meaning{class: sizeToken, value: LargestSize})
	for _, missing := range []string{hunt.Crash, hunt.Timeout, hunt.NoOutput} {
		v.add(lang.Text("words."+missing), meaning{class: missingOutputToken, value: missing})
	}
	v.add(lang.Text("words.number_suffix"), meaning{class: numberSuffixToken})
	v.add(lang.Text("words.failure"), meaning{class: failureToken})
	v.add(lang.Text("words.idioms"), meaning{class: unknownToken})
	v.add(lang.Text("words.thanks"), meaning{class: thanksToken})
	v.add(lang.Text("words.thanks_for"), meaning{class: thanksToken, usage: thanksFor})
	v.add(lang.Text("words.requests"), meaning{class: fillerToken, usage: asks})
	v.add(lang.Text("words.imperatives"), meaning{class: fillerToken, usage: asksIfFirst})
	v.add(lang.Text("words.neutral"), meaning{class: fillerToken, usage: neutral})
	v.add(lang.Text("words.fillers"), meaning{class: fillerToken})

	v.mark(lang.Text("usage.names_answer"), namesAnswer)
	v.mark(lang.Text("usage.shows"), shows)
	v.mark(lang.Text("usage.leads_statement"), leadsStatement)
	v.mark(lang.Text("usage.also_everyday"), alsoEveryday)
	v.mark(lang.Text("usage.also_unit"), alsoUnit)
}

// mark adds a fact to phrases that are already in the vocabulary, and are separated by "|".
func (v vocabulary) mark(phrases string, fact usage) {
	for phrase := range strings.SplitSeq(phrases, "|") {
		phrase = strings.TrimSpace(phrase)
		first, _ := utf8.DecodeRuneInString(phrase)
		for i, e := range v[first] {
			if e.phrase == phrase || e.phrase == strings.ReplaceAll(phrase, " ", "") {
				v[first][i].meaning.usage |= fact
			}
		}
	}
}

// longestPrefix returns the meaning and the length of the longest phrase that
// begins a text and does not end inside an English word. The length is 0 if there
// is none.
func (v vocabulary) longestPrefix(text string) (meaning, int) {
	first, _ := utf8.DecodeRuneInString(text)
	if 'A' <= first && first <= 'Z' {
		first += 'a' - 'A'
	}
	for _, e := range v[first] {
		length := len(e.phrase)
		if length > len(text) || !strings.EqualFold(text[:length], e.phrase) {
			continue
		}
		if !splitsWord(text, length) {
			return e.meaning, length
		}
	}
	return meaning{}, 0
}
