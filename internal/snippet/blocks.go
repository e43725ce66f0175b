package snippet

import (
	"regexp"
	"strings"
	"sync"
)

// A block is a code block of a message.
type block struct {
	tag  string // the language's name after the opening fence, or empty
	code string
}

// fencePattern matches a code fence. Korean Mac keyboards type ₩ on the backtick's key.
var fencePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("```|₩₩₩") })

// splitBlocks returns a message's code blocks, and the text outside them. A block that
// is never closed runs to the end of the message.
func splitBlocks(text string) (blocks []block, prose string) {
	const maxPieces = 100 // so that a file of nothing but fences costs little
	var outside []string
	for i, piece := range fencePattern().Split(searchable(text), maxPieces) {
		if i%2 == 0 {
			outside = append(outside, piece)
		} else {
			blocks = append(blocks, newBlock(piece))
		}
	}
	return blocks, strings.Join(outside, "\n")
}

// tagPattern matches what Discord takes for a tag, on the line of the opening fence.
var tagPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\w+#.-]*$`) })

// newBlock returns the block for the text between two fences.
func newBlock(text string) block {
	fenceLine, code, hasMoreLines := strings.Cut(text, "\n")
	tag := strings.TrimSpace(fenceLine)
	if !hasMoreLines || !tagPattern().MatchString(tag) {
		return block{code: text} // the code begins right after the fence
	}
	// Slack has no tags, so one that its user types becomes the block's first line.
	firstLine, rest, _ := strings.Cut(code, "\n")
	if tag == "" && languageOfTag(strings.TrimSpace(firstLine)) != "" {
		return block{tag: strings.TrimSpace(firstLine), code: rest}
	}
	return block{tag: tag, code: code}
}
