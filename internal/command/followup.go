package command

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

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
type followUpPatterns struct{ output, trap, why, fix, tool, passesTraps, deadline, finished *regexp.Regexp }

var loadFollowUpPatterns = sync.OnceValue(func() followUpPatterns {
	compile := func(key string) *regexp.Regexp {
		id := "follow_up." + key
		return regexp.MustCompile("(?im)" + catalog.English.Text(id) + "|" + catalog.Korean.Text(id))
	}
	return followUpPatterns{
		output:      compile("output"),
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
	const maxLineLength = 400 // a longer line is a row, or an essay
	var lines []string
	for _, span := range outerLines(text) {
		if span.end-span.start <= maxLineLength {
			lines = append(lines, text[span.start:span.end])
		}
	}
	prose := strings.Join(lines, "\n")
	patterns := loadFollowUpPatterns()
	f := FollowUp{
		ListsOutputs: isOnlyOutputs(text),
		AsksWhy:      patterns.why.MatchString(prose),
		AsksForFix:   patterns.fix.MatchString(prose),
		AsksForTool:  patterns.tool.MatchString(prose),
		PassesTraps:  patterns.passesTraps.MatchString(prose),
	}
	// "시험에 2206 나와요" says that a problem is in an exam.
	if output := captured(patterns.output, prose); IsOutput(output) && solver.Lookup(output) == nil {
		f.Output = output
	}
	if !f.ListsOutputs { // or their numbering would name a trap
		f.Trap, _ = strconv.Atoi(captured(patterns.trap, prose))
	}
	return f
}

// captured returns the text of the group that took part in a pattern's first match, or "".
func captured(pattern *regexp.Regexp, text string) string {
	groups := pattern.FindStringSubmatch(text)
	if groups == nil {
		return ""
	}
	return strings.Join(groups[1:], "")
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
	return beginsWithOutput(text)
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
