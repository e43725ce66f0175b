package read

import (
	"math"
	"strings"
	"unicode/utf8"

	"mazebot/internal/grid"
)

// A cursor moves over the lines of a text for a [formatReader]. It passes over blank
// lines, code fences and the brackets of a list. Copying a cursor saves its position.
type cursor struct {
	text string
	at   int
	// flattened is set if the line breaks were lost, as in a slash command's text. A
	// line is then as many fields as the format expects.
	flattened bool
}

// next returns the next line and moves past it. It returns "" at the end. In a
// flattened text, the line is the next so many fields.
func (c *cursor) next(fields int) string {
	for c.at < len(c.text) {
		rest := c.text[c.at:]
		var line string
		if c.flattened {
			line = leadingFields(rest, fields)
		} else {
			line, _, _ = strings.Cut(rest, "\n")
		}
		c.at += len(line) + 1
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "```") {
			continue
		}
		line = trimSeparators(strings.Trim(line, "`")) // inline code may span several lines
		if line != "" && line != "[" && line != "]" {
			return line
		}
	}
	c.at = len(c.text)
	return ""
}

// peek is next without moving.
func (c cursor) peek(fields int) string { return c.next(fields) }

// leadingFields returns the start of a text, up to the end of so many fields.
func leadingFields(text string, fields int) string {
	for i := 1; i < len(text); i++ {
		if text[i] == ' ' && text[i-1] != ' ' {
			fields--
			if fields <= 0 {
				return text[:i]
			}
		}
	}
	return text
}

// maxLineNumbers is the most numbers that any line of a header holds.
const maxLineNumbers = 4

// parseNumbers reads a line that is exactly so many integers. A number too large for
// a size comes back as the largest int32.
func parseNumbers(line string, count int) (numbers [maxLineNumbers]int, ok bool) {
	found := 0
	for field := range strings.FieldsFuncSeq(line, separatesNumbers) {
		digits, negative := strings.CutPrefix(field, "-")
		if found == count || digits == "" {
			return numbers, false
		}
		var value int64
		for _, digit := range []byte(digits) {
			if digit < '0' || digit > '9' {
				return numbers, false
			}
			value = min(10*value+int64(digit-'0'), math.MaxInt32)
		}
		if negative {
			value = -value
		}
		numbers[found] = int(value)
		found++
	}
	return numbers, found == count
}

func separatesNumbers(r rune) bool {
	return r == 'x' || r == '×' || r < utf8.RuneSelf && isSeparator(byte(r))
}

// withoutLabel returns a line of a header without a label before it, as in
// "input: 4 6", and without a comment after it, as in "4 6 // R C".
func withoutLabel(line string) string {
	if label, numbers, ok := strings.Cut(line, ":"); ok && !hasWord(label, outputWords) {
		line = numbers
	}
	if comment := strings.IndexAny(line, "/#(<"); comment > 0 {
		line = line[:comment]
	}
	return line
}

// separators are the characters that may stand between cells.
const separators = " \t,;"

// A rowParser reads the rows of one spelling, whether their cells are packed or separated.
type rowParser struct {
	spelling  *grid.Spelling
	symbolFor [256]byte // what a character stands for as a whole cell, or 0
	wallToken string    // a cell of several characters, if there is one
}

func newRowParser(s *grid.Spelling) *rowParser {
	p := &rowParser{spelling: s, wallToken: grid.FormatOf(s).WallToken}
	for _, symbol := range s.Legend() {
		if symbol.Char == s.Wall && p.wallToken != "" {
			continue
		}
		p.symbolFor[symbol.Char] = symbol.Char
		if 'A' <= symbol.Char && symbol.Char <= 'Z' && !s.KeepsCase() {
			p.symbolFor[symbol.Char-'A'+'a'] = symbol.Char
		}
	}
	return p
}

// appendRow appends the cells of a line. If one is no symbol it stops there, and
// returns an error that lacks only the row's number.
func (p *rowParser) appendRow(cells []byte, line string) ([]byte, *InputError) {
	if longer, ok := p.appendExactRow(cells, line); ok {
		return longer, nil
	}
	start := len(cells)
	separated := strings.ContainsAny(line, separators)
	for i := 0; i < len(line); {
		symbol := p.symbolFor[line[i]]
		end := i + 1
		switch {
		case symbol != 0:
		case isSeparator(line[i]):
			i++
			continue
		case p.wallToken != "" && strings.HasPrefix(line[i:], p.wallToken):
			symbol = p.spelling.Wall
			end = i + len(p.wallToken)
		}
		if separated && end < len(line) {
			if !isSeparator(line[end]) {
				symbol = 0
			}
			end++
		}
		if symbol == 0 {
			return cells, p.badCell(line[i:], separated, len(cells)-start+1)
		}
		cells = append(cells, symbol)
		i = end
	}
	return cells, nil
}

// appendExactRow is the fast path of appendRow, for a line that is written as a judge writes
// it: all packed, or with single spaces. It reports false for any other line.
func (p *rowParser) appendExactRow(cells []byte, line string) ([]byte, bool) {
	if strings.IndexByte(line, ' ') >= 0 {
		return p.appendSpacedRow(cells, line)
	}
	start := len(cells)
	cells = append(cells, line...)
	row := cells[start:]
	for i, char := range row {
		symbol := p.symbolFor[char]
		if symbol == 0 {
			return nil, false
		}
		row[i] = symbol
	}
	return cells, true
}

func (p *rowParser) appendSpacedRow(cells []byte, line string) ([]byte, bool) {
	for i := 0; i < len(line); i += len("0 ") {
		symbol := p.symbolFor[line[i]]
		if symbol == 0 {
			if p.wallToken == "" || !strings.HasPrefix(line[i:], p.wallToken) {
				return nil, false
			}
			symbol = p.spelling.Wall
			i += len(p.wallToken) - 1
		}
		if i+1 < len(line) && line[i+1] != ' ' {
			return nil, false
		}
		cells = append(cells, symbol)
	}
	return cells, true
}

// badCell returns the error for the cell with which a text begins.
func (p *rowParser) badCell(text string, separated bool, col int) *InputError {
	cell := string([]rune(text[:min(len(text), 4)])[0])
	err := &InputError{Cause: UnknownSymbol, At: grid.Cell{Col: col}, Text: cell, Symbol: lookAlike(cell, p.spelling)}
	if !separated {
		return err
	}
	if end := strings.IndexAny(text, separators); end >= 0 {
		text = text[:end]
	}
	if text != cell {
		err.Text = text
		err.Symbol = 0
		if p.wallToken == "" { // otherwise a cell may well be several characters
			err.Cause = LongCell
		}
	}
	return err
}

// width returns the number of cells in a line, or 0 if it is not a valid row.
func (p *rowParser) width(line string) int {
	cells, err := p.appendRow(nil, line)
	if err != nil {
		return 0
	}
	return len(cells)
}

// resemblesRow reports whether a line is meant as a row, even if it has a mistake:
// it is no label, and at least half of its characters are symbols or digits.
func (p *rowParser) resemblesRow(line string) bool {
	balance := 0
	for _, char := range line {
		switch {
		case strings.ContainsRune(separators, char), char == '-':
		case char < 256 && p.symbolFor[char] != 0, '0' <= char && char <= '9':
			balance++
		default:
			balance--
		}
	}
	_, labelled := parseOutput(line)
	return line != "" && balance >= 0 && !labelled && !strings.HasSuffix(line, ":")
}
