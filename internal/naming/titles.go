package naming

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"mazebot/internal/grid"
)

// A name is a title or a nickname, with the problems that have it.
type name struct {
	letters   []rune // its letters and digits, in lower case
	form      Form   // Title if it is anyone's title, and otherwise Nickname
	spellings []*grid.Spelling
}

// titleForm returns Nickname for a title that is so short that it is also an
// ordinary word, such as 탈출 ("escape") or Fire, and otherwise Title.
func titleForm(title string) Form {
	word := strings.TrimRightFunc(title, unicode.IsPunct)
	isOneWord := word == leadingWord(word)
	if isOneWord && (isLatin(firstRune(word)) || len(word) <= 2*syllableBytes) {
		return Nickname
	}
	return Title
}

func (x *Index) addName(text string, form Form, s *grid.Spelling) {
	letters := []rune(strings.ToLower(text))
	letters = slices.DeleteFunc(letters, func(r rune) bool { return !isLetterOrDigit(r) })
	// A title such as 그림 ("picture") is so common a word that only its number names that problem.
	if len(letters) == 0 || ordinaryWords().has(text) {
		return
	}
	names := x.names[letters[0]]
	i := slices.IndexFunc(names, func(n *name) bool { return slices.Equal(n.letters, letters) })
	if i < 0 {
		x.names[letters[0]] = append(names, &name{letters: letters, form: form, spellings: []*grid.Spelling{s}})
		return
	}
	if form == Title {
		names[i].form = Title
	}
	if !slices.Contains(names[i].spellings, s) {
		names[i].spellings = append(names[i].spellings, s)
	}
}

// matchLength returns the length of the name at the beginning of a text, or 0. Case,
// spaces and punctuation within the name do not matter.
func (n *name) matchLength(text string) int {
	at := 0
	for i, letter := range n.letters {
		// The nickname fire2 must not match the name and the answer in "check fire 2".
		if i > 0 && (n.form == Title || !isDigit(letter)) {
			at += gapLength(text[at:])
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if toLower(r) != letter {
			return 0
		}
		at += size
	}
	if !endsName(n.letters[len(n.letters)-1], text[at:]) {
		return 0
	}
	return at
}

// gapLength returns the length of the space or punctuation that begins a text, if a name may contain it.
func gapLength(text string) int {
	text = text[:min(len(text), len(", "))]
	return len(text) - len(strings.TrimLeft(text, " ,_-'"))
}

func toLower(r rune) rune {
	if 'A' <= r && r <= 'Z' {
		return r - 'A' + 'a'
	}
	return r
}

// endsName reports whether a name with this last letter can end where a text begins.
func endsName(last rune, after string) bool {
	next := firstRune(after)
	switch {
	case isDigit(last):
		return !continuesNumber(after)
	case isLatin(last):
		return !isLatin(next)
	default:
		return true
	}
}

// continuesNumber reports whether the text after a digit makes that digit part of a longer
// number, a size, a quantity or an ordinal.
func continuesNumber(after string) bool {
	next := firstRune(after)
	if isDigit(next) || isLatin(next) || next == '번' {
		return true
	}
	return beginsWithUnit(after) || beginsWithTimes(strings.TrimPrefix(after, " "))
}

// nameAt returns the mention of the longest name at an offset, which lies in a word that begins at wordStart.
func (s *scanner) nameAt(wordStart, start int) (m Mention, ok bool) {
	for _, n := range s.index.names[toLower(firstRune(s.line[start:]))] {
		length := n.matchLength(s.line[start:])
		if length == 0 {
			continue
		}
		m = Mention{Start: start, End: start + length, Form: n.form, Spellings: n.spellings}
		// One syllable is part of many words: 불 is the fire problem, but 불가능 means "impossible".
		if len(n.letters) == 1 && (start > wordStart || !s.isWholeNoun(m)) {
			continue
		}
		return s.withSurroundings(m, wordStart), true
	}
	return m, false
}

// isWholeNoun reports whether a name at the beginning of a word is all of that word's noun.
func (s *scanner) isWholeNoun(m Mention) bool {
	isOtherWord := ordinaryWords().hasPrefixOf(leadingWord(s.line[m.Start:]))
	return !isOtherWord && isOrdinarySuffix(gluedSuffix(s.line, m.End))
}

// gluedSuffix returns the Korean syllables that directly follow an offset.
func gluedSuffix(line string, at int) string {
	if !isHangul(firstRune(line[at:])) {
		return ""
	}
	return leadingWord(line[at:])
}

// withSurroundings returns a mention of one of our names, unless the words around it
// make it another problem's title.
func (s *scanner) withSurroundings(m Mention, wordStart int) Mention {
	if end := s.sequelEnd(m.End); end > m.End {
		number := string(lastRune(strings.TrimSuffix(s.line[:end], ")")))
		sequel := s.index.withTitle(grid.DetailsOf(m.Spellings[0]).Title + " " + number) // as in 벽부이2
		return Mention{Start: m.Start, End: end, Form: Sequel, Spellings: sequel, Inner: new(m)}
	}
	start, end := s.titleStart(m, wordStart), s.titleEnd(m)
	if start < m.Start || end > m.End {
		return Mention{Start: start, End: end, Form: LongerTitle, Inner: new(m)}
	}
	if s.judge == "" || !s.onlyPunctuation(s.judgeEnd, m.Start) {
		return m
	}

	// Judges reuse each other's titles: "백준 미로 탈출" is not Programmers' 미로 탈출.
	atJudge := Mention{Start: s.judgeStart, End: m.End, Form: m.Form, Spellings: onJudge(m.Spellings, s.judge)}
	if !atJudge.IsOurs() {
		atJudge.Form = LongerTitle
		atJudge.Inner = new(m)
	}
	return atJudge
}

func (s *scanner) onlyPunctuation(start, end int) bool {
	return !strings.ContainsFunc(s.line[start:end], isLetterOrDigit)
}

// onJudge returns those of the spellings that a judge has. Kattis has the ones with an alias.
func onJudge(spellings []*grid.Spelling, judge string) []*grid.Spelling {
	return slices.DeleteFunc(slices.Clone(spellings), func(s *grid.Spelling) bool {
		return s.Judge != judge && (judge != aliasJudge || s.Alias == "")
	})
}

// sequelInParentheses matches the " (2)" of "연구소 (2)".
var sequelInParentheses = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^ ?\([2-9]\)`) })

// sequelEnd returns the end of the sequel number that follows an offset, as the 4 of
// "벽 부수고 이동하기 4" does, or else the offset. "불 3개" and "불 3 4" have none.
func (s *scanner) sequelEnd(at int) int {
	rest := s.line[at:]
	// In a file's name, "(2)" and "-2" only number a copy or another attempt.
	if inParentheses := sequelInParentheses().FindString(rest); inParentheses != "" && !s.inPath {
		return at + len(inParentheses)
	}
	if rest != "" && (rest[0] == ' ' || rest[0] == '_' || rest[0] == '-' && !s.inPath) {
		rest = rest[1:]
	}
	if numeral := leadingWord(rest); numeral == "II" || numeral == "III" || numeral == "IV" {
		return len(s.line) - len(rest) + len(numeral)
	}
	if rest == "" || rest[0] < '2' || rest[0] > '9' {
		return at
	}
	after := rest[1:]
	nextWord := strings.TrimLeft(after, " ,")
	if continuesNumber(after) || !s.inPath && isDigit(firstRune(nextWord)) {
		return at
	}
	return len(s.line) - len(after)
}

// titleStart returns where the title that contains a name begins: at the noun before it, if there is one.
func (s *scanner) titleStart(m Mention, wordStart int) int {
	before := s.line[:m.Start]
	if m.Start == wordStart {
		if before == "" || !s.joinsTitle(m, before[len(before)-1]) {
			return m.Start
		}
		before = before[:len(before)-1]
	}
	word := trailingWord(before)
	start := len(before) - len(word)
	isJudge := start < s.judgeEnd
	if word == "" || isJudge || isDigit(lastRune(before[:start])) {
		return m.Start
	}
	// A noun with a particle ends a phrase of its own, unless the particle means "and" or "of".
	stem, particle := cutParticle(word)
	if (particle == "" || isLinkingParticle(particle)) && s.isTitleWord(m, stem) {
		return start
	}
	return m.Start
}

// titleEnd returns where the title that contains a name ends: after the noun that follows it, if there is one.
func (s *scanner) titleEnd(m Mention) int {
	at := m.End
	suffix := gluedSuffix(s.line, at)
	if suffix == "" || isLinkingParticle(suffix) {
		at += len(suffix)
		if at == len(s.line) || !s.joinsTitle(m, s.line[at]) {
			return m.End
		}
		at++
	}
	stem, _ := cutParticle(leadingWord(s.line[at:]))
	if s.isTitleWord(m, stem) {
		return at + len(stem)
	}
	return m.End
}

// joinsTitle reports whether a character beside a name may join it to another word of the same
// title. An underscore does in 미로_탈출_명령어, but in 미로탈출_홍길동 it sets the author's name apart.
func (s *scanner) joinsTitle(m Mention, joiner byte) bool {
	if joiner == '_' || joiner == '-' {
		return m.Form == Nickname || strings.IndexByte(s.line[m.Start:m.End], joiner) >= 0
	}
	return joiner == ' '
}

// isTitleWord reports whether a word beside a name is probably part of the same title.
// In Korean any noun that is not an ordinary word is. In English, capitals must show it.
func (s *scanner) isTitleWord(m Mention, word string) bool {
	text := s.line[m.Start:m.End]
	if judge, _ := s.index.judgeAt(word); judge != "" || s.index.isName(word, m) {
		return false
	}
	if isHangul(firstRune(text)) {
		return isUncommonNoun(word)
	}
	return isCapitalized(text) && isCapitalized(word) && !isOrdinary(word)
}

// isName reports whether a word is another name of the mentioned problem, as in "지훈이 불".
func (x *Index) isName(word string, m Mention) bool {
	return slices.ContainsFunc(x.names[toLower(firstRune(word))], func(n *name) bool {
		sameProblem := n.spellings[0].Problem == m.Spellings[0].Problem
		return sameProblem && n.matchLength(word) == len(word)
	})
}

// withTitle returns the problems that have exactly this title.
func (x *Index) withTitle(title string) []*grid.Spelling {
	return slices.DeleteFunc(slices.Clone(x.spellings), func(s *grid.Spelling) bool {
		return grid.DetailsOf(s).Title != title
	})
}

// HasSequels reports whether a title is one of a numbered series, as far as our own problems show.
func (x *Index) HasSequels(s *grid.Spelling) bool {
	series := strings.TrimRight(grid.DetailsOf(s).Title, " 23456789")
	return slices.ContainsFunc(x.spellings, func(other *grid.Spelling) bool {
		title := grid.DetailsOf(other).Title
		return title != series && strings.TrimRight(title, " 23456789") == series
	})
}
