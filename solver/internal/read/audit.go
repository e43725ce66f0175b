package read

import (
	"strings"

	"mazebot/internal/grid"
)

// A suspicion is how far a line that no maze has claimed may be a row all the same.
type suspicion int

const (
	prose   suspicion = iota
	echo              // a sentence could have it, so a header settles the matter
	mayHold           // the maze is answered, with a warning
	isRow             // the maze is refused
)

// A suspect is the line that is most like a row of a block, among those on one side of it.
type suspect struct {
	line
	suspicion suspicion
	adjacent  bool // only blank lines and fences part it from the block
	touching  bool // nothing does, or what parts the block's own rows
}

// An auditor weighs lines against the rows of one block.
type auditor struct {
	*block
	text     string
	bit      set
	spelling *grid.Spelling
}

// search returns the first of the most suspect lines in a span above or below the block.
func (a *auditor) search(in span) (worst suspect) {
	first := true
	for l := new(line); l.next(a.text, in); {
		s := suspect{line: *l, adjacent: first}
		if l.start < a.start {
			s.touching = l.end == a.start || a.spaced && l.start == a.above.start && a.above.text != ""
		} else {
			s.touching = l.start == a.end || a.spaced && first && strings.TrimSpace(a.text[a.end:l.start]) == ""
		}
		if s.suspicion = a.weigh(l, s.touching); s.suspicion > worst.suspicion || s.suspicion == isRow && s.touching {
			worst = s
		}
		first = false
	}
	return worst
}

// weigh is the one test: could the line be, or hold, a row of the block?
func (a *auditor) weigh(l *line, touching bool) suspicion {
	switch marks := a.headingMarks(l); {
	case a.promisesMore(l):
		return mayHold
	case a.isOutput(l) && l.pure&a.bit&cornered != 0 && l.width == a.width:
		return echo
	case isVerdict(l.text) || a.isOutput(l) || a.isFree(l.text, l.traits) || l.isRuler():
		return prose
	case marks == 0 || marks == a.width && touching && l.start > a.start:
		return max(a.weighWhole(l, touching), a.weighParts(l, l.text, touching))
	case marks == a.width:
		return max(echo, a.weighParts(l, l.text[marks:], false))
	default:
		return a.weighParts(l, l.text[marks:], touching)
	}
}

// headingMarks returns how many # begin a line that may be a heading, or else 0.
func (a *auditor) headingMarks(l *line) int {
	marks := len(l.text) - len(strings.TrimLeft(l.text, "#"))
	if marks > 6 || !strings.HasPrefix(l.text[marks:], " ") || a.separated || l.width == a.width {
		return 0
	}
	return marks
}

// promisesMore reports whether a line above could give the block's size, as "R=4, C=6" does, if the block was cut short.
func (a *auditor) promisesMore(l *line) bool {
	if l.start != a.above.start && !a.above.isFence() || l.start > a.start || a.isHeaded() || a.hasShapeOf(l) || len(l.text) > 40 {
		return false
	}
	h, ok := sizesIn(strings.Join(strings.FieldsFunc(l.text, func(r rune) bool { return r < '0' || r > '9' }), " "))
	return ok && h.label == "" && h.rowsFor(a.width) > a.rows && h.rowsFor(a.width) <= a.spelling.MaxSide
}

// isFree reports whether a text is only cells that cost something. At the edge of a
// grid they change no answer, since every slide into them leaves it.
func (a *auditor) isFree(text string, t traits) bool {
	return t.only(digit) && a.spelling.Role(text[0]) == grid.Cost
}

// weighWhole asks whether the line is a row, perhaps a mistyped one.
func (a *auditor) weighWhole(l *line, touching bool) suspicion {
	sameWidth := l.width == a.width && !l.spacious
	switch {
	case touching && sameWidth && a.width == 1:
		return isRow
	case a.isUnlike(l, touching) && !a.isForeignRow(l):
		return prose
	case sameWidth && l.pure&a.bit != 0, touching && a.isHalfRow(l):
		return isRow
	case a.isNearRow(l):
		return mayHold
	case touching && a.isForeignRow(l):
		return echo
	default:
		return prose
	}
}

// isUnlike reports whether a line is a word in small letters beside capitals, or stands apart with a second start.
func (a *auditor) isUnlike(l *line, touching bool) bool {
	word := l.traits.has(small) && !l.traits.has(terrain) && !a.traits.has(small) && !a.spelling.KeepsCase()
	return word || !touching && l.starts&l.pure&a.starts&a.bit != 0
}

// isForeignRow reports whether a line could be a row in symbols that we do not know, or in full-width ones that did not decode.
func (a *auditor) isForeignRow(l *line) bool {
	return a.hasShapeOf(l) && l.pure&a.bit == 0 && !l.spacious && !l.isSentence() || l.width == 2*a.width && strings.Trim(l.text, "\ufffd") == ""
}

// isNearRow reports whether a line is a row but for one character, and is not just dots or a number.
func (a *auditor) isNearRow(l *line) bool {
	pure, off := l.pure&a.bit != 0, max(l.width-a.width, a.width-l.width)
	return l.traits.has(hash|capital) && (pure && off == 1 || l.like&a.bit != 0 && off == 0)
}

// isHalfRow reports whether half of a line is symbols, and it is no label or sentence.
func (a *auditor) isHalfRow(l *line) bool {
	symbols := 0
	for _, b := range []byte(l.text) {
		symbols += oneIf(a.isSymbol(b))
	}
	switch {
	case l.pure&a.bit != 0:
		return true
	case l.isSentence():
		return l.width == a.width && symbols == l.width-1
	default: // below all that a header promised, "2." is the next maze's title
		return 2*symbols >= l.width && !l.isLabel() && (!a.isHeaded() || a.fits == 0 || l.width == a.width)
	}
}

// weighParts asks whether the line holds a row among other text. A row has only
// symbols that a grid can hold once more.
func (a *auditor) weighParts(l *line, text string, touching bool) (worst suspicion) {
	if a.separated {
		text = separators.Replace(text)
	}
	start := 0
	for at := range len(text) + 1 {
		if at < len(text) && a.isSymbol(text[at]) && classes[text[at]].singleOf&a.bit == 0 {
			continue
		}
		index := start > 0 && text[start-1] == '[' && strings.HasPrefix(text[at:], "]")
		if at-start >= max(min(a.width, 3), a.width-1) && !index {
			glued := start > 0 && text[start-1] != ' '
			worst = max(worst, a.weighRun(text[start:at], glued, touching && !l.isLabel()))
		}
		start = at + 1
	}
	if worst == mayHold && !touching && strings.Contains(text, "`") {
		return echo // a remark that quotes a row
	}
	return worst
}

var separators = strings.NewReplacer(" ", "", "\t", "", ",", "", ";", "", "'", "", `"`, "")

// isSymbol reports whether a byte is a symbol in the case of the block's own.
func (a *auditor) isSymbol(b byte) bool {
	return classes[b].symbolOf&a.bit != 0 && (a.traits.has(small) || a.spelling.Role(b) != grid.NoRole)
}

// weighRun weighs a stretch of symbols that is about as long as a row, or longer.
func (a *auditor) weighRun(run string, glued, touching bool) suspicion {
	t, _ := traitsOf(run)
	switch everyday := t == dot || t == digit || t == small || len(run) == 1; {
	case a.isFree(run, t) || a.isOffWidth(run, t, touching):
		return prose
	case everyday && (glued || t != dot):
		return echo
	case touching && !everyday && len(run) >= a.width:
		return isRow
	case touching || len(strings.Trim(run, ".")) <= a.width+1:
		return mayHold
	default:
		return prose
	}
}

// isOffWidth reports whether a run is no row because of its length: prose is too full of dots and numbers to allow for a slip.
func (a *auditor) isOffWidth(run string, t traits, touching bool) bool {
	return len(run) < a.width && !t.has(hash|capital) || len(run) > a.width && (t == dot || t == digit && !touching)
}
