package read

import (
	"slices"
	"strings"
	"unicode"

	"mazebot/internal/grid"
	"mazebot/solver/internal/problems"
)

// What people call a maze's size, its expected output, and their own program's.
var (
	inputWords  = []string{"input", "size", "header", "입력", "크기"}
	outputWords = []string{"ans", "answer", "output", "expected", "result", "답", "정답", "출력", "결과", "기댓값"}
	ownWords    = []string{"my", "mine", "actual", "got", "내", "제", "실제", "실행"}
)

// hasWord reports whether a text has one of some words, with or without a Korean particle.
func hasWord(text string, words []string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		word = strings.TrimRight(word, "은는이가")
		if slices.ContainsFunc(words, func(known string) bool { return len(known) == len(word) && strings.EqualFold(known, word) }) {
			return true
		}
	}
	return false
}

// outputIn returns the answer that a line states, alone or as in "ans: 3" and
// "정답은 3". In "예제 출력 1" the number is the sample's, and the line only a title.
func outputIn(text string) (value string, titled bool) {
	if isInteger(text) || isVerdict(text) {
		return text, false
	}
	if len(text) < len("ans") || len(text) > 60 || !hasWord(text, outputWords) || hasWord(text, ownWords) {
		return "", false
	}
	cut := strings.LastIndexAny(text, " :=>") + 1
	label, value := strings.TrimSpace(text[:cut]), strings.TrimSuffix(strings.TrimSuffix(text[cut:], "."), "입니다")
	if (isInteger(value) || isVerdict(value)) && (!strings.Contains(label, " ") || strings.ContainsAny(label, ":=>〉")) {
		return value, true
	}
	return "", true
}

// postedIn returns the expected output that stands below the last of so many mazes, if any does.
func postedIn(text string, below span, mazes int) string {
	var values []string
	bare, labelled := true, "" // a bare value counts right below the maze, or below a title
	for l := new(line); l.next(text, below); {
		if l.text == "]" {
			continue
		}
		value, titled := outputIn(l.text)
		if value != "" && !titled && bare && len(values) <= mazes && problems.Lookup(value) == nil {
			values = append(values, value)
			continue
		}
		if len(values) > 0 || labelled != "" {
			break
		}
		if bare = titled; titled {
			labelled = value
		}
	}
	switch {
	case len(values) == 0:
		return labelled
	case len(values) == 1 || mazes == 1:
		return values[0]
	case len(values) == mazes:
		return values[mazes-1]
	default:
		return ""
	}
}

// namesIn returns the spellings whose numbers stand in prose. Alone on a line, a
// number is a title above a grid but the expected output below one.
func namesIn(prose string, title bool) (named set) {
	if len(prose) < 4 {
		return 0
	}
	for text := range strings.Lines(prose) {
		for number := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsDigit(r) }) {
			if len(number) < 4 {
				continue
			}
			same := setOf(func(s *grid.Spelling) bool { return s.Number == number })
			if same&^named == 0 {
				continue
			}
			if value, titled := outputIn(strings.TrimSpace(text)); value != number || title && !titled {
				named |= same & byJudge(text, same)
			}
		}
	}
	return named
}

// byJudge returns the spelling that a line means by a number that several judges use.
func byJudge(text string, same set) set {
	text = strings.ToLower(text[:min(len(text), 1000)])
	for bit, s := range same.all() {
		if s.ID != s.Number && strings.Contains(text, strings.ToLower(s.Judge)) {
			return bit
		}
	}
	return same.prefer(setOf(func(s *grid.Spelling) bool { return s.ID == s.Number }))
}

// differs reports whether a posted answer contradicts a maze's. Where the judge
// prints a word, a number may be the length of the route.
func differs(posted string, m *grid.Maze) bool {
	return (m.Spelling().Problem.Success == "" || !isInteger(posted)) && !strings.EqualFold(posted, m.Judge())
}
