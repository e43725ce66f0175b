package read

import (
	"strings"

	"mazebot/internal/grid"
)

// search audits a span of the text against a block.
func (r *reader) search(b *block, in span) suspect {
	if strings.TrimSpace(r.text[in.start:in.end]) == "" {
		return suspect{}
	}
	a := r.auditor(b)
	return a.search(in)
}

// searchAbove is search for the gap above a block. Above a header all is prose,
// but for a whole row: the header may have come between the rows.
func (r *reader) searchAbove(b *block, gap span) suspect {
	if !b.isHeaded() {
		return r.search(b, gap)
	}
	h := &b.header
	start := h.start + strings.Index(r.text[h.start:], h.text)
	end := start + len(h.text)
	for _, in := range [...]span{{h.end, b.start}, {start, start + len(h.label)}, {end - len(h.remark), end}} {
		if s := r.search(b, in); s.suspicion > echo {
			return s
		}
	}
	if s := r.search(b, gap); s.suspicion == isRow && s.text != "..." {
		return suspect{line: s.line, suspicion: mayHold}
	}
	return suspect{}
}

func (r *reader) auditor(b *block) auditor {
	bit := b.fits & -b.fits
	if bit == 0 {
		bit = r.nearest(r.text, b)
	}
	return auditor{block: b, text: r.text, bit: bit, spelling: bit.first()}
}

// audited returns what a block is, given the lines above and below it that are most like its rows.
func (r *reader) audited(b *block, above, below *suspect) Found {
	if r.grow(b, above) || r.grow(b, below) {
		return r.refuse(r.text, b, r.nearest(r.text, b))
	}
	f := r.find(r.text, b)
	far, worst := r.farFrom(b), &suspect{}
	for _, s := range [...]*suspect{above, below, &far} {
		switch {
		case s.suspicion == echo && b.isHeaded():
		case s.suspicion == isRow && !b.isHeaded() && f.isWholeButForRows():
			return r.split(b, s)
		case s.suspicion > worst.suspicion:
			worst = s
		}
	}
	if f.Maze != nil && worst.suspicion > prose {
		f.warn(Warning{Doubt: SkippedLine, Text: worst.text})
		if !b.isHeaded() {
			f.Confidence = min(f.Confidence, Likely)
		}
	}
	return f
}

// grow adds to a block a suspect that is its own spoilt or surplus row, so that the error can name the place.
func (r *reader) grow(b *block, s *suspect) bool {
	whole := s.pure&b.pure != 0 && s.width == b.width
	spoilt, surplus := s.touching && !whole, b.isHeaded() && (s.touching || s.adjacent)
	if s.suspicion != isRow || !spoilt && !surplus {
		return false
	}
	b.span, b.fits = span{min(b.start, s.start), max(b.end, s.end)}, 0
	for l := lineAt(r.text, b.end); !l.apart && l.width == b.width && l.pure&b.pure != 0; l = lineAt(r.text, l.end) {
		b.end = l.end
	}
	return true
}

// isWholeButForRows reports whether a find has no fault that would remain with the missing rows.
func (f *Found) isWholeButForRows() bool {
	return f.Err == nil || f.Err.Cause == NoExit || f.Err.Cause == NoSymbol || f.Err.Cause == WrongEnds && f.Err.Got < 2 || f.Err.Cause == ClosedCorner || f.Err.Cause == SeveralFit
}

// split refuses a block that a gap parts from one of its rows.
func (r *reader) split(b *block, s *suspect) Found {
	err := &InputError{Cause: SplitGrid, Spelling: r.auditor(b).spelling, Rows: b.rows + 1, Cols: b.width, Text: s.text}
	if err.At = (grid.Cell{Row: 2, Col: 1}); s.start > b.start {
		err.At.Row = err.Rows
	}
	return Found{Err: err, Confidence: Likely}
}

// strays remembers, by width, what could belong together with another maze between.
type strays struct {
	rows  map[int]line // that have no start, and were passed over
	mazes map[int]set  // the spellings of those with no header
}

// farFrom returns a row from before the previous maze that a block could have lost.
func (r *reader) farFrom(b *block) (far suspect) {
	if b.isHeaded() {
		return far
	}
	if r.strays.mazes == nil {
		r.strays.mazes = map[int]set{}
	}
	r.strays.mazes[b.width] |= b.fits
	if l, ok := r.rows[b.width]; ok && l.pure&b.fits != 0 && l.starts&b.fits == 0 {
		far = suspect{line: l, suspicion: mayHold}
	}
	return far
}

// reportStrays accounts for the rows in a gap that belong to neither maze beside them.
func (r *reader) reportStrays(before, after *block, gap span) {
	c := claimer{text: r.text[:gap.end]}
	for b := range c.blocks(gap.start) {
		earlier := r.strays.mazes[b.width] & b.pure
		if b.traits.only(digit) {
			earlier &= cornered
		}
		switch {
		case !b.solid || b.width <= 2 && b.traits.only(digit):
		case earlier != 0 && b.starts&earlier == 0:
			r.send(r.split(b, &suspect{line: b.last}), b)
		case b.isPiece(before, after):
			f := r.refuse(r.text, b, r.nearest(r.text, b))
			f.Confidence = Likely
			r.send(f, b)
		case r.rows == nil:
			r.rows = map[int]line{b.width: b.last}
		default:
			r.rows[b.width] = b.last
		}
	}
}

// isPiece reports whether a block between two mazes is plainly part of a grid:
// it has several rows, or only blank lines part it from the maze before.
func (b *block) isPiece(before, after *block) bool {
	follows := before.rows > 0 && b.above.text == "" && b.apart && b.traits.has(hash) && b.traits != hash
	return b.traits.has(drawn) && b.starts&b.pure&^digitStart == 0 && (follows || b.rows > 1 && !after.isHeaded())
}
