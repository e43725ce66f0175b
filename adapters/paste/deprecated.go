package paste

import (
	"regexp"
	"strings"
	"sync"
)

// Blocks splits a message into its code blocks and the prose around them, in
// order, and cleans each. A fenced block always has a newline, which tells it from
// a row in inline code.
//
// Deprecated: Use [Clean]. A maze's rows may lie in several blocks.
func Blocks(message string) []string {
	text, _ := Clean(message)
	return splitBlocks(text)
}

// OpenBlocks is [Blocks] without what ||spoiler|| marks hide.
//
// Deprecated: Use the second result of [Clean].
func OpenBlocks(message string) []string {
	_, open := Clean(message)
	return splitBlocks(open)
}

var (
	inlineRows = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("(?:[ ,]*`[^`\n]*(?:[.#]|[A-Za-z]\\d|\\d[A-Za-z])[^`\n]*`)+")
	})
	inlineCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("`([^`\n]*)`") })
)

// splitBlocks cuts clean text at its fences, and around the inline code that looks like rows.
func splitBlocks(text string) (blocks []string) {
	add := func(block string) {
		if strings.TrimSpace(block) != "" {
			blocks = append(blocks, block)
		}
	}
	unmarked := func(prose string) string { return inlineCode().ReplaceAllString(prose, "$1") }
	withoutBrackets := strings.NewReplacer("\n[\n", "\n\n", "\n]\n", "\n\n").Replace(text)
	for i, block := range strings.Split(withoutBrackets, fenceLine) {
		if i%2 == 1 { // prose and code blocks alternate
			add(block + "\n")
			continue
		}
		at := 0
		for _, match := range inlineRows().FindAllStringIndex(block, -1) {
			// Code that begins or ends a line may be one row of several.
			if !strings.HasSuffix(block[:match[0]], "\n") && !strings.HasPrefix(block[match[1]:], "\n") {
				add(unmarked(block[at:match[0]]))
				add(strings.TrimLeft(unmarked(block[match[0]:match[1]]), " ,"))
				at = match[1]
			}
		}
		add(unmarked(block[at:]))
	}
	return blocks
}

// MayHoldRows reports, cheaply, whether a message could hold a grid of several
// rows. A single line can only if it lists them, or has them after a header.
//
// Deprecated: Use [Clean], which does not copy a message that needs no cleaning.
func MayHoldRows(message string) bool {
	return strings.ContainsAny(normalize(message), "\n\\[{'\"`0123456789")
}
