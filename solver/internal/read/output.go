package read

import (
	"slices"
	"strings"
	"unicode"

	"mazebot/internal/grid"
	"mazebot/solver/internal/problems"
)

var (
	// outputWords are the labels that people put on a maze's expected output.
	outputWords = []string{"ans", "answer", "output", "expected", "result", "답", "정답", "출력", "결과", "기댓값"}
	// ownOutputWords mark an output as that of the writer's own program, which may well be wrong.
	ownOutputWords = []string{"my", "mine", "actual", "got", "내", "제", "실제", "실행"}
	// verdictWords are the words that judges expect in place of a number, such as IMPOSSIBLE.
	verdictWords = collectVerdictWords()
)

func collectVerdictWords() []string {
	var words []string
	for _, s := range spellings {
		for _, word := range []string{s.Problem.Success, s.Problem.Failure} {
			if word != "" && !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
	}
	return words
}

func isVerdict(text string) bool {
	return text != "" && byteClasses[text[0]].beginsVerdict && containsFold(verdictWords, text)
}

// containsFold reports whether a list has a word, in any case.
func containsFold(words []string, word string) bool {
	return slices.ContainsFunc(words, func(known string) bool {
		return len(known) == len(word) && strings.EqualFold(known, word)
	})
}

// hasWord reports whether a text has one of the words, with or without a Korean particle after it.
func hasWord(text string, words []string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if containsFold(words, strings.TrimRight(word, "은는이가")) {
			return true
		}
	}
	return false
}

// parseOutput returns the expected output that a line states, and whether the line
// has a label such as "ans:" or "정답은". A label may have no value: in
// "예제 출력 1" ("sample output 1") the number only counts the samples.
func parseOutput(text string) (value string, labelled bool) {
	if isInteger(text) || isVerdict(text) {
		return text, false
	}
	if len(text) < len("ans") || len(text) > 60 {
		return "", false
	}
	if !hasWord(text, outputWords) || hasWord(text, ownOutputWords) {
		return "", false
	}
	cut := strings.LastIndexAny(text, " :=>") + 1
	label := strings.TrimSpace(text[:cut])
	value = strings.TrimSuffix(strings.TrimSuffix(text[cut:], "."), "입니다")
	introducesValue := !strings.Contains(label, " ") || strings.ContainsAny(label, ":=>〉")
	if introducesValue && (isInteger(value) || isVerdict(value)) {
		return value, true
	}
	return "", true
}

// findExpectedOutput returns the expected output of the last of a run of mazes, from
// the text below it, or "". That text may list one output for each maze of the run.
func findExpectedOutput(text string, below span, mazes int) string {
	var bareValues []string
	labelledValue := ""
	bareAllowed := true // a value with no label counts only right below the maze, or below a label
	var l line
	for l.advance(text, below) {
		if l.text == "]" {
			continue
		}
		value, labelled := parseOutput(l.text)
		isBare := value != "" && !labelled && problems.Lookup(value) == nil
		if isBare && bareAllowed && len(bareValues) <= mazes {
			bareValues = append(bareValues, value)
			continue
		}
		if len(bareValues) > 0 || labelledValue != "" {
			break
		}
		bareAllowed = labelled
		if labelled {
			labelledValue = value
		}
	}
	switch {
	case len(bareValues) == 0:
		return labelledValue
	case len(bareValues) == 1 || mazes == 1:
		return bareValues[0]
	case len(bareValues) == mazes:
		return bareValues[mazes-1]
	default:
		return ""
	}
}

// contradicts reports whether an expected output differs from a maze's answer.
func contradicts(expected string, m *grid.Maze) bool {
	if m.Spelling().Problem.Success != "" && isInteger(expected) {
		return false // the judge prints a word, so a number may be the length of the route
	}
	return !strings.EqualFold(expected, m.Judge())
}
