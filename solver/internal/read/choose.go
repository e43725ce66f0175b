package read

import (
	"strings"
	"unicode"

	"mazebot/internal/grid"
)

// A chooser tells the spelling of a block, from its symbols and what the rest of the text says.
type chooser struct {
	among   set  // the spellings that it may be in
	named   set  // those that the caller or the prose names
	counted bool // a count line stands above
}

// find returns a block as a maze, or with its error.
func (c *chooser) find(text string, b *block) Found {
	chosen := c.choose(b)
	if chosen == 0 {
		return c.refuse(text, b, c.nearest(text, b))
	}
	for _, s := range chosen.all() {
		if s.Problem != chosen.first().Problem {
			err := &InputError{Cause: SeveralFit, Spelling: chosen.first(), Rows: b.rows, Cols: b.width, fits: chosen}
			return Found{Err: err, Confidence: min(c.confidence(b, chosen), Likely)}
		}
	}
	return c.accept(b, chosen&-chosen)
}

// choose returns the spellings that a valid block may be meant in: one, unless several problems fit.
func (c *chooser) choose(b *block) set {
	fits := b.fits
	if b.traits.only(digit) {
		fits &= ^digitStart | c.named
	}
	switch {
	case fits&unasked != 0:
	case fits&c.named == 0 && c.named&takingK != 0 && b.traits.only(digit):
		return 0 // only its K is missing
	default:
		fits = fits.prefer(c.named)
	}
	if fits&(fits-1) == 0 {
		return fits
	}
	fits = fits.prefer(either(c.counted, counted)).prefer(either(b.isListed(), arguments))
	var allowed set
	for bit, s := range fits.all() {
		if s.Allows(b.rows, b.width) {
			allowed |= bit
		}
	}
	return fits.prefer(allowed)
}

// either returns a set or all that is not in it.
func either(in bool, s set) set {
	if in {
		return s
	}
	return ^s
}

// nearest returns the spelling that a broken block is most like: the one with
// the fewest foreign characters, where a missing start counts as three.
func (c *chooser) nearest(text string, b *block) (best set) {
	rows := strings.TrimSpace(text[b.start:b.end])
	var started set
	for _, char := range []byte(rows) {
		if c := &classes[char]; c.traits != small || !b.traits.has(capital) {
			started |= c.startOf
		}
	}
	if b.traits.only(digit) {
		started &^= digitStart
	}
	if b.isBinary() {
		started |= cornered
	}
	among := c.among.prefer(b.like | started | c.named).prefer(either(b.header.hasK, takingK) | c.named&takingK)
	most := -1
	for bit, s := range among.all() {
		symbols := symbolsIn(rows, bit) + 3*oneIf(bit&started != 0)
		if c.named&among == bit && 2*symbols >= b.rows*b.width {
			return bit
		}
		// What tells spellings with the same symbols apart only breaks a tie.
		ties := 2*oneIf(rows[0] == s.Corner) + oneIf(s.Counted == c.counted)
		if score := 4*symbols + ties; score > most {
			best, most = bit, score
		}
	}
	return best
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// accept returns a valid block as a maze, with its own warnings and how sure we are of it.
func (c *chooser) accept(b *block, chosen set) Found {
	s := chosen.first()
	f := Found{Maze: b.as(s), Confidence: c.confidence(b, chosen)}
	f.doubtForm(b)
	if !s.Allows(b.rows, b.width) {
		f.warn(Warning{Doubt: OutsideSizes})
	}
	if c.named != 0 && chosen&(unasked|c.named) == 0 && symbolsIn(b.cells, c.named&-c.named) == b.rows*b.width {
		f.warn(Warning{Doubt: OtherProblem, Text: c.named.first().ID})
	}
	if s.Solvable && f.Maze.Judge() == s.Problem.Failure {
		f.warn(Warning{Doubt: NeverGiven})
	}
	return f
}

// doubtForm warns of what is amiss in how a maze is written.
func (f *Found) doubtForm(b *block) {
	switch s := f.Maze.Spelling(); {
	case b.isHeaded():
		if b.rows != b.width && s.Argument == grid.NoArgument && s.ColsFirst == (b.header.a == b.rows) {
			f.warn(Warning{Doubt: SwappedHeader, Text: b.header.text})
		}
	case b.opened != b.closed:
		f.warn(Warning{Doubt: PartOfList})
		f.Confidence = min(f.Confidence, Likely)
	case !b.opened && b.rows == 1 && b.width > 12:
		f.warn(Warning{Doubt: LostBreaks})
	}
}

func (c *chooser) confidence(b *block, chosen set) Confidence {
	whole := b.isHeaded() || b.rows > 1 && (!b.traits.has(small) || chosen.first().KeepsCase())
	known := chosen&c.named != 0
	if chosen&unasked != 0 {
		// Many other problems draw with @ and *, but few have a count line too.
		known = strings.ContainsAny(b.cells, ".#0123456789") && (c.counted || chosen&counted == 0)
	}
	switch {
	case whole && known:
		return Sure
	case b.isPlausible() || chosen&c.named != 0:
		return Likely
	default:
		return Faint
	}
}

// isNearMiss reports whether a broken block can only be meant as a maze of a problem that speaks unasked.
func isNearMiss(rows string, b *block, s *grid.Spelling, foreign int) bool {
	signature, floor := string(s.Start), drawn
	if s.Role(s.Floor) == grid.Cost { // many grids have digits and one letter
		signature, floor = signature+string(s.Exit), digit
	}
	missing := func(r rune) bool { return !unicode.IsLetter(r) || !strings.ContainsRune(rows, r) }
	t, _ := traitsOf(rows)
	return s.Problem.Unasked && b.isHeaded() && foreign <= 2 && t.has(floor) && !strings.ContainsFunc(signature, missing)
}
