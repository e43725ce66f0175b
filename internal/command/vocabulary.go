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
	class   tokenClass
	verb    Verb             // for verbToken
	problem *solver.Spelling // for problemToken, and for a urlToken that links to one of ours
	value   string           // the usual form of a judgeToken, a sizeToken or a missingOutputToken
	asks    bool             // the fillerToken turns a sentence into a request, as "please" does
}

// An entry is one phrase of the vocabulary.
type entry struct {
	phrase  string // in lower case
	meaning meaning
}

// A vocabulary holds every phrase that the parser knows. It maps a character to
// the entries that begin with it, the longest first.
type vocabulary map[rune][]entry

// loadVocabulary builds the vocabulary on first use, from the catalog's
// vocabulary.toml. It holds both languages, whichever one the bot replies in.
var loadVocabulary = sync.OnceValue(func() vocabulary {
	v := vocabulary{}
	for _, lang := range []catalog.Language{catalog.English, catalog.Korean} {
		v.addVerbs(lang)
		v.addProblems(lang)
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

func (v vocabulary) addProblems(lang catalog.Language) {
	for _, s := range solver.Spellings() {
		for _, name := range append(lang.Names(s), s.Problem.Name, s.Alias) {
			name = trimPunctuation(name)
			m := meaning{class: problemToken, problem: s}
			v.add(name, m)
			v.add(strings.ReplaceAll(name, ",", ""), m)
		}
		v.add(s.Problem.Success, meaning{class: verdictToken})
		v.add(s.Problem.Failure, meaning{class: verdictToken})
		v.add(s.Judge, meaning{class: judgeToken, value: s.Judge})
	}
	for line := range strings.Lines(lang.Text("words.judges")) {
		judge, otherNames, _ := strings.Cut(line, ":")
		v.add(otherNames, meaning{class: judgeToken, value: judge})
	}
}

func (v vocabulary) addOtherWords(lang catalog.Language) {
	v.add(lang.Text("words.max"), meaning{class: sizeToken, value: "max"})
	for _, missing := range []string{hunt.Crash, hunt.Timeout, hunt.NoOutput} {
		v.add(lang.Text("words."+missing), meaning{class: missingOutputToken, value: missing})
	}
	v.add(lang.Text("words.number_suffix"), meaning{class: numberSuffixToken})
	v.add(lang.Text("words.failure"), meaning{class: failureToken})
	v.add(lang.Text("words.requests"), meaning{class: fillerToken, asks: true})
	v.add(lang.Text("words.fillers"), meaning{class: fillerToken})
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
		// A judge's name may touch its problem's number, as in cses1194.
		if !splitsWord(text, length) || e.meaning.class == judgeToken && isDigit(text[length]) {
			return e.meaning, length
		}
	}
	return meaning{}, 0
}
