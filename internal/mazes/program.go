package mazes

import (
	"regexp"
	"strings"
	"sync"
)

// fence opens and closes a code block.
const fence = "```"

// A blockClassifier tells whether the code block around an offset is source code.
// It remembers the last block, so that a block with many grids is examined once.
type blockClassifier struct {
	end       int // the offset at which the last block ends
	isProgram bool
}

// isProgramAt reports whether the text between the fences around an offset is
// source code. The offsets of successive calls must not decrease.
func (b *blockClassifier) isProgramAt(text string, offset int) bool {
	offset = min(offset, len(text))
	if offset >= b.end {
		start := b.end + max(strings.LastIndex(text[b.end:offset], fence), 0)
		rest, _, _ := strings.Cut(text[offset:], fence)
		b.end = offset + len(rest)
		b.isProgram = IsProgram(text[start:b.end])
	}
	return b.isProgram
}

// statementPattern matches a line that is plainly a statement of a program.
var statementPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*(` + strings.Join([]string{
		`#include\s*[<"]`,
		`(import|package|using) [\w."]+`,
		`from [\w.]+ import `,
		`[a-z]+ [ -~]*[;{]\s*$`,         // a declaration
		`[ -~]*\w\(([ -~]*[;{:)])?\s*$`, // a call or a function's heading
	}, "|") + `)`)
})

// IsProgram reports whether a text is source code: whether two lines near its
// beginning are plainly statements.
func IsProgram(text string) bool {
	const (
		maxBytes      = 32 << 10 // any program shows what it is within this
		maxLineLength = 200
	)
	text = text[:min(len(text), maxBytes)]
	if !strings.ContainsAny(text, "(;") {
		return false
	}
	statements := 0
	for line := range strings.Lines(text) {
		if len(line) < maxLineLength && statementPattern().MatchString(line) {
			statements++
		}
		if statements == 2 {
			return true
		}
	}
	return false
}
