package read

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"mazebot/internal/grid"
)

// An invalidGrid is a block that is no valid maze, read cell by cell in the spelling
// that it most resembles, in order to find its mistake.
type invalidGrid struct {
	spelling   *grid.Spelling
	bit        spellingSet // the set of only that spelling
	header     header
	rows, cols int
	cells      strings.Builder // in the spelling's own case, with no newlines

	unknownCells int         // how many cells are not symbols
	badCell      *InputError // the first of those
	badRow       *InputError // the first row of the wrong width
}

// refuse returns a block that is no valid maze as the error that the user should fix first.
func (c *chooser) refuse(text string, b *block) Found {
	nearest := c.nearest(text, b)
	g := invalidGrid{spelling: nearest.first(), bit: nearest, header: b.header, cols: intendedWidth(text, b)}
	var l line
	for l.advance(text, b.rowSpan()) {
		g.addRow(&l)
	}
	named := nearest.overlaps(c.named)
	err := g.firstMistake(named)
	nearMiss := isNearMiss(text[b.start:b.end], b, g.spelling, g.unknownCells)
	if c.prose.otherNumber != "" && !nearMiss || c.prose.other != "" && !nearest.overlaps(distinctive) {
		return c.refuseAsUnsupported(text, b) // its mistake is only that it is another problem's input
	}
	err.Spelling = g.spelling
	err.Rows, err.Cols = g.rows, g.cols
	err.Named = named

	f := Found{Err: err}
	switch {
	case nearMiss:
		f.Confidence = Sure
	case b.isPlausible():
		f.Confidence = Likely
	}
	return f
}

// intendedWidth returns the width that a block's rows should have, by a Boyer-Moore
// majority vote. If the header allows the width of some rows, only those rows vote.
func intendedWidth(text string, b *block) int {
	width := b.width
	votes := 0
	leaderFits := false // the header allows the width that leads
	var l line
	for l.advance(text, b.rowSpan()) {
		fits := b.header.allowsWidth(l.width)
		switch {
		case leaderFits && !fits:
		case fits && !leaderFits, votes == 0:
			width = l.width
			votes = 1
			leaderFits = fits
		case l.width == width:
			votes++
		default:
			votes--
		}
	}
	return width
}

func (g *invalidGrid) addRow(l *line) {
	// "#,#" among rows of three cells has a mistyped cell, not a separator.
	if l.separated && l.width != g.cols && len(l.text) == g.cols && !strings.Contains(l.text, " ") {
		l.separated = false
		l.width = g.cols
	}
	g.rows++
	at := grid.Cell{Row: g.rows}
	for cell, rest := l.cutCell(l.text); cell != ""; cell, rest = l.cutCell(rest) {
		at.Col++
		symbol := cell[0]
		switch {
		case len(cell) > 1 || !byteClasses[symbol].symbolOf.overlaps(g.bit):
			g.addUnknownCell(cell, at)
		case g.spelling.Role(symbol) == grid.NoRole:
			symbol -= 'a' - 'A' // it is a symbol typed in lower case
		}
		g.cells.WriteByte(symbol)
	}
	if l.width != g.cols && g.badRow == nil {
		at.Col = min(l.width, g.cols) + 1
		g.badRow = &InputError{Cause: RaggedRow, At: at, Text: l.text, Got: l.width, Want: g.cols}
	}
}

func (g *invalidGrid) addUnknownCell(cell string, at grid.Cell) {
	g.unknownCells++
	if g.badCell != nil {
		return
	}
	if utf8.RuneCountInString(cell) > 1 {
		g.badCell = &InputError{Cause: LongCell, At: at, Text: cell}
	} else {
		g.badCell = &InputError{Cause: UnknownSymbol, At: at, Text: cell, Symbol: lookAlike(cell, g.spelling)}
	}
}

// firstMistake returns the grid's most basic mistake. A grid with no start symbol may be
// any problem's, so unless the spelling was named, its other symbols are not blamed.
func (g *invalidGrid) firstMistake(named bool) *InputError {
	cells := g.cells.String()
	start := g.spelling.Start
	unidentified := !named && start != 0 && strings.IndexByte(cells, start) < 0
	if unidentified && g.badCell != nil && g.badCell.Symbol != start {
		return &InputError{Cause: UnknownProblem}
	}
	if err := g.checkShape(); err != nil {
		return err
	}
	if unidentified && kindsIn(cells).only(terrain) {
		return &InputError{Cause: UnknownProblem}
	}
	if err := cmp.Or(g.checkLimits(), g.checkCorners(), g.checkSymbolCounts()); err != nil {
		return err
	}
	return &InputError{Cause: UnknownProblem}
}

// checkShape checks that the grid is a rectangle of known symbols, of the size that its header gives.
func (g *invalidGrid) checkShape() *InputError {
	badSize := g.checkSize()
	if g.badRow == nil {
		return cmp.Or(g.badCell, badSize)
	}
	if g.badCell != nil && g.badCell.At.Row == g.badRow.At.Row && g.rows > 1 {
		return &InputError{Cause: StrayText, At: g.badCell.At, Text: g.badRow.Text}
	}
	if badSize != nil && badSize.Cause == TooFewRows && g.badRow.At.Row == g.rows {
		return cmp.Or(g.badCell, badSize) // a paste that was cut usually ends in half a row
	}
	return cmp.Or(g.badCell, g.badRow)
}

func (g *invalidGrid) checkSize() *InputError {
	promised := g.header.rowsFor(g.cols)
	if g.header.text == "" || promised == g.rows {
		return nil
	}
	err := &InputError{Text: g.header.text, Got: g.rows, Want: promised}
	switch {
	case promised == 0:
		err.Cause = WrongHeader
	case g.rows < promised:
		err.Cause = TooFewRows
	default:
		err.Cause = TooManyRows
	}
	return err
}

func (g *invalidGrid) checkLimits() *InputError {
	s, h := g.spelling, g.header
	if s.MaxCells != 0 && g.cells.Len() > s.MaxCells {
		return &InputError{Cause: TooManyCells, Got: g.cells.Len(), Want: s.MaxCells}
	}
	needsK := s.MaxK != 0
	if h.hasK != needsK || h.hasK && (h.k < 1 || h.k > s.MaxK) {
		return &InputError{Cause: WrongK, Text: h.text, Want: s.MaxK}
	}
	return nil
}

func (g *invalidGrid) checkCorners() *InputError {
	corner := g.spelling.Corner
	if corner == 0 {
		return nil
	}
	for _, i := range []int{0, g.cells.Len() - 1} {
		if g.cells.String()[i] != corner {
			return &InputError{Cause: ClosedCorner, At: g.cellAt(i), Symbol: corner}
		}
	}
	return nil
}

// missingSymbolCauses gives the cause for the roles whose absence has one of its own.
var missingSymbolCauses = map[grid.Role]Cause{grid.Start: NoStart, grid.Exit: NoExit}

// checkSymbolCounts checks that the grid has each symbol as often as the legend allows.
// A mistake in the start is reported before any other.
func (g *invalidGrid) checkSymbolCounts() (first *InputError) {
	for _, symbol := range g.spelling.Legend() {
		if first == nil || symbol.Role == grid.Start {
			first = cmp.Or(g.checkCountOf(symbol), first)
		}
	}
	return first
}

func (g *invalidGrid) checkCountOf(symbol grid.Symbol) *InputError {
	cells := g.cells.String()
	if symbol.Most == 2 { // it marks both ends of the route
		if n := strings.Count(cells, string(symbol.Char)); n != 2 {
			return &InputError{Cause: WrongEnds, Symbol: symbol.Char, Got: n}
		}
		return nil
	}
	first := strings.IndexByte(cells, symbol.Char)
	if first < 0 && symbol.Least > 0 {
		return &InputError{Cause: cmp.Or(missingSymbolCauses[symbol.Role], NoSymbol), Symbol: symbol.Char}
	}
	if n := strings.IndexByte(cells[first+1:], symbol.Char); n >= 0 && symbol.Most == 1 {
		return &InputError{Cause: Duplicate, Symbol: symbol.Char, At: g.cellAt(first), Other: g.cellAt(first + 1 + n)}
	}
	return nil
}

// cellAt converts an index into g.cells to a row and a column.
func (g *invalidGrid) cellAt(i int) grid.Cell { return grid.Cell{Row: i/g.cols + 1, Col: i%g.cols + 1} }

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
