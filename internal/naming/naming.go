// Package naming finds the problems that a text names: by number, URL, title or nickname.
//
// Most problems in the world are not ours, and many of them have inputs that look
// like ours. So [Index.Find] also reports the names of other problems: a problem
// number that we do not have, and one of our names inside a longer title, such as
// "벽 부수고 이동하기 4" or "로봇 청소기". Where a name could be either, it is reported as
// another problem's, because asking the user costs less than a wrong answer.
//
// The chat parser, the maze reader and the judge's file paths ([Index.InPath]) all
// use this package. Its names come from the problems' declarations, and the
// ordinary words that it must tell them from are in words.go.
package naming

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebot/internal/grid"
)

// A Mention is a place in a line where a problem is named.
type Mention struct {
	Start, End int // byte offsets in the line
	Form       Form

	// Spellings are the problems that have this name, the likeliest first. It is
	// empty if the name belongs to a problem that we do not support.
	Spellings []*grid.Spelling

	// Inner is set for a [Sequel] or a [LongerTitle]: it is our own name within it.
	Inner *Mention
}

// A Form is the way in which a problem is named.
type Form int

// The forms.
const (
	BareNumber   Form = iota // "2178", which could also be a quantity or an answer
	MarkedNumber             // "2178번", "BOJ 2178"
	URL                      // a link to the problem's page
	Title                    // the judge's title, or its translation
	Nickname                 // a short name, or a title that is also an ordinary word, such as 불
	Sequel                   // one of our names with a number after it, which is seldom ours too
	LongerTitle              // one of our names with another noun beside it, or a word such as "similar"
)

// IsOurs reports whether the mention names a problem that we support.
func (m Mention) IsOurs() bool { return len(m.Spellings) > 0 }

// IsNumbered reports whether the mention gives a problem's number, and so also tells its judge.
func (m Mention) IsNumbered() bool {
	return m.Form == BareNumber || m.Form == MarkedNumber || m.Form == URL
}

// An Index holds the names of a set of problems. It is safe for concurrent use.
type Index struct {
	spellings []*grid.Spelling
	names     map[rune][]*name  // by first letter, the longest first
	judges    map[string]string // the usual name of a judge, by any of its names in lower case
}

// NewIndex returns an index of the spellings' names. Of two spellings with the same
// name, the earlier one is the likelier.
func NewIndex(spellings []*grid.Spelling) *Index {
	x := &Index{spellings: spellings, names: map[rune][]*name{}, judges: map[string]string{}}
	for judge, otherNames := range judgeNames {
		for _, word := range append(strings.Fields(otherNames), strings.ToLower(judge)) {
			x.judges[word] = judge
		}
	}
	for _, s := range spellings {
		x.judges[strings.ToLower(s.Judge)] = s.Judge
		details := grid.DetailsOf(s)
		for _, title := range []string{details.Title, details.EnglishTitle} {
			x.addName(title, titleForm(title), s)
		}
		for _, nickname := range append([]string{s.Problem.Name, s.Alias}, details.Nicknames...) {
			x.addName(nickname, Nickname, s)
		}
	}
	for _, names := range x.names {
		slices.SortStableFunc(names, func(a, b *name) int { return cmp.Compare(len(b.letters), len(a.letters)) })
	}
	return x
}

// Find returns the problems that one line of text names, in order. Where names
// overlap the longest wins. The time is linear in the line.
func (x *Index) Find(line string) []Mention {
	s := scanner{index: x, line: line}
	return s.scan()
}

// A scanner finds the mentions in one line.
type scanner struct {
	index  *Index
	line   string
	inPath bool // the line is a file's or a folder's name, where numbers are not quantities

	mentions []Mention

	// judge is the judge that was named last, if only ordinary words have come since.
	judge      string
	judgeStart int
	judgeEnd   int
}

func (s *scanner) scan() []Mention {
	for at := 0; at < len(s.line); {
		r, size := utf8.DecodeRuneInString(s.line[at:])
		switch {
		case isDigit(r):
			at = s.scanNumber(at)
		case isLetter(r):
			at = s.scanWord(at)
		default:
			at += size
		}
	}
	return s.reconcile()
}

// scanWord examines the word at an offset, and returns the offset to go on from.
func (s *scanner) scanWord(start int) int {
	if end := urlEnd(s.line, start); end > start {
		s.scanURL(start, end)
		return end
	}
	word := leadingWord(s.line[start:])
	if judge, length := s.index.judgeAt(word); judge != "" {
		s.judge = judge
		s.judgeStart, s.judgeEnd = start, start+length
		return s.judgeEnd
	}
	// Korean is often written without spaces, so a name may begin at any syllable.
	for offset, r := range word {
		if offset > 0 && !isHangul(r) {
			break
		}
		if m, ok := s.nameAt(start, start+offset); ok {
			s.add(m)
			return m.End
		}
	}
	if s.judge != "" && !isOrdinary(word) {
		s.judge = ""
	}
	return len(s.line) - len(strings.TrimLeftFunc(s.line[start:], sameScript(firstRune(word))))
}

// add records a mention, unless the writer says that this is not the problem.
func (s *scanner) add(m Mention) {
	const similarTo = "similar to "
	s.judge = ""
	before := s.line[:m.Start]
	nextWord, nextEnd := s.wordAfter(m.End)
	switch {
	case strings.EqualFold(trailingWord(strings.TrimSuffix(before, " ")), "not"), negations().hasPrefixOf(nextWord):
		return
	case m.IsOurs() && comparisons().hasPrefixOf(nextWord):
		m = Mention{Start: m.Start, End: nextEnd, Form: LongerTitle, Inner: new(m)}
	case m.IsOurs() && strings.HasSuffix(before, similarTo):
		m = Mention{Start: m.Start - len(similarTo), End: m.End, Form: LongerTitle, Inner: new(m)}
	}
	// A longer title may have taken in a word of the mention beside it.
	if n := len(s.mentions); n > 0 {
		m.Start = max(m.Start, s.mentions[n-1].End)
	}
	if m.Start >= m.End {
		return
	}
	s.mentions = append(s.mentions, m)
}

// wordAfter returns the word that follows an offset, past any particle, and where it ends.
func (s *scanner) wordAfter(at int) (word string, end int) {
	if suffix := gluedSuffix(s.line, at); slices.Contains(particles, suffix) {
		at += len(suffix)
	}
	rest := strings.TrimPrefix(s.line[at:], " ")
	word = leadingWord(rest)
	return word, len(s.line) - len(rest) + len(word)
}

// judgeAt returns the judge whose name is a word or, in Korean, begins it, and that name's length.
func (x *Index) judgeAt(word string) (judge string, length int) {
	if len(word) < len("bj") {
		return "", 0
	}
	if word[0] < utf8.RuneSelf {
		return x.judges[strings.ToLower(word)], len(word)
	}
	for end := min(len(word), maxListedBytes); end > 0; end -= syllableBytes {
		if judge := x.judges[word[:end]]; judge != "" {
			return judge, end
		}
	}
	return "", 0
}

// reconcile lets a problem's number settle what the names on its line mean. Beside one
// of our numbers, a longer title is only our name and some word. Directly beside another
// problem's number, our name is that problem's title, as in "9328 열쇠".
func (s *scanner) reconcile() []Mention {
	hasOurNumber := slices.ContainsFunc(s.mentions, func(m Mention) bool { return m.IsNumbered() && m.IsOurs() })
	kept := s.mentions[:0]
	for _, m := range s.mentions {
		if m.Form == LongerTitle && hasOurNumber {
			m = *m.Inner
		}
		if n := len(kept); n > 0 && s.areNumberAndTitle(kept[n-1], m) {
			merged := Mention{Start: kept[n-1].Start, End: m.End, Form: MarkedNumber}
			kept[n-1] = merged
			continue
		}
		kept = append(kept, m)
	}
	return kept
}

// areNumberAndTitle reports whether two successive mentions are another problem's number
// and a name, in either order, with nothing but punctuation between them.
func (s *scanner) areNumberAndTitle(first, second Mention) bool {
	number, title := first, second
	if title.IsNumbered() {
		number, title = second, first
	}
	if !number.IsNumbered() || number.IsOurs() || title.IsNumbered() {
		return false
	}
	return !strings.ContainsFunc(s.line[first.End:second.Start], isLetterOrDigit)
}

const (
	syllableBytes  = 3                 // of Hangul, in UTF-8
	maxListedBytes = 6 * syllableBytes // the longest Korean word in words.go
	maxWordBytes   = 36                // anything longer is a row of a maze, or a sentence without spaces
)

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isHangul(r rune) bool { return '가' <= r && r <= '힣' }

func isLatin(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func isLetter(r rune) bool { return isLatin(r) || isHangul(r) }

func isLetterOrDigit(r rune) bool { return isLetter(r) || isDigit(r) }

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

// sameScript returns the test for the letters that continue a word that has this letter.
func sameScript(letter rune) func(rune) bool {
	if isHangul(letter) {
		return isHangul
	}
	return isLatin
}

// leadingWord returns the letters of one script that begin a text. Like trailingWord, it
// stops after maxWordBytes, which keeps the time linear in a text with no spaces.
func leadingWord(text string) string {
	text = text[:min(len(text), maxWordBytes)]
	return text[:len(text)-len(strings.TrimLeftFunc(text, sameScript(firstRune(text))))]
}

// trailingWord returns the letters of one script that end a text.
func trailingWord(text string) string {
	text = text[max(len(text)-maxWordBytes, 0):]
	return text[len(strings.TrimRightFunc(text, sameScript(lastRune(text)))):]
}

func isCapitalized(word string) bool {
	return len(word) > 1 && unicode.IsUpper(rune(word[0])) && unicode.IsLower(rune(word[1]))
}
