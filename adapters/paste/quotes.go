package paste

import "strings"

// unquote removes the > that marks a quoted line. A > with no space after it may be a
// mistyped cell, so it is removed only if a neighbouring line is quoted too.
func unquote(text string) string {
	if !strings.Contains(text, ">") {
		return text
	}
	e := editor{text: text}
	above := ""
	at := 0
	for line := range strings.Lines(text) {
		marks := line[:len(line)-len(strings.TrimLeft(line, "> \t"))]
		below := text[at+len(line):]
		if isQuoted(line) && (strings.ContainsAny(marks, " \t") || isQuoted(above) || isQuoted(below)) {
			e.replace(at, at+len(marks))
		}
		above = line
		at += len(line)
	}
	return e.result()
}

func isQuoted(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, " \t"), ">") }
