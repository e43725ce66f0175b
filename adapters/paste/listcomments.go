package paste

import (
	"regexp"
	"strings"
	"sync"
)

// A span is the part of a text from one byte offset up to another.
type span struct{ start, end int }

// removeListComments takes the comments out of complete list literals, so that neither a row
// that was commented out nor a row's number is read as a row. A comment with words in it may
// name the problem, and is put below the list. This must come before [uncomment], which
// would turn such comments into plain lines.
func removeListComments(text string) string {
	if !mayHoldList(text) || !strings.Contains(text, "#") && !strings.Contains(text, "/") {
		return text
	}
	e := editor{text: text}
	var parser listParser
	for at := 0; at < len(text); at++ {
		if text[at] != '[' && text[at] != '{' || !mayBeginList(text, at) {
			continue
		}
		reached := parser.parse(text, at)
		l := &parser.list
		if l.opened && l.closed && len(l.comments) > 0 {
			for _, comment := range l.comments {
				e.replace(comment.start, comment.end)
			}
			e.replace(l.end, l.end, joinComments(text, l.comments, isRemark))
		}
		at = max(at, reached-1)
	}
	return e.result()
}

// remarkPattern matches a word, or a number that could be a problem's.
var remarkPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\p{Hangul}|[g-z][a-z]|\b\d{4,6}\b`)
})

// isRemark reports whether a comment is prose, rather than a row or a row's number.
func isRemark(comment string) bool {
	return !strings.ContainsAny(comment, `[{"'`) && remarkPattern().MatchString(comment)
}

// joinComments returns those of a text's comments that pass a test, with blank
// lines around each so that it touches no grid.
func joinComments(text string, comments []span, keep func(comment string) bool) string {
	var out strings.Builder
	for _, c := range comments {
		if comment := text[c.start:c.end]; keep(comment) {
			writeAll(&out, "\n\n", comment, "\n")
		}
	}
	return out.String()
}
