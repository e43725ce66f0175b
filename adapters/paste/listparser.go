package paste

import (
	"strings"
	"unicode/utf8"
)

// A list is a list literal of rows, as far as it could be parsed.
type list struct {
	rows     []byte // with a newline between rows, and a space between cells that were separate items
	comments []span
	rowCount int
	end      int // the offset where it ends

	opened, closed  bool // it has the opening, and the closing, bracket around all its rows
	isListOfStrings bool // its latest item is a whole row inside those brackets
}

// A listParser parses a list literal in any of the usual languages. It also accepts
// strings, or lists of cells, that stand one to a line with no brackets around them all.
type listParser struct {
	list  list
	text  string
	at    int
	depth int // how many brackets are open

	inRow          bool // the latest item was a cell, and its row has not ended
	allowsUnquoted bool // a cell may come without quotes here
}

// parse parses the list at an offset into p.list, reusing its buffers. It returns how far it looked.
func (p *listParser) parse(text string, at int) (reached int) {
	empty := list{rows: p.list.rows[:0], comments: p.list.comments[:0]}
	*p = listParser{list: empty, text: text, at: at}
	wholeLines := p.list // the list as it was at the end of the last line
	for more := true; more && !p.list.closed; {
		p.skip(" \t,;+")
		if p.at < len(text) && text[p.at] != '\n' {
			more = p.parseItem()
			continue
		}
		p.list.end = p.at
		wholeLines = p.list
		more = p.nextLine()
	}
	p.list.end = p.at
	if !p.list.closed {
		p.list = wholeLines // a line with an item that cannot be parsed is left as it is
	}
	return p.at
}

// skip moves past any of the given characters.
func (p *listParser) skip(chars string) {
	for p.at < len(p.text) && strings.IndexByte(chars, p.text[p.at]) >= 0 {
		p.at++
	}
}

// nextLine steps over a line break, and reports whether the list may go on.
func (p *listParser) nextLine() bool {
	if p.at == len(p.text) {
		return false
	}
	p.at++
	p.skip(" \t")
	if p.depth < 2 { // inside a row's own brackets, a line break only wraps a long row
		p.endRow()
	}
	rest := p.text[p.at:]
	target, _, hasString := strings.Cut(rest[:min(len(rest), 40)], `"`)
	if hasString && !strings.Contains(target, "\n") && isElementAssignment(target) {
		p.at += len(target)
	}
	if p.depth > 0 {
		return true
	}
	return rest != "" && rest[0] != '\n' && !beginsLineComment(rest)
}

func (p *listParser) endRow() {
	p.inRow = false
	p.allowsUnquoted = false
}

func beginsLineComment(text string) bool { return text[0] == '#' || strings.HasPrefix(text, "//") }

// parseItem parses a string, a bracket, a cell or a comment, and reports whether it could.
func (p *listParser) parseItem() bool {
	rest, inListCall := strings.CutPrefix(p.text[p.at:], "list(") // Python's list("#.J")
	switch {
	case rest == "":
		return false
	case rest[0] == '"' || rest[0] == '\'':
		return p.parseString(rest, inListCall)
	case inListCall:
		return false
	case strings.IndexByte("[{(", rest[0]) >= 0:
		p.openBracket(rest[0])
		return true
	case strings.IndexByte(")}]", rest[0]) >= 0:
		p.closeBracket(rest[0])
		return true
	default:
		return p.parseUnquoted(rest)
	}
}

func (p *listParser) openBracket(bracket byte) {
	p.at++
	p.depth++
	p.inRow = false
	p.allowsUnquoted = bracket != '('
}

// closeBracket ends the open row of cells or, if there is none, the whole list.
func (p *listParser) closeBracket(bracket byte) {
	p.at++
	p.depth--
	if bracket == ')' {
		p.list.isListOfStrings = false // the string was a function's argument
	}
	p.list.closed = !p.inRow
	p.endRow()
	if p.list.closed {
		p.skip(")}] \t,;")
	}
}

// parseString parses the quoted string that begins rest: a cell if it is one character, and otherwise a row.
func (p *listParser) parseString(rest string, inListCall bool) bool {
	quote, body := rest[:1], rest[1:]
	end := strings.IndexAny(body, quote+"\n")
	if end < 0 || body[end] == '\n' {
		return false
	}
	content, after := body[:end], body[end+1:]
	if inListCall {
		after = strings.TrimPrefix(after, ")")
	}
	after = strings.TrimPrefix(after, ".toCharArray()")
	p.at = len(p.text) - len(after)
	if item := strings.TrimSuffix(content, `\n`); item != "" {
		p.addItem(item, utf8.RuneCountInString(content) == 1)
	}
	p.allowsUnquoted = p.allowsUnquoted && p.inRow
	return true
}

// parseUnquoted parses a cell with no quotes, or a comment.
func (p *listParser) parseUnquoted(rest string) bool {
	token := rest
	if end := strings.IndexAny(rest, " \t\n,;+)}]"); end >= 0 {
		token = rest[:end]
	}
	isCell := len(token) == 1 || strings.Trim(token, "0123456789") == "" || token == "-1" && p.depth > 1
	if p.allowsUnquoted && isCell && (token != "#" || isWallCell(rest)) {
		p.addItem(token, true)
		p.at += len(token)
		return true
	}
	return p.parseComment(rest)
}

// parseComment parses the comment that begins rest, and reports whether there is one.
func (p *listParser) parseComment(rest string) bool {
	const maxBlockComment = 4096
	start := p.at
	switch {
	case beginsLineComment(rest):
		line, _, _ := strings.Cut(rest, "\n")
		p.at += len(line)
	case strings.HasPrefix(rest, "/*"):
		body, _, closed := strings.Cut(rest[len("/*"):min(len(rest), maxBlockComment)], "*/")
		p.at += len("/*") + len(body)
		if !closed {
			return false
		}
		p.at += len("*/")
	default:
		return false
	}
	p.list.comments = append(p.list.comments, span{start, p.at})
	return true
}

// isWallCell reports whether the lone # that begins a text is a cell, as in [#, ., J]
// and [# . J], rather than the mark of a comment.
func isWallCell(text string) bool {
	const lookAhead = 8
	next := strings.TrimLeft(text[1:min(len(text), lookAhead)], " \t")
	if next == "" || strings.IndexByte(",;]}\n#.", next[0]) >= 0 {
		return true
	}
	isLetter := 'A' <= next[0] && next[0] <= 'Z' || 'a' <= next[0] && next[0] <= 'z'
	isSymbol := isLetter || strings.IndexByte("@*01", next[0]) >= 0
	return isSymbol && len(next) > 1 && strings.IndexByte(" ]}", next[1]) >= 0
}

// addItem adds a cell or a whole row. A row may hold further rows, after \n escapes.
func (p *listParser) addItem(item string, isCell bool) {
	l := &p.list
	switch {
	case l.rowCount == 0:
		l.opened = p.depth > 1 || p.depth == 1 && !isCell
		l.rowCount = 1
	case isCell && p.inRow:
		l.rows = append(l.rows, ' ')
	default:
		l.rows = append(l.rows, '\n')
		l.rowCount++
	}
	l.rows = append(l.rows, strings.ReplaceAll(item, `\n`, "\n")...)
	l.rowCount += strings.Count(item, `\n`)
	l.isListOfStrings = l.opened && !isCell
	p.inRow = isCell
}
