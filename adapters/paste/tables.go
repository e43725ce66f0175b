package paste

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// unwrapTables rewrites markdown tables as plain lines. A table with one character in each
// cell becomes a grid with commas between its cells. In any other table a cell may
// hold a whole input, so each cell becomes a paragraph.
func unwrapTables(text string) string {
	if !strings.Contains(text, "|") {
		return text
	}
	e := editor{text: text}
	for at := 0; at < len(text); {
		end, isTable := scanTable(text, at)
		if isTable {
			e.replace(at, end, flattenTable(text[at:end]))
		}
		at = end
	}
	return e.result()
}

// scanTable returns the end of the lines from an offset that begin with |, or of the first
// line if it does not. They are a table if the second is a delimiter row, such as |---|---|.
func scanTable(text string, at int) (end int, isTable bool) {
	end = at
	rows := 0
	for line := range strings.Lines(text[at:]) {
		if !strings.HasPrefix(strings.TrimLeft(line, " \t"), "|") {
			if rows == 0 {
				end += len(line)
			}
			break
		}
		if rows == 1 {
			isTable = strings.Contains(line, "-") && strings.Trim(line, "|-: \t\n") == ""
		}
		rows++
		end += len(line)
	}
	return end, isTable
}

func flattenTable(table string) string {
	header, rest, _ := strings.Cut(table, "\n")
	_, body, _ := strings.Cut(rest, "\n")
	if strings.Trim(header, "| \t") != "" { // a table must have a header, so people leave it empty
		body = header + "\n" + body
	}

	separator, rowEnd := "\n\n", "\n\n"
	if hasShortCells(body) {
		separator, rowEnd = ",", "\n"
	}
	var out strings.Builder
	for row := range strings.Lines(body) {
		next := ""
		for cell := range tableCells(row) {
			writeAll(&out, next, cell)
			next = separator
		}
		out.WriteString(rowEnd)
	}
	return out.String()
}

// hasShortCells reports whether most cells of a table are one character.
func hasShortCells(table string) bool {
	cells, short := 0, 0
	for row := range strings.Lines(table) {
		for cell := range tableCells(row) {
			cells++
			if utf8.RuneCountInString(cell) == 1 {
				short++
			}
		}
	}
	return 2*short > cells
}

// tableCells yields the cells of a table's row, without the space, backticks or backslash that protect their text.
func tableCells(row string) iter.Seq[string] {
	row = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(row), "|"), "|")
	return func(yield func(string) bool) {
		for cell := range strings.SplitSeq(row, "|") {
			if !yield(strings.TrimPrefix(strings.Trim(cell, " \t`"), `\`)) {
				return
			}
		}
	}
}
