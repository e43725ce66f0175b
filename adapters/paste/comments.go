package paste

import "strings"

// uncomment removes the marks of block comments, and of line comments and bulleted
// lists that go on for several lines, so that a grid inside them can be read.
func uncomment(text string) string {
	text = removeBlockCommentMarks(text)
	e := editor{text: text}
	above := ""
	for at := 0; at < len(text); {
		end, isComment := scanMarkedLines(text, at)
		// A comment among the items of a list literal is no row, so it keeps its marks.
		if isComment && !endsInListItem(above) {
			for line := range strings.Lines(text[at:end]) {
				_, rest := cutLineMark(line)
				e.replace(at, at+len(line)-len(rest))
				at += len(line)
			}
		}
		above = text[at:end]
		at = end
	}
	return e.result()
}

// endsInListItem reports whether a list literal goes on after a line.
func endsInListItem(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasSuffix(line, "[") || strings.HasSuffix(line, ",") && strings.ContainsAny(line, `"']`)
}

// scanMarkedLines returns the end of the lines from an offset that begin with the same
// mark, or of the first line if it has none. They are a comment if at least two have
// text, unless they could all be rows of separated cells that begin with # or *.
func scanMarkedLines(text string, at int) (end int, isComment bool) {
	firstMark := ""
	linesWithText := 0
	mayBeCells := true
	end = at
	for line := range strings.Lines(text[at:]) {
		mark, rest := cutLineMark(line)
		if end > at && mark != firstMark {
			break
		}
		firstMark = mark
		end += len(line)
		if mark == "" {
			break
		}
		if content := strings.TrimSpace(rest); content != "" {
			linesWithText++
			mayBeCells = mayBeCells && mark != "//" && beginsWithSeparatedCell(content)
		}
	}
	return end, linesWithText > 1 && !mayBeCells
}

// cutLineMark splits a leading //, #, * or - off a line. Before separated cells, as in
// "# . J", the character is a cell and no mark, unless they are digits and may be a header.
func cutLineMark(line string) (mark, rest string) {
	for line != "" && (line[0] == ' ' || line[0] == '\t') {
		line = line[1:]
	}
	switch {
	case strings.HasPrefix(line, "//"):
		return "//", strings.TrimLeft(line, "/")
	case len(line) < 2 || line[1] > ' ' || !strings.ContainsAny(line[:1], "#*-"):
		return "", line
	}
	content := strings.TrimSpace(line[1:])
	if beginsWithSeparatedCell(content) && strings.Trim(content, "0123456789 ") != "" {
		return "", line
	}
	return line[:1], line[1:]
}

// beginsWithSeparatedCell reports whether the first word of a text is one character.
func beginsWithSeparatedCell(text string) bool {
	return len(text) == 1 || len(text) > 1 && text[1] <= ' '
}

// removeBlockCommentMarks removes a /* that begins a line, the */ that closes it,
// and the indented * that begins the lines between them.
func removeBlockCommentMarks(text string) string {
	if !strings.Contains(text, "/") {
		return text
	}
	e := editor{text: text}
	inComment := false
	at := 0
	for line := range strings.Lines(text) {
		trimmed := strings.TrimSpace(line)
		kept := trimmed
		switch {
		case strings.HasPrefix(trimmed, "/*"):
			kept = strings.TrimPrefix(trimmed[2:], "* ")
			inComment = true
		case inComment && line[0] <= ' ' && strings.HasPrefix(trimmed, "* "):
			kept = trimmed[1:]
		}
		if before, ok := strings.CutSuffix(kept, "*/"); ok && (inComment || isOnlyStars(before)) {
			kept = before
			inComment = false
		}
		if kept != trimmed && isOnlyStars(kept) || inComment && trimmed == "*" {
			kept = ""
		}
		if kept != trimmed {
			e.replace(at, at+len(line), kept, "\n")
		}
		at += len(line)
	}
	return e.result()
}

func isOnlyStars(text string) bool { return strings.Trim(text, "*") == "" }
