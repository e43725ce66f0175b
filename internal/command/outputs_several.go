package command

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// caseLabel matches the label that some judges want before each case's answer, as in "Problem 1:".
var caseLabel = sync.OnceValue(func() *regexp.Regexp {
	var patterns []string
	for _, s := range solver.Spellings() {
		if format := grid.FormatOf(s); format != nil && format.CaseLabel != "" {
			label := regexp.QuoteMeta(strings.TrimSpace(format.CaseLabel))
			label = strings.ReplaceAll(label, " ", `\s+`) // a shell may have split it into words
			patterns = append(patterns, strings.Replace(label, "%d", `\d+`, 1))
		}
	}
	return regexp.MustCompile("(?i)" + strings.Join(patterns, "|"))
})

// withoutCaseLabels returns a text with spaces in place of its case labels, so that every offset stays as it was.
func withoutCaseLabels(text string) string {
	if len(text) > maxListBytes || !strings.ContainsAny(text, ":#") {
		return text
	}
	return caseLabel().ReplaceAllStringFunc(text, func(label string) string { return strings.Repeat(" ", len(label)) })
}

// maxListBytes is far more than any list of outputs for the traps takes.
const maxListBytes = 16 << 10

// HasSeveralNumbers reports whether a problem's answer to one case is more than one number.
func HasSeveralNumbers(s *solver.Spelling) bool {
	return s != nil && grid.FormatOf(s) != nil && strings.Contains(grid.Answer(hunt.Example(s)), " ")
}

// HasSeveralCases reports whether one answer may be to an input of several cases of a problem.
func HasSeveralCases(s *solver.Spelling) bool {
	return s != nil && grid.FormatOf(s) != nil && s.MaxCount > 0
}

// WholeAnswer returns a check's answer together with the numbers that follow it on its
// line. The parser leaves those, since it does not know the maze's problem, and they
// could be a header.
func (c Command) WholeAnswer() string {
	const maxNumbers = 400
	line, _, _ := strings.Cut(strings.TrimLeftFunc(c.Outputs, IsSeparator), "\n")
	var numbers []string
	for _, t := range tokenize(line, maxNumbers) {
		if t.is(numberToken) {
			numbers = append(numbers, t.text)
		} else if numbers != nil {
			break
		}
	}
	if numbers == nil || numbers[0] != c.Answer {
		return c.Answer
	}
	return strings.Join(numbers, " ")
}

// OnlyNumbers returns the numbers of a text, separated by spaces, or "" if it has any other output.
// An ordinal, such as a trap's number, does not count.
func OnlyNumbers(text string) string {
	var numbers []string
	for _, word := range splitOutputWords(text) {
		switch {
		case !isInteger(word.text):
			return ""
		case !word.isLabel || numbers != nil:
			numbers = append(numbers, word.text)
		}
	}
	return strings.Join(numbers, " ")
}

// LeadingLabelledOutput returns the answers with case labels that begin a text, as in
// "Problem 1: 20 Problem 2: 7", or "" if it does not begin with one.
func LeadingLabelledOutput(text string) string {
	var words []string
	rest := text[:min(len(text), maxListBytes)]
	for {
		rest = strings.TrimLeftFunc(rest, IsSeparator)
		label := caseLabel().FindString(rest)
		if label == "" || !strings.HasPrefix(rest, label) {
			return strings.Join(words, " ")
		}
		rest = strings.TrimLeft(rest[len(label):], " ")
		number := rest[:len(rest)-len(strings.TrimLeft(rest, "-0123456789"))]
		words = append(words, label, number)
		rest = rest[len(number):]
	}
}

// ParseAnswer returns the one answer to a maze of a problem that a text holds, and reports whether it holds one.
func ParseAnswer(text string, problem *solver.Spelling) (answer string, ok bool) {
	var outputs []string
	switch {
	case grid.FormatOf(problem) == nil:
		outputs = SplitOutputs(text, problem)
	case !HasSeveralNumbers(problem):
		outputs = SplitOutputs(withoutCaseLabels(text), nil)
	default:
		var numbers []string
		for _, word := range splitOutputWords(text) {
			numbers = append(numbers, word.text)
		}
		outputs = []string{strings.Join(numbers, " ")}
	}
	if len(outputs) != 1 || !IsOutput(outputs[0]) {
		return "", false
	}
	return outputs[0], true
}

// splitByTrap is [SplitOutputs] for a problem that declares a format. Its output for
// one trap can be several numbers, because the answer has several or the trap has
// several cases. Each output gets the labels that the judge wants.
func splitByTrap(text string, problem *solver.Spelling) []string {
	text = text[:min(len(text), maxListBytes)]
	traps := hunt.Traps(problem)
	unlabelled := withoutCaseLabels(text)
	outputs := oneOutputEach(unlabelled, "\n", len(traps))
	if outputs == nil {
		outputs = oneOutputEach(unlabelled, ",", len(traps))
	}
	if outputs == nil {
		outputs = groupByLength(splitOutputWords(unlabelled), traps)
	}

	// A program's own labels may be wrong, so they are kept. A person need not type any.
	labels := caseLabel().FindAllString(text, -1)
	for i, output := range outputs[:min(len(outputs), len(traps))] {
		words := strings.Fields(output)
		if len(labels) < len(words) || !isInteger(words[0]) {
			outputs[i] = grid.WithLabels(output, traps[i].Maze)
			continue
		}
		for j := range words {
			words[j] = labels[j] + " " + words[j]
		}
		labels = labels[len(words):]
		outputs[i] = strings.Join(words, " ")
	}
	return outputs
}

// oneOutputEach returns the pieces of a text between separators, without their
// numbering, if there are exactly so many. Otherwise it returns nil.
func oneOutputEach(text, separator string, count int) (outputs []string) {
	for piece := range strings.SplitSeq(text, separator) {
		var texts []string
		for i, word := range splitOutputWords(piece) {
			if i > 0 || !isNumbering(word, len(outputs)) {
				texts = append(texts, word.text)
			}
		}
		if texts != nil {
			outputs = append(outputs, strings.Join(texts, " "))
		}
	}
	if len(outputs) != count {
		return nil
	}
	return outputs
}

// isNumbering reports whether a word is the number of the output that follows so many others.
func isNumbering(word outputWord, before int) bool {
	return word.isLabel && word.text == strconv.Itoa(before+1)
}

// groupByLength groups words into outputs: up to the next output's number if they are
// numbered, and otherwise as many as each trap's output should have.
func groupByLength(words []outputWord, traps []hunt.Trap) (outputs []string) {
	for len(words) > 0 && len(outputs) < MaxOutputs {
		length := 1
		switch {
		case isNumbering(words[0], len(outputs)) && len(words) > 1:
			words = words[1:]
			length = slices.IndexFunc(words, func(w outputWord) bool { return isNumbering(w, len(outputs)+1) })
			if length < 0 {
				length = len(words)
			}
		case len(outputs) < len(traps) && isInteger(words[0].text):
			length = outputLength(traps[len(outputs)].Maze, words[0].text)
			if end := slices.IndexFunc(words, func(w outputWord) bool { return !isInteger(w.text) }); end >= 0 {
				length = min(length, end)
			}
		}
		length = min(max(length, 1), len(words))
		var texts []string
		for _, word := range words[:length] {
			texts = append(texts, word.text)
		}
		outputs = append(outputs, strings.Join(texts, " "))
		words = words[length:]
	}
	return outputs
}

// outputLength returns how many numbers a program's output for a maze has, given the first.
func outputLength(m *solver.Maze, first string) int {
	if grid.FormatOf(m.Spelling()).CountsItems {
		items, _ := strconv.Atoi(first)
		return 1 + min(items, MaxOutputs)
	}
	return len(strings.Fields(grid.Answer(m)))
}
