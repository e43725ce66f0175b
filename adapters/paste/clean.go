// Package paste turns what people paste or upload into clean text.
//
// [Decode] turns a file's bytes into text. [Clean] undoes what keyboards, blogs,
// chat clients and source code do to text. The package knows nothing of mazes,
// and drops nothing that could be part of one. Clean ASCII passes through both
// without a copy.
package paste

import "strings"

// Clean returns a message as plain text, with each code fence on a line of its own.
// The rows of a list literal stand between a line "[" and a line "]".
//
// The second result leaves out what ||spoiler|| marks hide. Prose with such a mark
// in it is left out whole, since the mark may hide part of a grid.
func Clean(message string) (text, open string) {
	plain := removeHTML(unwrapTables(unquote(normalize(message))))
	text = unwrapSource(isolateFences(plain, true))
	if !strings.Contains(plain, spoilerMark) {
		return text, text
	}
	return text, unwrapSource(isolateFences(plain, false))
}

// unwrapSource removes the syntax around grids that were copied from source code.
func unwrapSource(text string) string {
	return unwrapLists(uncomment(removeListComments(text)))
}
