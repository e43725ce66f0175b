package command

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// A FollowUp is what a sentence says that makes sense only about some subject: a maze beside
// it, or what the bot's last message was about. Such a sentence needs no command's word.
type FollowUp struct {
	// Output is what the writer says that their program gives, as in "my code gives 7".
	Output string

	// Trap is the number of the trap that the writer asks about, as in "4번 왜 13이에요?", or 0.
	Trap int

	ListsOutputs bool // the text is nothing but several outputs
	AsksWhy      bool
	AsksForFix   bool
	AsksForTool  bool // the writer asks where to get the terminal program
	PassesTraps  bool // the writer says that their program passes every trap
}

// followUpPatterns are the patterns of the catalog's [follow_up] table, each for both languages.
type followUpPatterns struct {
	output, otherNumber, trap, why, fix, tool, passesTraps, deadline, finished *regexp.Regexp
}

var loadFollowUpPatterns = sync.OnceValue(func() followUpPatterns {
	compile := func(key string) *regexp.Regexp {
		id := "follow_up." + key
		return regexp.MustCompile("(?im)" + catalog.English.Text(id) + "|" + catalog.Korean.Text(id))
	}
	return followUpPatterns{
		output:      compile("output"),
		otherNumber: compile("other_number"),
		trap:        compile("trap"),
		why:         compile("why"),
		fix:         compile("fix"),
		tool:        compile("tool"),
		passesTraps: compile("passes_traps"),
		deadline:    compile("deadline"),
		finished:    compile("finished"),
	}
})

// ParseFollowUp reads a follow-up in the first and the last lines of a clean text.
func ParseFollowUp(text string) FollowUp {
	f := parseProse(outerProse(text))
	reportsOneTrap := f.Trap > 0 && f.Output != ""
	if unlabelled := withoutCaseLabels(text); !reportsOneTrap && beginsWithOutput(unlabelled) && isOnlyOutputs(unlabelled) {
		return FollowUp{ListsOutputs: true, Output: f.Output}
	}
	return f
}

func parseProse(prose string) FollowUp {
	if prose == "" {
		return FollowUp{}
	}
	patterns := loadFollowUpPatterns()
	f := FollowUp{
		Output:      outputInProse(prose),
		AsksWhy:     patterns.why.MatchString(prose),
		AsksForFix:  patterns.fix.MatchString(prose),
		AsksForTool: patterns.tool.MatchString(prose),
		PassesTraps: patterns.passesTraps.MatchString(prose),
	}
	switch traps := captures(patterns.trap, prose); len(traps) {
	case 0:
	case 1:
		f.Trap, _ = strconv.Atoi(traps[0]) // the pattern captures only digits
	default:
		f.Output = "" // nothing shows which of those traps it is for
	}
	return f
}

// ReportedOutput returns the Output of a text's [FollowUp], at less cost than all of it.
func ReportedOutput(text string) string { return outputInProse(outerProse(text)) }

// outputInProse returns the one output that some lines of prose report, or "".
func outputInProse(prose string) string {
	// An output has a digit, or is a verdict, which has a capital. Testing for those spares
	// many messages the pattern, which takes longer than solving a small maze.
	if !strings.ContainsFunc(prose, func(r rune) bool { return unicode.IsDigit(r) || unicode.IsUpper(r) }) {
		return ""
	}
	patterns := loadFollowUpPatterns()
	outputs := captures(patterns.output, prose)
	// Of two, as in "I should get 6 but I get 7", the wrong one could be checked.
	if len(outputs) != 1 || patterns.otherNumber.MatchString(prose) {
		return ""
	}
	output := strings.ReplaceAll(outputs[0], ",", "")
	if first, rest, _ := strings.Cut(output, " "); solver.Lookup(first) != nil {
		output = rest // and with no rest, "시험에 2206 나와요" is about an exam
	}
	if !IsOutput(output) {
		return ""
	}
	return output
}

// outerProse returns those of a text's first and last lines that have words, and so are no rows.
func outerProse(text string) string {
	const maxLineLength = 400
	isWordLetter := func(r rune) bool { return r > 'f' } // the only small letters in a maze are a to f
	var lines []string
	for _, span := range outerLines(text) {
		line := text[span.start:span.end]
		if len(line) <= maxLineLength && strings.ContainsFunc(line, isWordLetter) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// captures returns the different texts that a pattern's groups capture. In each match, one group takes part.
func captures(pattern *regexp.Regexp, text string) []string {
	var all []string
	for _, groups := range pattern.FindAllStringSubmatch(text, -1) {
		if value := strings.Join(groups[1:], ""); !slices.Contains(all, value) {
			all = append(all, value)
		}
	}
	return all
}

// isOnlyOutputs reports whether a text has several outputs, and no other words.
func isOnlyOutputs(text string) bool {
	outputs := SplitOutputs(text, nil)
	isRoute := func(word string) bool { return strings.Trim(word, "LRUD") == "" }
	isOther := func(word string) bool { return !IsOutput(word) && !isRoute(word) }
	return len(outputs) > 1 && !slices.ContainsFunc(outputs, isOther)
}

// MayBeFollowUp reports whether a text is worth [ParseFollowUp] when it does not address
// the bot. It is far cheaper, and does not allocate.
func MayBeFollowUp(text string) bool {
	const maxBytes = 2000
	if len(text) > maxBytes {
		return false
	}
	patterns := loadFollowUpPatterns()
	for _, pattern := range [...]*regexp.Regexp{patterns.output, patterns.trap, patterns.fix, patterns.tool} {
		if pattern.MatchString(text) {
			return true
		}
	}
	return beginsWithOutput(text) || caseLabel().MatchString(text)
}

// beginsWithOutput reports whether a text begins with a number or a verdict.
func beginsWithOutput(text string) bool {
	text = strings.TrimLeft(text, "`\n #-")
	if text != "" && isDigit(text[0]) {
		return true
	}
	meaning, _ := loadVocabulary().longestPrefix(text)
	return meaning.class == verdictToken || meaning.class == missingOutputToken
}
