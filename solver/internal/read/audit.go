package read

import (
	"strings"

	"mazebot/internal/grid"
)

// A suspicion is how likely it is that a line outside every maze is a lost row of one.
type suspicion int

const (
	notRow      suspicion = iota
	coincidence           // ordinary prose could look like this: it draws a warning only if the maze has no header
	possibleRow           // the maze is answered, with a warning
	certainRow            // the maze is refused, unless its header accounts for all its rows
)

// A suspect is the line, of those on one side of a block, that is most like one of its rows.
type suspect struct {
	line      line
	suspicion suspicion
	adjacent  bool // only blank lines and fences lie between it and the block
	touching  bool // it is as close to the block as the block's rows are to each other
}

// An auditor checks the lines around one block for rows that the block may have lost.
type auditor struct {
	text     string
	block    *block
	spelling *grid.Spelling // the one that the block is in, or most resembles
	bit      spellingSet    // the set of only that spelling
}

// worstIn returns the most suspect line in a span above or below the block. Of
// equally suspect lines it returns the first, unless a certain row touches the block.
func (a *auditor) worstIn(within span) (worst suspect) {
	var l line
	for first := true; l.advance(a.text, within); first = false {
		touching := a.touches(&l, first)
		level := a.rate(&l, touching)
		if level > notRow && l.isName() {
			continue
		}
		if level > worst.suspicion || level == certainRow && touching {
			worst = suspect{line: l, suspicion: level, adjacent: first, touching: touching}
		}
	}
	return worst
}

// touches reports whether a line is directly above or below the block or, if the block
// has a blank line after every row, only blank lines away.
func (a *auditor) touches(l *line, firstOfSpan bool) bool {
	b := a.block
	if l.start < b.start {
		isLineAbove := l.start == b.lineAbove.start && b.lineAbove.text != ""
		return l.end == b.start || b.doubleSpaced && isLineAbove
	}
	if l.start == b.end {
		return true
	}
	return b.doubleSpaced && firstOfSpan && strings.TrimSpace(a.text[b.end:l.start]) == ""
}

// rate answers the audit's one question: could the line be, or contain, a row of the block?
func (a *auditor) rate(l *line, touching bool) suspicion {
	b := a.block
	if a.promisesMoreRows(l) {
		return possibleRow
	}
	if b.isExpectedOutput(l) {
		if (l.rowOf & a.bit).overlaps(cornerToCorner) && l.width == b.width {
			return coincidence
		}
		return notRow
	}
	if isVerdict(l.text) || a.isOnlyCosts(l.text, l.kinds) || l.isRuler() {
		return notRow
	}

	marks := a.headingMarks(l)
	switch {
	case marks == 0 || marks == b.width && touching && l.start > b.start:
		return max(a.rateWholeLine(l, touching), a.rateParts(l, l.text, touching))
	case marks == b.width:
		return max(coincidence, a.rateParts(l, l.text[marks:], false))
	default:
		return a.rateParts(l, l.text[marks:], touching)
	}
}

// headingMarks returns how many # begin a line that may be a markdown heading, or else 0.
func (a *auditor) headingMarks(l *line) int {
	marks := len(l.text) - len(strings.TrimLeft(l.text, "#"))
	isHeading := marks <= 6 && strings.HasPrefix(l.text[marks:], " ")
	if !isHeading || a.block.separated || l.width == a.block.width {
		return 0
	}
	return marks
}

// promisesMoreRows reports whether a line above a block with no header gives a size
// in words, such as "R=4, C=6", that has the block's width and more rows than it has.
func (a *auditor) promisesMoreRows(l *line) bool {
	b := a.block
	justAbove := l.start <= b.start && (l.start == b.lineAbove.start || b.lineAbove.isFence())
	if !justAbove || b.hasHeader() || b.hasShapeOf(l) || len(l.text) > 40 {
		return false
	}
	numbers := strings.FieldsFunc(l.text, func(r rune) bool { return r < '0' || r > '9' })
	sizes, ok := parseSizes(strings.Join(numbers, " "))
	if !ok || sizes.label != "" {
		return false
	}
	promised := sizes.rowsFor(b.width)
	return b.rows < promised && promised <= a.spelling.MaxSide
}

// isOnlyCosts reports whether a text is only the digits of an ice grid. Losing such a row
// at the edge of the grid changes no answer, since every slide into it leaves the grid.
func (a *auditor) isOnlyCosts(text string, kinds charKinds) bool {
	return kinds.only(digit) && a.spelling.Role(text[0]) == grid.Cost
}

// rateWholeLine rates the chance that the whole line is a row, perhaps a mistyped one.
func (a *auditor) rateWholeLine(l *line, touching bool) suspicion {
	sameWidth := l.width == a.block.width && !l.hasStraySpace
	switch {
	case touching && sameWidth && a.block.width == 1:
		return certainRow
	case a.isUnrelated(l, touching) && !a.isRowOfUnknownSymbols(l):
		return notRow
	case sameWidth && l.rowOf.overlaps(a.bit):
		return certainRow
	case touching && a.isMostlySymbols(l):
		return certainRow
	case a.isOneCharacterOff(l):
		return possibleRow
	case touching && a.isRowOfUnknownSymbols(l):
		return coincidence
	default:
		return notRow
	}
}

// isUnrelated reports whether a line is a lower-case word beside an upper-case grid,
// or stands apart from the block and would give it a second start.
func (a *auditor) isUnrelated(l *line, touching bool) bool {
	isWord := l.kinds.has(lowerCase) && !l.kinds.has(terrain)
	upperCaseGrid := !a.block.kinds.has(lowerCase) && !a.spelling.KeepsCase()
	secondStart := l.startOf&l.rowOf&a.block.startOf&a.bit != 0
	return isWord && upperCaseGrid || !touching && secondStart
}

// isRowOfUnknownSymbols reports whether a line has the shape of a row but other
// symbols, or could be a row of full-width characters that failed to decode.
func (a *auditor) isRowOfUnknownSymbols(l *line) bool {
	if a.block.hasShapeOf(l) && !l.rowOf.overlaps(a.bit) && !l.hasStraySpace && !l.isSentence() {
		return true
	}
	return l.width == 2*a.block.width && strings.Trim(l.text, "\ufffd") == ""
}

// isOneCharacterOff reports whether a line is a row but for one wrong, missing or extra
// character. Lines of only dots or digits are too common in prose to count.
func (a *auditor) isOneCharacterOff(l *line) bool {
	if !l.kinds.has(hash | upperCase) {
		return false
	}
	switch l.width - a.block.width {
	case 0:
		return l.nearRowOf.overlaps(a.bit)
	case -1, 1:
		return l.rowOf.overlaps(a.bit)
	default:
		return false
	}
}

// isMostlySymbols reports whether at least half of a line is symbols, and it is no label or sentence.
func (a *auditor) isMostlySymbols(l *line) bool {
	if l.rowOf.overlaps(a.bit) {
		return true
	}
	b := a.block
	symbols := 0
	for _, char := range []byte(l.text) {
		symbols += oneIf(a.isSymbol(char))
	}
	if l.isSentence() {
		return l.width == b.width && symbols == l.width-1
	}
	if b.hasHeader() && b.isValid() && l.width != b.width {
		return false // below all the rows that a header promised, "2." is the next maze's title
	}
	return 2*symbols >= l.width && !l.isLabel()
}

// separatorRemover packs separated or quoted cells together.
var separatorRemover = strings.NewReplacer(" ", "", "\t", "", ",", "", ";", "", "'", "", `"`, "")

// rateParts rates the chance that text, which is all or the end of line l, contains a row
// among other text. It looks for runs of the symbols that a grid may have any number of.
func (a *auditor) rateParts(l *line, text string, touching bool) (worst suspicion) {
	width := a.block.width
	shortestRun := max(min(width, 3), width-1)
	if a.block.separated {
		text = separatorRemover.Replace(text)
	}
	start := 0
	for end := range len(text) + 1 {
		if end < len(text) && a.isSymbol(text[end]) && !byteClasses[text[end]].uniqueIn.overlaps(a.bit) {
			continue
		}
		isArrayIndex := start > 0 && text[start-1] == '[' && strings.HasPrefix(text[end:], "]")
		if end-start >= shortestRun && !isArrayIndex {
			afterWord := start > 0 && text[start-1] != ' '
			worst = max(worst, a.rateRun(text[start:end], afterWord, touching && !l.isLabel()))
		}
		start = end + 1
	}
	if worst == possibleRow && !touching && strings.Contains(text, "`") {
		return coincidence // a remark that quotes a row in inline code
	}
	return worst
}

// isSymbol reports whether a byte is one of the spelling's symbols. A small letter
// stands for its capital only if the block itself has small letters.
func (a *auditor) isSymbol(b byte) bool {
	if !byteClasses[b].symbolOf.overlaps(a.bit) {
		return false
	}
	return a.block.kinds.has(lowerCase) || a.spelling.Role(b) != grid.NoRole
}

// rateRun rates a run of symbols that is about as long as a row, or longer.
// afterWord says that it follows other text with no space between.
func (a *auditor) rateRun(run string, afterWord, touching bool) suspicion {
	kinds := kindsIn(run)
	commonInProse := kinds == dot || kinds == digit || kinds == lowerCase || len(run) == 1
	switch {
	case a.isOnlyCosts(run, kinds) || a.hasWrongLength(run, kinds, touching):
		return notRow
	case commonInProse && (afterWord || kinds != dot):
		return coincidence
	case touching && !commonInProse && len(run) >= a.block.width:
		return certainRow
	case touching || len(strings.Trim(run, ".")) <= a.block.width+1:
		return possibleRow
	default:
		return notRow
	}
}

// hasWrongLength reports whether a run's length rules it out as a row. Prose is so
// full of dots and numbers that those must have exactly the block's width.
func (a *auditor) hasWrongLength(run string, kinds charKinds, touching bool) bool {
	if len(run) < a.block.width {
		return !kinds.has(hash | upperCase)
	}
	return len(run) > a.block.width && (kinds == dot || kinds == digit && !touching)
}
