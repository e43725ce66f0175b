// Package read finds the mazes in what a person wrote.
//
// Each line is classified by itself (line.go). Headers, and then runs of rows,
// claim lines as blocks (claim.go), and only then is a block's spelling chosen
// (choose.go). Every line that is left is audited against the mazes on either
// side of it (audit.go), since dropping one row of wall can turn IMPOSSIBLE into 1.
//
// It streams, one maze behind, in time and memory that are linear in the text.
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
	return func(yield func(Found) bool) {
		var given set
		if kind != nil {
			given = setOf(func(s *grid.Spelling) bool { return s == kind || problems.Lookup(s.Problem.Name) == kind })
		}
		text := unflatten(text)
		r := newReader(text, given, yield)
		if r.read(r.isMaze); r.sent > 0 {
			return
		}

		// Only with nothing better does a maze stand in inline code, or look like a word.
		marks := strings.Count(text, "`") - 3*strings.Count(text, "```")
		switch {
		case marks > 0 && marks%2 == 0:
			r = newReader(strings.ReplaceAll(text, "`", "\n"), given, func(f Found) bool {
				f.Inline = f.Offset > 0 && text[f.Offset-1] == '`'
				return yield(f)
			})
		case r.sawRows:
			r = newReader(text, given, yield)
		default:
			return
		}
		r.words = true
		r.read(r.isConceivable)
	}
}

// A reader turns the blocks of a text into finds.
type reader struct {
	claimer
	chooser
	yield   func(Found) bool
	sent    int
	stopped bool

	given, titles set // named by the caller, and by the latest prose above a maze
	namedAnywhere func() set
	titled        bool // a name stands before the first maze, so names come above their mazes

	mazes, unposted int // so far, and since the last expected output
	count           struct {
		text      string
		want, got int
	}

	above            suspect // of the block that is held
	sawRows, sawHere bool    // a block was passed over: anywhere, and since that one
	strays
}

func newReader(text string, given set, yield func(Found) bool) *reader {
	among := everyOne.prefer(given)
	return &reader{
		claimer: claimer{text: text, among: among}, chooser: chooser{among: among}, given: given, yield: yield,
		namedAnywhere: sync.OnceValue(func() set { return cmp.Or(given, namesIn(text, true)) }),
	}
}

// isMaze reports whether a block is meant as a maze. Beside one, a bare grid of
// 0 and 1 is rather a program's table, unless a problem with such grids is named.
func (r *reader) isMaze(b *block) bool {
	if !b.isHeaded() && b.rows > 1 && b.isBinary() && !b.isStarted() && r.namedAnywhere()&cornered == 0 {
		return false
	}
	return b.isPlausible()
}

// isConceivable reports whether a block could be meant as a maze by someone who has sent no other.
func (r *reader) isConceivable(b *block) bool {
	numbers := b.traits.only(digit)
	return b.isPlausible() || b.fits&(unasked|r.given) != 0 || !numbers && (b.solid && (b.fits != 0 || b.rows > 1) || b.fits != 0 && b.rows > 1)
}

// read reports the blocks that are taken for mazes, each once the next is known.
func (r *reader) read(take func(*block) bool) {
	var held block
	for b := range r.blocks(0) {
		if !take(b) {
			r.sawRows, r.sawHere = r.sawRows || b.solid || b.starts&b.pure != 0, r.sawHere || b.solid
			continue
		}
		if r.cross(&held, b); r.stopped {
			return
		}
		held = *b
	}
	r.cross(&held, &block{span: span{len(r.text), len(r.text)}})
}

// cross accounts for the gap between two mazes. At the ends of the text, one of them has no rows.
func (r *reader) cross(before, after *block) {
	gap, claimed := span{before.end, after.whole().start}, false
	if before.rows > 0 {
		claimed = r.close(before, after, gap)
	}
	if after.rows > 0 {
		r.open(before, after, gap, claimed)
		claimed = claimed || r.above.suspicion == isRow
	}
	if r.sawHere && !claimed {
		r.reportStrays(before, after, gap)
	}
	r.sawHere = false
}

// open reads what stands above a maze.
func (r *reader) open(before, b *block, gap span, claimed bool) {
	if names := namesIn(r.text[gap.start:gap.end], true); names != 0 && (r.titled || r.mazes == 0) {
		r.titles, r.titled = names, true
	}
	if r.isCount(b) {
		r.count.text, r.count.got = trimSeparators(b.above.text), 0
		r.count.want, _ = strconv.Atoi(r.count.text)
	}
	r.mazes, r.unposted, r.count.got = r.mazes+1, r.unposted+1, r.count.got+1
	r.counted, r.named = r.count.text != "", r.given|r.titles

	switch {
	case !b.isHeaded() && before.mayBelongTo(b):
		gap.start = before.start
	case b.isHeaded() && claimed:
		gap.start = gap.end
	}
	if r.above = r.searchAbove(b, gap); before.fits&b.fits&cornered != 0 && r.above.start < before.end {
		r.above.suspicion = min(r.above.suspicion, mayHold)
	}
}

// isCount reports whether the line above a block is the number of mazes. After
// the first maze it may be an expected output, so it only ends a count that is complete.
func (r *reader) isCount(b *block) bool {
	due := r.mazes == 0 || r.count.text != "" && r.count.got == r.count.want
	return due && b.above.isInteger() && problems.Lookup(b.above.text) == nil
}

// close reads what stands below a maze, and sends it. It reports whether it took a line there for a row.
func (r *reader) close(b, after *block, gap span) bool {
	if b.fits&unasked == 0 && (!r.titled || after.rows == 0) {
		r.named |= namesIn(r.text[gap.start:gap.end], false)
	}
	rest := gap
	if !b.isHeaded() && after.mayBelongTo(b) {
		rest.end = after.end
	}
	below := r.search(b, rest)
	if after.fits&b.fits&cornered != 0 && below.start >= after.start { // two whole mazes, or one that is cut in two
		below.suspicion = min(below.suspicion, mayHold)
	}
	f := r.audited(b, &r.above, &below)

	if f.Maze != nil {
		r.doubtNumbers(&f, after, gap)
	}
	r.send(f, b)
	return below.suspicion == isRow && f.Err != nil
}

// doubtNumbers warns of an expected output below a maze, or a count above the last one, that is not so.
func (r *reader) doubtNumbers(f *Found, after *block, gap span) {
	if r.isCount(after) {
		gap.end = after.above.start
	}
	if posted := postedIn(r.text, gap, r.unposted); posted != "" {
		if r.unposted = 0; differs(posted, f.Maze) {
			f.warn(Warning{Doubt: OtherAnswer, Text: posted})
		}
	}
	if after.rows == 0 && r.counted && r.count.want != r.count.got {
		f.warn(Warning{Doubt: WrongCount, Text: r.count.text, Got: r.count.got})
	}
}

func (r *reader) send(f Found, b *block) {
	f.Offset = b.start
	r.sent++
	r.stopped = r.stopped || !r.yield(f)
}
