package paste

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

const (
	fence   = "```"
	spoiler = "||"
)

// Blocks splits a message into its code blocks and the prose around them, in
// order, and cleans each. A grid never continues from one block into the next.
// A fenced block always has a newline, which tells it from a row in inline code.
func Blocks(message string) []string { return split(message, true) }

// OpenBlocks is [Blocks] without what ||spoiler|| marks hide. Prose with such a
// mark in it is left out whole, since the mark may hide part of a grid.
func OpenBlocks(message string) []string { return split(message, false) }

type splitter struct{ blocks []string }

func split(message string, withSpoilers bool) []string {
	var s splitter
	hidden := false
	for rest := unquote(normalize(message)); rest != ""; {
		prose, code, _ := strings.Cut(rest, fence)
		marks := strings.Count(prose, spoiler)
		if marks == 1 && !hidden && !strings.Contains(code, spoiler) {
			marks = 0 // never closed
		}
		switch {
		case marks == 0 && (withSpoilers || !hidden):
			s.addInline(prose)
		case withSpoilers:
			s.addInline(strings.ReplaceAll(prose, spoiler, ""))
		}
		hidden = hidden != (marks%2 == 1)

		code, rest, _ = strings.Cut(strings.TrimLeft(code, "`"), fence)
		if withSpoilers || !hidden {
			if !strings.Contains(code, "\n") {
				code += "\n"
			}
			s.add(withoutTag(code))
		}
		rest = strings.TrimLeft(rest, "`")
	}
	return s.blocks
}

func (s *splitter) add(block string) {
	if strings.TrimSpace(block) != "" {
		s.blocks = append(s.blocks, unlist(block))
	}
}

// addInline adds prose that may have `inline code` in it. Code that could be a
// maze becomes a block of its own. Other code only loses its backticks, so that
// rows which are marked one by one stay together.
func (s *splitter) addInline(prose string) {
	var kept strings.Builder
	for {
		before, code, after, found := cutInline(prose)
		if !found {
			break
		}
		code, after = withNeighbours(code, after)
		markedAbove := kept.Len() > 0 && strings.Count(before, "\n") == 1
		markedBelow := nextLineMarked(after)
		kept.WriteString(before)
		if strings.Contains(code, "\n") || !markedAbove && !markedBelow && gridLike(code) && !mayBeRow(kept.String(), code, after) {
			s.add(kept.String())
			s.add(code)
			kept.Reset()
		} else {
			kept.WriteString(code)
		}
		prose = after
	}
	if kept.Len() > 0 {
		prose = kept.String() + prose
	}
	s.add(prose)
}

// cutInline finds the first inline code. Backticks in the middle of a row are
// mistyped cells, and stay.
func cutInline(text string) (before, code, after string, found bool) {
	before, rest, _ := strings.Cut(text, "`")
	code, after, found = strings.Cut(strings.TrimPrefix(rest, "`"), "`")
	after = strings.TrimPrefix(after, "`")
	inRow := strings.HasSuffix(before, "#") || strings.HasPrefix(after, "#")
	return before, code, after, found && !inRow
}

// withNeighbours adds to inline code the code that follows it in a list. If those
// are the rows of a grid, none may pass for a maze by itself.
func withNeighbours(code, after string) (joined, rest string) {
	parts := []string{code}
	for {
		gap, next, rest, found := cutInline(after)
		alike := len(next) == len(code) || gridLike(next) && gridLike(code)
		if !found || !alike || strings.Trim(gap, " \t,;/") != "" || strings.Contains(code, "\n") || strings.Contains(next, "\n") {
			return strings.Join(parts, ""), after
		}
		parts, code, after = append(parts, cmp.Or(gap, " "), next), next, rest
	}
}

// nextLineMarked reports whether the line after the current one has a backtick.
func nextLineMarked(after string) bool {
	head := after[:min(len(after), 256)]
	_, next, _ := strings.Cut(head, "\n")
	next, _, _ = strings.Cut(next, "\n")
	return strings.Contains(next, "`")
}

// mayBeRow reports whether inline code may be one row of many: it fills its line,
// or begins or ends it next to a line that is like it.
func mayBeRow(before, code, after string) bool {
	before, after = strings.TrimRight(before, " \t"), strings.TrimLeft(after, " \t")
	begins, ends := before == "" || strings.HasSuffix(before, "\n"), after == "" || after[0] == '\n'
	alike := func(line string) bool {
		line = strings.Trim(line, " \t`")
		return len(line) == len(code) && !strings.Contains(line, " ")
	}
	switch {
	case begins && !ends:
		before = strings.TrimSpace(before)
		return alike(before[strings.LastIndexByte(before, '\n')+1:])
	case ends && !begins:
		below, _, _ := strings.Cut(strings.TrimLeft(after, " \t\n"), "\n")
		return alike(below)
	default:
		return begins
	}
}

func gridLike(code string) bool {
	return strings.ContainsAny(code, ".#") || strings.ContainsFunc(code, unicode.IsLetter) && strings.ContainsFunc(code, unicode.IsDigit)
}

// tags are the words after an opening fence that name a language. Chat clients
// take any word there for one, but "#..#" is a row. So would "r", "d" and "f#" be.
var tags = []string{
	"ansi", "bash", "c", "c#", "c++", "console", "cpp", "cs", "csharp", "csv", "diff", "fix",
	"go", "golang", "ini", "input", "java", "javascript", "js", "json", "kotlin", "kt", "log",
	"markdown", "maze", "md", "none", "plain", "plaintext", "py", "python", "python3", "rb",
	"rs", "ruby", "rust", "sh", "shell", "swift", "text", "ts", "txt", "typescript", "yaml",
}

func withoutTag(code string) string {
	first, rest, _ := strings.Cut(code, "\n")
	first = strings.TrimSpace(first)
	if rest != "" && slices.ContainsFunc(tags, func(tag string) bool { return strings.EqualFold(tag, first) }) {
		return rest
	}
	return code
}

// MayHoldRows reports, cheaply, whether the blocks of a message could have more
// than one line. A single line can only if it lists string literals.
func MayHoldRows(message string) bool {
	if strings.Contains(message, "\n") {
		return true
	}
	text := normalize(message)
	return strings.Contains(text, "\n") || strings.Count(text, `"`)+strings.Count(text, "'") >= 4
}
