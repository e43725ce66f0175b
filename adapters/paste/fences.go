package paste

import (
	"slices"
	"strings"
)

const (
	fence       = "```"
	fenceLine   = "\n" + fence + "\n"
	spoilerMark = "||"
)

// isolateFences puts each code fence on a line of its own, without its language tag.
// It removes spoiler marks and, unless keepSpoilers is set, what they hide.
func isolateFences(text string, keepSpoilers bool) string {
	if !strings.Contains(text, "`") && !strings.Contains(text, spoilerMark) {
		return text
	}
	var out strings.Builder
	out.Grow(len(text) + 16)
	inSpoiler := false
	for text != "" {
		prose, rest, fenced := strings.Cut(text, fence)
		marks := strings.Count(prose, spoilerMark)
		if marks == 1 && !inSpoiler && !strings.Contains(rest, spoilerMark) {
			marks = 0 // a mark that is never closed is ordinary text
		} else if keepSpoilers {
			prose = strings.ReplaceAll(prose, spoilerMark, "")
		}
		if keepSpoilers || marks == 0 && !inSpoiler {
			writeProse(&out, prose)
		}
		if marks%2 == 1 {
			inSpoiler = !inSpoiler
		}

		code, rest, _ := strings.Cut(strings.TrimLeft(rest, "`"), fence)
		if fenced && (keepSpoilers || !inSpoiler) {
			writeAll(&out, fenceLine, withoutLanguageTag(code), fenceLine)
		}
		text = strings.TrimLeft(rest, "`")
	}
	return out.String()
}

// writeProse copies the text between code blocks. Inline code of several lines becomes a code block.
func writeProse(out *strings.Builder, prose string) {
	for {
		before, rest, _ := strings.Cut(prose, "`")
		code, after, found := strings.Cut(strings.TrimPrefix(rest, "`"), "`")
		after = strings.TrimPrefix(after, "`")
		// Backticks in the middle of a row are mistyped cells.
		if !found || strings.HasSuffix(before, "#") || strings.HasPrefix(after, "#") {
			out.WriteString(prose)
			return
		}
		mark := "`"
		if strings.Contains(code, "\n") {
			mark = fenceLine
		}
		writeAll(out, before, mark, code, mark)
		prose = after
	}
}

// languageTags are the words after an opening fence that name a language. Chat clients take
// any word there for one, but "#..#" is a row. "r", "d" and "f#" could be rows too, so they are not listed.
var languageTags = []string{
	"ansi", "bash", "c", "c#", "c++", "console", "cpp", "cs", "csharp", "csv", "diff", "fix",
	"go", "golang", "ini", "input", "java", "javascript", "js", "json", "kotlin", "kt", "log",
	"markdown", "maze", "md", "none", "plain", "plaintext", "py", "python", "python3", "rb",
	"rs", "ruby", "rust", "sh", "shell", "swift", "text", "ts", "txt", "typescript", "yaml",
}

func withoutLanguageTag(code string) string {
	first, rest, _ := strings.Cut(code, "\n")
	first = strings.TrimSpace(first)
	isTag := func(tag string) bool { return strings.EqualFold(tag, first) }
	if rest != "" && slices.ContainsFunc(languageTags, isTag) {
		return rest
	}
	return code
}
