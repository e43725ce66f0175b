package paste

import (
	"strings"
	"unicode/utf8"
)

// unlist rewrites lists of string literals, as a program would hold a grid, as
// plain lines. The list's own brackets become blank lines.
func unlist(block string) string {
	if !strings.Contains(block, `"`) && !strings.Contains(block, "'") {
		return block
	}
	var out strings.Builder
	copied, at := 0, 0
	for line := range strings.Lines(block) {
		if rows, ok := listRows(strings.TrimSpace(line)); ok {
			out.WriteString(block[copied:at])
			out.WriteString(rows)
			out.WriteByte('\n')
			copied = at + len(line)
		}
		at += len(line)
	}
	if copied == 0 {
		return block
	}
	out.WriteString(block[copied:])
	return out.String()
}

const (
	opening     = "[{("
	punctuation = opening + ")}] \t,;+"
)

// listRows returns the rows in a line that holds only literals and punctuation,
// perhaps after an assignment. Literals of one character are the cells of a row.
func listRows(line string) (rows string, ok bool) {
	rest := line
	if i := strings.IndexAny(line, `="'`); i > 0 && line[i] == '=' {
		rest = strings.TrimSpace(line[i+1:])
		if j := strings.IndexAny(rest, `{"'`); strings.HasPrefix(rest, "new ") && j >= 0 {
			rest = rest[j:] // Java's new String[] {
		}
	}
	if strings.Trim(rest, punctuation) == "" {
		return "", strings.ContainsAny(rest, "[]{}()")
	}

	var out strings.Builder
	afterCell := false
	for {
		literal := strings.TrimLeft(rest, punctuation)
		if literal == "" {
			return out.String(), true
		}
		if literal[0] != '"' && literal[0] != '\'' {
			return "", false
		}
		gap := rest[:len(rest)-len(literal)]
		var text string
		if text, rest, ok = strings.Cut(literal[1:], literal[:1]); !ok {
			return "", false
		}
		cell := utf8.RuneCountInString(text) == 1
		switch {
		case out.Len() == 0:
		case cell && afterCell && !strings.ContainsAny(gap, opening):
			out.WriteByte(' ')
		default:
			out.WriteByte('\n')
		}
		out.WriteString(strings.TrimSuffix(text, `\n`))
		afterCell = cell
	}
}
