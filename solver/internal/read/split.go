package read

import (
	"iter"
	"strings"
)

// A splitter divides a text into blocks. It looks at each line a bounded number of times.
type splitter struct {
	text       string
	candidates spellingSet // the spellings that a maze may be in
	parseWords bool        // a block of only small letters may be a maze too

	// exactTriedTo is the end of the text that takeExact has examined. Not looking
	// at it again keeps the time linear.
	exactTriedTo int
	// titleTriedTo does the same for the rows that take reads again without their first.
	titleTriedTo int
}

// blocks yields the blocks from an offset on, in order. A header takes the rows that
// it promises. Any other line that resembles a row takes the lines that continue it.
// The same block value is reused for each yield.
func (s *splitter) blocks(from int) iter.Seq[*block] {
	return func(yield func(*block) bool) {
		var b block
		var above, current, below line
		current.load(s.text, from)
		for current.text != "" {
			found := s.take(&b, &above, &current, &below)
			if !found {
				above = current
				current.load(s.text, current.end)
				continue
			}
			b.besideRow = b.afterBlank && above.isClearRow() || below.afterBlank && below.isClearRow()
			b.lineAbove = above
			b.opensList = above.text == "["
			b.closesList = below.text == "]"
			above = b.lastRow
			current = below
			if !yield(&b) {
				return
			}
		}
	}
}

// take reports whether a block begins on line l. If so, it fills b with the block,
// and below with the line after it.
func (s *splitter) take(b *block, above, l, below *line) bool {
	if l.nearRowOf == 0 && !l.kinds.has(digit) {
		return false
	}
	*b = block{}
	s.takeExact(b, l)
	if b.rows > 0 {
		below.load(s.text, b.end)
		if !s.continues(b, below) {
			return true
		}
		*b = block{}
	}

	s.takeWithHeader(b, l, below)
	if b.rows == 0 {
		s.takeWithoutHeader(b, above, l, below)
	}
	if b.rows == 0 {
		return false
	}
	if b.hasHeader() || b.hasClearRow || s.parseWords {
		b.parse(s.text, s.candidates&(b.startOf|cornerToCorner))
	}
	// A problem's name may look like a row of the grid below it, as "2178번" does.
	if !b.isValid() && !b.hasHeader() && b.rows > 1 && b.start >= s.titleTriedTo && l.isName() {
		s.titleTriedTo = b.end
		return false
	}
	return true
}

// takeExact is the fast path, for a valid maze in the judge's exact format with its
// header on line l. It neither classifies nor copies the rows. For anything else it leaves b empty.
func (s *splitter) takeExact(b *block, l *line) {
	if !l.kinds.only(digit) || l.end < s.exactTriedTo {
		return
	}
	h, ok := parseSizes(l.text)
	if !ok {
		return
	}
	rest := s.text[l.end:]
	row, _, _ := strings.Cut(rest, "\n")
	width := len(row)
	firstRow := line{width: width, nearRowOf: spellingsWithSymbols(row[:min(width, 64)])}
	h.detectK(&firstRow)
	rows := h.rowsFor(width)
	if h.label != "" || rows == 0 || rows > (len(rest)+1)/(width+1) {
		return
	}
	size := rows*(width+1) - 1
	s.exactTriedTo = l.end + size
	if size < len(rest) && rest[size] != '\n' {
		return
	}

	h.start, h.end = l.start, l.end
	h.text = l.text
	b.header = h
	b.start, b.end = l.end, min(l.end+size+1, len(s.text))
	b.rows, b.width = rows, width
	b.cells = rest[:size]
	b.validate(s.candidates & firstRow.nearRowOf)
	if !b.isValid() {
		*b = block{}
		return
	}
	b.describeExactRows()
}

// describeExactRows sets the fields that addRow would have set, as far as they matter for a valid maze.
func (b *block) describeExactRows() {
	b.rowOf = b.validIn
	b.nearRowOf = b.validIn
	b.startOf = b.validIn &^ cornerToCorner
	b.hasClearRow = true
	b.kinds = upperCase
	if b.validIn.overlaps(cornerToCorner) || b.validIn.overlaps(withDigitStart) && strings.Trim(b.cells, "01\n") == "" {
		b.kinds = digit
		b.binaryRows = b.rows
	}
	b.lastRow = line{width: b.width, rowOf: b.rowOf, kinds: b.kinds}
}

// takeWithHeader fills b with the rows below line l if that is a header, and otherwise leaves b empty.
func (s *splitter) takeWithHeader(b *block, l, below *line) {
	h, firstRow, ok := parseHeader(s.text, l)
	if !ok {
		return
	}
	b.header = h
	b.addRow(&firstRow)
	s.addPromisedRows(b)
	s.addFollowingRows(b, below)
	if h.rowsFor(b.width) != b.rows && !h.isCertain() {
		*b = block{}
	}
}

// takeWithoutHeader fills b with the rows from line l on, or leaves it empty if l is no row.
func (s *splitter) takeWithoutHeader(b *block, above, l, below *line) {
	if len(l.text) == 1 && l.kinds == digit && !lineAt(s.text, l.end).kinds.only(digit) {
		// A lone digit with no digits below it is a count or an expected output.
		l.rowOf = 0
		l.nearRowOf = 0
	}
	if l.nearRowOf == 0 {
		return
	}
	b.addRow(l)
	// If a similar row stands above, blank lines here separate grids rather than rows.
	b.doubleSpaced = above.width != l.width || !above.rowOf.overlaps(l.rowOf)
	s.addFollowingRows(b, below)
}

// addPromisedRows adds rows until the block has as many as its header promises, across
// fences and prose. It errs on the long side, since rows left over could pass for another maze.
func (s *splitter) addPromisedRows(b *block) {
	promised := b.header.rowsFor(b.width)
	if promised == 0 {
		promised = max(b.header.first, b.header.second)
	}
	adjacent := true // no prose has come since the last row
	for l := lineAt(s.text, b.end); l.text != "" && b.rows < promised; l = lineAt(s.text, l.end) {
		touching := l.start == b.end && !l.hasStraySpace
		inSameSymbols := b.nearRowOf.overlaps(l.nearRowOf) && (adjacent || l.isClearRow())
		switch {
		case l.isFence():
		case b.mayHaveShapeOf(&l) && (touching || inSameSymbols):
			b.addRow(&l)
			adjacent = true
		case s.isHeader(&l):
			return
		case adjacent && b.resembles(&l):
			b.addRow(&l)
		default:
			adjacent = false
		}
	}
}

// addFollowingRows adds the lines that continue a block, and leaves the first that does not in below.
func (s *splitter) addFollowingRows(b *block, below *line) {
	below.load(s.text, b.end)
	for s.continues(b, below) {
		b.addRow(below)
		below.load(s.text, b.end)
	}
}

func (s *splitter) isHeader(l *line) bool {
	_, _, ok := parseHeader(s.text, l)
	return ok
}

// continues reports whether the line after a block is one more row of it.
func (s *splitter) continues(b *block, l *line) bool {
	switch {
	case l.text == "" || b.hasHeader() && b.isExpectedOutput(l):
		return false
	case l.afterBlank && !s.continuesAfterBlank(b, l):
		return false
	case !l.afterBlank && !b.resembles(l) && !s.liesBetweenRows(b, l):
		return false
	case l.rowOf == 0 && l.isName():
		return false
	case b.hasShapeOf(l) && !b.hasHeader():
		return true // even "1 2" is a row, below others like it
	}
	h, firstRow, isHeader := parseHeader(s.text, l)
	if !isHeader {
		return true
	}
	// Two separated cells look like a header, but are a row unless they fit what follows.
	return b.separated && l.rowOf.overlaps(b.rowOf) && !h.allowsWidth(firstRow.width)
}

// continuesAfterBlank reports whether a line is the next row of a block that has a blank line after every row.
func (s *splitter) continuesAfterBlank(b *block, l *line) bool {
	if !b.doubleSpaced || !b.resembles(l) {
		return false
	}
	if b.rows == 1 && s.isOneRowMaze(&b.lastRow) && s.isOneRowMaze(l) {
		return false
	}
	below := lineAt(s.text, l.end)
	return below.afterBlank || !b.resembles(&below)
}

// isOneRowMaze reports whether a line is a valid maze by itself, with a start symbol that is no digit.
func (s *splitter) isOneRowMaze(l *line) bool {
	candidates := l.startOf &^ withDigitStart
	if !candidates.overlaps(l.rowOf) || !l.isClearRow() {
		return false
	}
	var alone block
	alone.addRow(l)
	alone.parse(s.text, candidates)
	return alone.isValid()
}

// liesBetweenRows reports whether a line that does not resemble the block's rows
// must be a badly mistyped one, because another row follows it directly.
func (s *splitter) liesBetweenRows(b *block, l *line) bool {
	if !b.hasClearRow || l.isFence() || l.isLabel() {
		return false
	}
	if l.width != b.width && !b.nearRowOf.overlaps(l.nearRowOf) {
		return false
	}
	below := lineAt(s.text, l.end)
	return !below.afterBlank && below.width == b.width && b.resembles(&below)
}
