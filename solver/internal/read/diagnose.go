package read

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"mazebot/internal/grid"
)

// A draft is a broken block, read in the spelling that it is nearest to.
type draft struct {
	spelling   *grid.Spelling
	bit        set
	header     header
	rows, cols int
	cells      strings.Builder // as the spelling writes them, with no newlines

	foreign int         // how many cells are not symbols
	badCell *InputError // the first of them
	badRow  *InputError // the first row of another width
}

// refuse returns the mistake that the user should mend first in a block that is no maze.
func (c *chooser) refuse(text string, b *block, nearest set) Found {
	d := draft{spelling: nearest.first(), bit: nearest, header: b.header, cols: widthOf(text, b)}
	for l := new(line); l.next(text, b.span); {
		d.addRow(l)
	}
	named := nearest&c.named != 0
	f := Found{Err: d.check(named)}
	f.Err.Spelling, f.Err.Rows, f.Err.Cols, f.Err.Named = d.spelling, d.rows, d.cols, named
	switch {
	case isNearMiss(text[b.start:b.end], b, d.spelling, d.foreign):
		f.Confidence = Sure
	case b.isPlausible():
		f.Confidence = Likely
	}
	return f
}

// widthOf returns the width that a block's rows should have: that of most rows,
// among those whose width its header gives if there are any.
func widthOf(text string, b *block) int {
	width, votes, given := b.width, 0, false
	for l := new(line); l.next(text, b.span); {
		switch fits := b.header.rowsFor(l.width) > 0; {
		case given && !fits:
		case fits && !given, votes == 0:
			width, votes, given = l.width, 1, fits
		case l.width == width:
			votes++
		default:
			votes--
		}
	}
	return width
}

func (d *draft) addRow(l *line) {
	// "#,#" among rows of three cells has a mistyped cell, not a separator.
	if l.separated && l.width != d.cols && len(l.text) == d.cols && !strings.Contains(l.text, " ") {
		l.separated, l.width = false, d.cols
	}
	d.rows++
	at := grid.Cell{Row: d.rows}
	for cell, rest := l.cutCell(l.text); cell != ""; cell, rest = l.cutCell(rest) {
		at.Col++
		symbol := cell[0]
		switch {
		case len(cell) > 1 || classes[symbol].symbolOf&d.bit == 0:
			d.addForeign(cell, at)
		case d.spelling.Role(symbol) == grid.NoRole:
			symbol -= 'a' - 'A'
		}
		d.cells.WriteByte(symbol)
	}
	if l.width != d.cols && d.badRow == nil {
		at.Col = min(l.width, d.cols) + 1
		d.badRow = &InputError{Cause: RaggedRow, At: at, Text: l.text, Got: l.width, Want: d.cols}
	}
}

func (d *draft) addForeign(cell string, at grid.Cell) {
	switch d.foreign++; {
	case d.badCell != nil:
	case utf8.RuneCountInString(cell) > 1:
		d.badCell = &InputError{Cause: LongCell, At: at, Text: cell}
	default:
		d.badCell = &InputError{Cause: UnknownSymbol, At: at, Text: cell, Symbol: lookAlike(cell, d.spelling)}
	}
}

func (d *draft) check(named bool) *InputError {
	t, _ := traitsOf(d.cells.String())
	startless := !named && d.spelling.Start != 0 && !strings.Contains(d.cells.String(), string(d.spelling.Start))
	if startless && d.badCell != nil && d.badCell.Symbol != d.spelling.Start {
		return &InputError{Cause: UnknownProblem}
	}
	if err := d.checkShape(); err != nil {
		return err
	}
	if startless && t.only(terrain) {
		return &InputError{Cause: UnknownProblem}
	}
	if err := cmp.Or(d.checkLimits(), d.checkCorners(), d.checkCounts()); err != nil {
		return err
	}
	return &InputError{Cause: UnknownProblem}
}

func (d *draft) checkShape() *InputError {
	size := d.checkSize()
	switch {
	case d.badRow == nil:
	case d.badCell != nil && d.badCell.At.Row == d.badRow.At.Row && d.rows > 1:
		return &InputError{Cause: StrayText, At: d.badCell.At, Text: d.badRow.Text}
	case size != nil && size.Cause == TooFewRows && d.badRow.At.Row == d.rows:
		d.badRow = nil // a paste that was cut usually ends in half a row
	}
	return cmp.Or(d.badCell, d.badRow, size)
}

func (d *draft) checkSize() *InputError {
	if d.header.text == "" || d.header.rowsFor(d.cols) == d.rows {
		return nil
	}
	err := &InputError{Text: d.header.text, Got: d.rows, Want: d.header.rowsFor(d.cols)}
	switch {
	case err.Want == 0:
		err.Cause = WrongHeader
	case err.Got < err.Want:
		err.Cause = TooFewRows
	default:
		err.Cause = TooManyRows
	}
	return err
}

func (d *draft) checkLimits() *InputError {
	switch s, h := d.spelling, d.header; {
	case s.MaxCells != 0 && d.cells.Len() > s.MaxCells:
		return &InputError{Cause: TooManyCells, Got: d.cells.Len(), Want: s.MaxCells}
	case h.hasK != (s.MaxK != 0) || h.hasK && (h.k < 1 || h.k > s.MaxK):
		return &InputError{Cause: WrongK, Text: h.text, Want: s.MaxK}
	default:
		return nil
	}
}

func (d *draft) checkCorners() *InputError {
	for _, i := range []int{0, d.cells.Len() - 1} {
		if corner := d.spelling.Corner; corner != 0 && d.cells.String()[i] != corner {
			return &InputError{Cause: ClosedCorner, At: d.cell(i), Symbol: corner}
		}
	}
	return nil
}

var missing = map[grid.Role]Cause{grid.Start: NoStart, grid.Exit: NoExit}

// checkCounts checks that the grid holds each symbol as often as the legend allows.
func (d *draft) checkCounts() (err *InputError) {
	cells := d.cells.String()
	for _, symbol := range d.spelling.Legend() {
		first := strings.IndexByte(cells, symbol.Char)
		skip := strings.IndexByte(cells[first+1:], symbol.Char)
		switch {
		case err != nil && symbol.Role != grid.Start:
		case symbol.Most == 2:
			if n := strings.Count(cells, string(symbol.Char)); n != 2 {
				err = &InputError{Cause: WrongEnds, Symbol: symbol.Char, Got: n}
			}
		case first < 0 && symbol.Least > 0:
			err = &InputError{Cause: cmp.Or(missing[symbol.Role], NoSymbol), Symbol: symbol.Char}
		case skip >= 0 && symbol.Most == 1:
			err = &InputError{Cause: Duplicate, Symbol: symbol.Char, At: d.cell(first), Other: d.cell(first + 1 + skip)}
		}
	}
	return err
}

func (d *draft) cell(i int) grid.Cell { return grid.Cell{Row: i/d.cols + 1, Col: i%d.cols + 1} }

// lookAlikes gives the characters that get typed or pasted for a symbol. The
// letters that look Latin are Greek and Cyrillic.
var lookAlikes = [...]struct {
	symbol byte
	typed  string
}{
	{'0', "OoㅇΟО"}, {'1', "lIi|ㅣ"}, {'2', "Zz"}, {'5', "Ss"}, {'8', "B"}, {'O', "0ㅇΟО"},
	{'.', ",·•。ㆍ_ "}, {'#', "♯■█"}, {'X', "×ΧХ"},
	{'E', "ΕЕ"}, {'H', "ΗН"}, {'T', "ΤТ"}, {'N', "Ν"},
	{'J', "@Ј"}, {'F', "*"}, {'@', "J"}, {'*', "F∗"},
}

// lookAlike returns the symbol that a character was probably meant to be, or 0.
func lookAlike(char string, s *grid.Spelling) byte {
	for _, l := range lookAlikes {
		if s.Role(l.symbol) != grid.NoRole && strings.Contains(l.typed, char) {
			return l.symbol
		}
	}
	return 0
}
