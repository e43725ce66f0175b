// Package snippet finds the source code in a chat message or a file, and tells its language.
//
// It reads the text as the user sent it. The cleaning that mazes get would change a
// program, so none of it is applied here.
package snippet

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"mazebot/internal/judge"
	"mazebot/internal/mazes"
)

// A Snippet is a piece of source code.
type Snippet struct {
	Code     string // byte for byte
	FileName string // empty if it was not a file of its own

	// Languages has the code's language if that is certain, and otherwise those that it may be in.
	Languages []judge.Language
}

// InMessage returns the source code in a message's code blocks. It also returns the
// prose, which is the text outside all of its code blocks.
func InMessage(text string) (snippets []Snippet, prose string) {
	blocks, prose := splitBlocks(text)
	for _, b := range blocks {
		if b.holdsSourceCode() {
			snippets = append(snippets, Snippet{Code: b.code, Languages: languagesOf(b.code, languageOfTag(b.tag))})
		}
	}
	return snippets, prose
}

// InFile returns the source code in a file. A file with a language's extension is code
// as a whole. Any other file may be a long message, such as Discord's message.txt, and
// then the prose around its code blocks is returned too.
func InFile(name, text string) (snippets []Snippet, prose string) {
	if language := languageOfFile(name); language != "" {
		return []Snippet{{Code: text, FileName: name, Languages: languagesOf(text, language)}}, ""
	}
	snippets, prose = InMessage(text)
	if snippets == nil {
		snippets, prose = InText(text), ""
	}
	for i := range snippets {
		snippets[i].FileName = name
	}
	return snippets, prose
}

// IsSourceFile reports whether a file's extension is that of a language that can be judged.
func IsSourceFile(name string) bool { return languageOfFile(name) != "" }

// InText returns the source code in a text that may or may not have code blocks, such
// as what was entered in a box.
func InText(text string) []Snippet {
	if blocks, _ := splitBlocks(text); blocks != nil {
		snippets, _ := InMessage(text)
		return snippets
	}
	b := newBlock("\n" + text) // its first line may name its language
	declared := languageOfTag(b.tag)
	if declared == "" && !isSourceCode(b.code) {
		return nil
	}
	return []Snippet{{Code: b.code, Languages: languagesOf(b.code, declared)}}
}

// Programs returns the snippets that are whole programs, and not excerpts.
func Programs(snippets []Snippet) []Snippet {
	return slices.DeleteFunc(slices.Clone(snippets), func(s Snippet) bool { return !s.isProgram() })
}

// entryPoint matches where a program starts or reads its input.
var entryPoint = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(main|solution|input)\s*\(|\bstdin\b|\b(open|readFileSync)\(0`)
})

func (s Snippet) isProgram() bool {
	return IsSourceFile(s.FileName) || entryPoint().MatchString(searchable(s.Code))
}

// errorOutput matches a line of a compiler's message or of a stack trace. Those quote
// lines of code, and people paste them beside their programs.
var errorOutput = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^(Traceback \(most recent call last\)|\s*File ".*", line \d+|Exception in thread "|\S+:\d+(:\d+)?: (fatal )?error)`)
})

// holdsSourceCode reports whether a block has source code. A program of one line shows too
// few signs of that by itself, so a language's tag and an entry point are enough.
func (b block) holdsSourceCode() bool {
	if isSourceCode(b.code) {
		return true
	}
	text := searchable(b.code)
	return languageOfTag(b.tag) != "" && entryPoint().MatchString(text) && !errorOutput().MatchString(text)
}

func isSourceCode(text string) bool {
	text = searchable(text)
	if !strings.ContainsAny(text, "(;") { // as in every maze, so this saves the search
		return false
	}
	return (mazes.IsProgram(text) || languagesInCode(text) != nil) && !errorOutput().MatchString(text)
}

// searchable returns as much of a text as is worth searching for signs of code. It is
// more than any program that can be judged.
func searchable(text string) string {
	const maxBytes = 128 << 10
	return text[:min(len(text), maxBytes)]
}

// commentLine matches a line that is a comment, or begins or continues one.
var commentLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*(//+|/\*+|\*+|"""|'''|#+(\s|[^a-z]|$)|#(boj|baekjoon|http))`)
})

// OpeningComments returns the comments among the first lines of the code, where people
// name the problem that it solves. The code between them is left out, since a number
// there is more likely the size of an array.
func (s Snippet) OpeningComments() string {
	const maxLines = 20
	var comments strings.Builder
	inBlockComment := false
	lines := 0
	for line := range strings.Lines(s.Code) {
		if inBlockComment || commentLine().MatchString(line) {
			comments.WriteString(strings.TrimLeft(line, " \t/*#\"'"))
		}
		quotes := strings.Count(line, `"""`) + strings.Count(line, `'''`)
		switch {
		case quotes == 1:
			inBlockComment = !inBlockComment
		case strings.Contains(line, "*/"):
			inBlockComment = false
		case strings.HasPrefix(strings.TrimSpace(line), "/*"):
			inBlockComment = true
		}
		lines++
		if lines == maxLines {
			break
		}
	}
	return comments.String()
}
