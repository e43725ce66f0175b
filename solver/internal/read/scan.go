// Package read finds the mazes in what a person wrote.
//
// It works in four stages:
//
//  1. Each line is classified by itself: could it be a row, and in which of the
//     judges' input formats, or spellings (line.go)?
//  2. Headers and runs of rows group the lines into blocks (split.go).
//  3. A block's spelling is chosen (choose.go), or its mistake is found (diagnose.go).
//  4. Every line that is left over is audited against the mazes on either side of it
//     (audit.go, lostrows.go), since dropping one row of wall can turn IMPOSSIBLE into 1.
//
// That is for the spellings that are recognised by their symbols. A spelling that declares
// a format is recognised only by its name, and read strictly by that format (format*.go).
//
// The results are streamed, each as soon as the next maze has been found. Time and
// memory are linear in the text.
package read

import (
	"cmp"
	"iter"
	"strconv"
	"strings"
	"sync"

	"mazebot/internal/grid"
	"mazebot/solver/internal/problems"
)

// Mazes yields the mazes in text, and the grids that fail to be mazes, in order.
// If kind is not nil they are read in that spelling or, if it is its problem's
// usual one, in any of that problem's.
func Mazes(text string, kind *grid.Spelling) iter.Seq[Found] {
	switch {
	case kind == nil:
		return withFormats(text, bySymbols(text, nil))
	case hasFormat(kind):
		return formatted(text, formatsOf(kind))
	default:
		return bySymbols(text, kind)
	}
}

// bySymbols is [Mazes] for the spellings that are recognised by their symbols.
func bySymbols(text string, kind *grid.Spelling) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		var required spellingSet
		if kind != nil {
			required = spellingsWhere(func(s *grid.Spelling) bool {
				return s == kind || problems.Lookup(s.Problem.Name) == kind
			})
		}
		text := unflatten(text)
		r := newReader(text, required, yield)
		r.read(r.isMaze)
		if r.emitted > 0 {
			return
		}

		// With nothing better, a second pass accepts mazes in inline code, and mazes that look like words.
		backticks := strings.Count(text, "`") - 3*strings.Count(text, "```")
		switch {
		case backticks > 0 && backticks%2 == 0:
			r = newReader(strings.ReplaceAll(text, "`", "\n"), required, func(f Found) bool {
				f.Inline = f.Offset > 0 && text[f.Offset-1] == '`'
				return yield(f)
			})
		case r.skippedRows:
			r = newReader(text, required, yield)
		default:
			return
		}
		r.splitter.parseWords = true
		r.read(r.mayBeMaze)
	}
}

// A reader makes one pass over a text, and turns its blocks into [Found] values.
type reader struct {
	text     string
	splitter splitter
	chooser  chooser

	yield   func(Found) bool
	emitted int
	stopped bool // yield has returned false

	required   spellingSet // named by the caller
	namesAbove names       // in the latest prose above a maze that has any

	// These search the whole text, on first use.
	namedAnywhere func() spellingSet // by the caller or the text
	sharedNames   func() names       // that apply to a maze with none beside it

	mazes            int // how many so far, valid or not
	mazesSinceOutput int // how many since the last expected output
	count            countLine

	proseAbove       string  // the gap above the pending maze
	suspectAbove     suspect // the most row-like line above the pending maze
	skippedRows      bool    // some block that resembles a grid was not taken for a maze
	skippedRowsInGap bool    // one with a clear row was, since the pending maze
	strays           strayIndex
}

// A countLine is a line that gives the number of mazes below it.
type countLine struct {
	text     string // empty if there is none
	promised int
	found    int
}

func newReader(text string, required spellingSet, yield func(Found) bool) *reader {
	candidates := allSpellings.prefer(required)
	return &reader{
		text:     text,
		splitter: splitter{text: text, candidates: candidates},
		chooser:  chooser{candidates: candidates},
		yield:    yield,
		required: required,
		namedAnywhere: sync.OnceValue(func() spellingSet {
			return cmp.Or(required, namesIn(text, aboveFirstGrid).set)
		}),
		sharedNames: sync.OnceValue(func() names { return namesIn(text, belowGrid).ifOneProblem() }),
	}
}

// isMaze is the first pass's test of whether a block is meant as a maze. A grid of 0 and 1 with
// no header is more likely a table that a program printed, unless a problem with such grids is named.
func (r *reader) isMaze(b *block) bool {
	bareTable := !b.hasHeader() && b.isBinary() && !b.hasStart()
	if bareTable && !r.namedAnywhere().overlaps(cornerToCorner) {
		return false
	}
	return b.isPlausible()
}

// mayBeMaze is the second pass's test: could someone who sent no other maze mean this block as one?
func (r *reader) mayBeMaze(b *block) bool {
	switch {
	case b.isPlausible() || b.validIn.overlaps(distinctive|r.required):
		return true
	case b.kinds.only(digit):
		return false
	case b.rows > 1:
		return b.hasClearRow || b.isValid()
	default:
		return b.hasClearRow && b.isValid()
	}
}

// read emits the blocks that pass a test. Each is kept pending until the next one is
// found, because the lines between the two decide what it is.
func (r *reader) read(isMaze func(*block) bool) {
	var pending block
	for b := range r.splitter.blocks(0) {
		if !isMaze(b) {
			r.skippedRows = r.skippedRows || b.hasClearRow || b.startOf.overlaps(b.rowOf)
			r.skippedRowsInGap = r.skippedRowsInGap || b.hasClearRow
			continue
		}
		r.readGap(&pending, b)
		if r.stopped {
			return
		}
		pending = *b
	}
	r.readGap(&pending, &block{start: len(r.text), end: len(r.text)})
}

// readGap accounts for the text between two mazes. At either end of the text, one of them has no rows.
func (r *reader) readGap(before, after *block) {
	gap := span{before.end, after.startWithHeader()}
	gapReported := false // an error already points to a row in the gap
	if before.rows > 0 {
		gapReported = r.finishMaze(before, after, gap)
	}
	if after.rows > 0 {
		r.beginMaze(before, after, gap, gapReported)
		gapReported = gapReported || r.suspectAbove.suspicion == certainRow
	}
	if r.skippedRowsInGap && !gapReported {
		r.reportStrayRows(before, after, gap)
	}
	r.skippedRowsInGap = false
}

// beginMaze reads the gap above maze b: a problem's name, a count line, and rows that b may have lost.
func (r *reader) beginMaze(before, b *block, gap span, gapReported bool) {
	r.proseAbove = r.text[gap.start:gap.end]
	// Names stand above their mazes only if one stands above the first maze.
	if r.mazes == 0 || !r.namesAbove.isEmpty() {
		r.readNamesAbove(b)
	}
	if r.hasCountLine(b) {
		r.count = countLine{text: trimSeparators(b.lineAbove.text)}
		r.count.promised, _ = strconv.Atoi(r.count.text)
	}
	r.mazes++
	r.mazesSinceOutput++
	r.count.found++
	r.chooser.hasCountLine = r.count.text != ""
	r.setNames(r.namesAbove)

	switch {
	case !b.hasHeader() && before.mayBelongTo(b):
		gap.start = before.start
	case b.hasHeader() && gapReported:
		gap.start = gap.end
	}
	r.suspectAbove = r.auditAbove(b, gap)
	if bothValidBinary(before, b) && r.suspectAbove.line.start < before.end {
		r.suspectAbove.suspicion = min(r.suspectAbove.suspicion, possibleRow)
	}
}

// readNamesAbove updates namesAbove from the prose above maze b.
func (r *reader) readNamesAbove(b *block) {
	where := aboveLaterGrid
	if r.mazes == 0 && !r.mayBeCountOrRow(&b.lineAbove, b) {
		where = aboveFirstGrid
	}
	if found := namesIn(r.proseAbove, where); !found.isEmpty() {
		r.namesAbove = found
	}
}

// mayBeCountOrRow reports whether a line above maze b is a number that could be the count of
// the mazes in the text, or a row of ice. Only the distinctive problems have either.
func (r *reader) mayBeCountOrRow(l *line, b *block) bool {
	if !b.validIn.overlaps(distinctive) || !l.isInteger() {
		return false
	}
	count, _ := strconv.Atoi(trimSeparators(l.text))
	return count < len(r.text) || l.width == b.width && l.rowOf.overlaps(b.validIn)
}

// namesOf returns the names that apply to maze b: those above it, those in the prose below
// it unless they are the next maze's, and failing both the only problem that the text names.
func (r *reader) namesOf(b *block, below string, isLast bool) names {
	found := r.namesAbove
	identified := b.validIn.overlaps(distinctive)
	if isLast || found.isEmpty() && !identified {
		found = found.with(namesIn(below, belowGrid))
	}
	if found.isEmpty() && !identified {
		return r.sharedNames()
	}
	return found
}

// setNames tells the chooser what the next maze is said to be. The caller's word overrides the text's.
func (r *reader) setNames(found names) {
	r.chooser.named = r.required | found.set
	r.chooser.prose = found
	if r.required != 0 {
		r.chooser.prose = names{}
	}
}

// bothValidBinary reports whether two blocks are valid grids of 0 and 1 for the same problem. Having
// no start symbols, they may be two mazes or one that was cut in two, which deserves only a warning.
func bothValidBinary(a, b *block) bool { return (a.validIn & b.validIn).overlaps(cornerToCorner) }

// hasCountLine reports whether the line above a block is the number of mazes. After the first maze
// such a line may be an expected output, so it is a count only if the previous count is complete.
func (r *reader) hasCountLine(b *block) bool {
	expected := r.mazes == 0 || r.count.text != "" && r.count.found == r.count.promised
	if !expected || !b.lineAbove.isInteger() {
		return false
	}
	return problems.Lookup(b.lineAbove.text) == nil && b.lineAbove.text != r.namesAbove.other
}

// finishMaze reads the gap below maze b, and emits b. It reports whether b was
// refused with a certain row in that gap.
func (r *reader) finishMaze(b, after *block, gap span) bool {
	r.setNames(r.namesOf(b, r.text[gap.start:gap.end], after.rows == 0))
	audited := gap
	if !b.hasHeader() && after.mayBelongTo(b) {
		audited.end = after.end
	}
	below := r.audit(b, audited)
	if bothValidBinary(b, after) && below.line.start >= after.start {
		below.suspicion = min(below.suspicion, possibleRow)
	}

	f := r.interpretWithSuspects(b, &r.suspectAbove, &below)
	if f.Maze != nil {
		r.warnAboutNumbers(&f, after, gap)
		f.warnAboutStrayK(r.proseAbove, r.text[gap.start:gap.end])
	}
	r.emit(f, b)
	return below.suspicion == certainRow && f.Err != nil
}

// warnAboutNumbers adds a warning if the expected output below a maze is not its
// answer and, after the last maze, if the count line was wrong.
func (r *reader) warnAboutNumbers(f *Found, after *block, gap span) {
	if r.hasCountLine(after) {
		gap.end = after.lineAbove.start
	}
	if expected := findExpectedOutput(r.text, gap, r.mazesSinceOutput); expected != "" {
		r.mazesSinceOutput = 0
		if contradicts(expected, f.Maze) {
			f.warn(Warning{Doubt: OtherAnswer, Text: expected})
		}
	}
	if after.rows == 0 && r.count.text != "" && r.count.promised != r.count.found {
		f.warn(Warning{Doubt: WrongCount, Text: r.count.text, Got: r.count.found})
	}
}

// emit yields what was found in block b, unless the caller has stopped the iteration.
func (r *reader) emit(f Found, b *block) {
	f.Offset = b.start
	r.emitted++
	if !r.stopped {
		r.stopped = !r.yield(f)
	}
}
