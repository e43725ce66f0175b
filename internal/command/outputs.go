package command

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// MaxOutputs is the number of outputs at which [SplitOutputs] stops.
const MaxOutputs = 100

// SplitOutputs returns the outputs that a user lists for a problem's traps, without
// their numbers and the filler words around them. The problem, which may be nil,
// tells whether an output goes on with a route, or with more numbers.
func SplitOutputs(text string, problem *solver.Spelling) []string {
	if problem != nil && grid.FormatOf(problem) != nil {
		return splitByTrap(text, problem)
	}
	withRoutes := problem != nil && problem.Problem.Routed
	return withoutBareNumbering(groupOutputs(splitOutputWords(text), withRoutes))
}

// An outputWord is a word of an output, or the number of an output in a list.
type outputWord struct {
	text    string
	isLabel bool // it is written as the number of a list's item is: "1.", "#1" or "1번"
}

// leadingLabel matches an item's number at the start of a line, where it may touch
// the output, as in "1)10".
var leadingLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*\d+[.:)]`) })

func splitOutputWords(text string) []outputWord {
	const (
		maxWords       = 4 * MaxOutputs // an output may have a label, a verdict, a length and a route
		maxLabelLength = 16
	)
	var words []outputWord
	lines := 0
	for line := range strings.Lines(text) {
		lines++
		if len(words) > maxWords || lines > maxWords {
			break
		}
		if label := leadingLabel().FindString(line[:min(len(line), maxLabelLength)]); label != "" {
			line = label + " " + line[len(label):]
		}
		for _, t := range tokenize(line, maxWords) {
			digits, hasHash := strings.CutPrefix(t.text, "#")
			switch {
			case t.is(numberSuffixToken) && len(words) > 0:
				words[len(words)-1].isLabel = true
			case t.is(fillerToken) || t.is(verbToken) || t.is(failureToken):
				// These belong to the sentence around the outputs.
			case hasHash && isInteger(digits):
				words = append(words, outputWord{text: digits, isLabel: true})
			default:
				endsLikeLabel := strings.ContainsAny(line[t.end-1:t.end], ".:)")
				words = append(words, outputWord{text: t.outputText(), isLabel: endsLikeLabel})
			}
		}
	}
	return words
}

// groupOutputs drops the labels, and joins each verdict with its route if the
// problem has routes.
func groupOutputs(words []outputWord, withRoutes bool) []string {
	var outputs []string
	for len(words) > 0 && len(outputs) < MaxOutputs {
		if words[0].isLabel && len(words) > 1 && words[0].text == strconv.Itoa(len(outputs)+1) {
			words = words[1:]
		}
		output := []string{words[0].text}
		words = words[1:]
		for withRoutes && len(words) > 0 && !words[0].isLabel && ContinuesRoute(output, words[0].text) {
			output = append(output, words[0].text)
			words = words[1:]
		}
		outputs = append(outputs, strings.Join(output, " "))
	}
	return outputs
}

// withoutBareNumbering drops the numbers of a list such as "1 10 2 4 3 -1". Nothing
// marks them, so they count as numbering only if every other item counts up from 1.
func withoutBareNumbering(items []string) []string {
	const minOutputs = 3
	var outputs []string
	for pair := range slices.Chunk(items, 2) {
		if len(pair) < 2 || pair[0] != strconv.Itoa(len(outputs)+1) {
			return items
		}
		outputs = append(outputs, pair[1])
	}
	if len(outputs) < minOutputs {
		return items
	}
	return outputs
}

// ContinuesRoute reports whether a word can follow the words so far of an output
// such as "YES 3 RRD", which is a verdict, a length and a route.
func ContinuesRoute(soFar []string, word string) bool {
	switch len(soFar) {
	case 1:
		return isInteger(word) && slices.ContainsFunc(solver.Problems(), func(p *solver.Problem) bool {
			return p.Routed && strings.EqualFold(p.Success, soFar[0])
		})
	case 2:
		return word != "" && strings.Trim(word, "LRUDlrud") == ""
	default:
		return false
	}
}

func isInteger(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

// IsOutput reports whether a right or a wrong program could well have printed a text.
func IsOutput(text string) bool {
	tokens := tokenize(text, 1)
	return len(tokens) > 0 && tokens[0].isOutput()
}

// looksLikeOutputList reports whether a text lists several outputs. Most of its
// items will do, since a wrong program may print anything.
func looksLikeOutputList(text string) bool {
	const minItems = 5
	items := SplitOutputs(text, nil)
	outputs := 0
	for _, item := range items {
		if IsOutput(item) {
			outputs++
		}
	}
	return len(items) >= minItems && 2*outputs > len(items)
}

// TakeOutput reads one output from the first lines of a text, or the remainder of
// an output that has begun. It returns the whole output, and the rest of the text.
func TakeOutput(begun, text string) (output, rest string) {
	words := strings.Fields(begun)
	rest = text
	for {
		line, below, _ := strings.Cut(strings.TrimLeftFunc(rest, IsSeparator), "\n")
		line = strings.TrimRightFunc(line, IsSeparator)
		belongsToOutput := len(words) == 0 && beginsOutput(line, below) || ContinuesRoute(words, line)
		if !belongsToOutput {
			break
		}
		words = append(words, line)
		rest = below
	}
	if taken := text[:len(text)-len(rest)]; taken != "" {
		// The fences among the lines taken must stay, or the later ones would open
		// the blocks that they should close.
		const fence = "```"
		rest = "\n" + strings.Repeat(fence+"\n", strings.Count(taken, fence)) + rest
	}
	return strings.Join(words, " "), rest
}

// beginsOutput reports whether a line is the first of an output. A number is one
// only if nothing is below it, since it could also be a count or a row.
func beginsOutput(line, below string) bool {
	isOneWord := !strings.ContainsFunc(line, IsSeparator)
	return isOneWord && IsOutput(line) && (!isInteger(line) || IsBlank(below))
}
