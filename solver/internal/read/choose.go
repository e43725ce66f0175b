package read

import (
	"strings"
	"unicode"

	"mazebot/internal/grid"
)

// A chooser decides which spelling a block is in, from its symbols and from what the rest of the text says.
type chooser struct {
	candidates   spellingSet // the spellings that it may choose
	named        spellingSet // those that the caller or the prose names
	prose        names       // what the prose names, unless the caller has decided
	hasCountLine bool        // a line above gives the number of mazes
}

// interpret returns a block as a maze, or as an error.
func (c *chooser) interpret(text string, b *block) Found {
	if c.prose.other != "" && b.kinds.only(digit) {
		return c.refuseAsUnsupported(text, b)
	}
	chosen := c.choose(b)
	if chosen == 0 {
		return c.refuse(text, b)
	}
	for _, s := range chosen.all() {
		if s.Problem != chosen.first().Problem {
			err := &InputError{Cause: SeveralFit, Spelling: chosen.first(), Rows: b.rows, Cols: b.width, fits: chosen.list()}
			return Found{Err: err, Confidence: min(c.confidence(b, chosen), Likely)}
		}
	}
	return c.accept(b, chosen.onlyFirst())
}

// refuseAsUnsupported returns the error for a grid whose prose names a problem that we do
// not support. It lists our problems that the grid fits, in case one of those was meant.
func (c *chooser) refuseAsUnsupported(text string, b *block) Found {
	unnamed := chooser{candidates: c.candidates, hasCountLine: c.hasCountLine}
	err := &InputError{
		Cause:    NotSupported,
		Spelling: c.nearest(text, b).first(),
		Rows:     b.rows,
		Cols:     b.width,
		Text:     c.prose.other,
		fits:     unnamed.choose(b).list(),
	}
	if b.isPlausible() {
		return Found{Err: err, Confidence: Likely}
	}
	return Found{Err: err, Confidence: Faint}
}

// choose narrows the spellings in which a block is valid to those that it is probably meant in.
func (c *chooser) choose(b *block) spellingSet {
	fits := b.validIn
	if b.kinds.only(digit) {
		// A grid of only digits has a digit for its start only if that problem is named.
		fits &= ^withDigitStart | c.named
	}
	if !fits.overlaps(distinctive) {
		if !fits.overlaps(c.named) && c.named.overlaps(withK) && b.kinds.only(digit) {
			return 0 // it is the named problem's grid, with the K missing
		}
		fits = fits.prefer(c.named)
	}
	if fits == fits.onlyFirst() {
		return fits
	}
	fits = fits.prefer(withCountLine.orComplement(c.hasCountLine))
	fits = fits.prefer(passedAsArgument.orComplement(b.isList()))
	var withinSizes spellingSet
	for bit, s := range fits.all() {
		if s.Allows(b.rows, b.width) {
			withinSizes |= bit
		}
	}
	return fits.prefer(withinSizes)
}

// nearest returns the spelling that an invalid block most resembles: the one with the
// fewest unknown characters, where a missing start counts as three. A named spelling
// wins if half of the cells are its symbols.
func (c *chooser) nearest(text string, b *block) (best spellingSet) {
	rows := strings.TrimSpace(text[b.start:b.end])
	started := spellingsStartedIn(rows, b)
	candidates := c.candidates.prefer(b.nearRowOf | started | c.named)
	candidates = candidates.prefer(withK.orComplement(b.header.hasK) | c.named&withK)
	bestScore := -1
	for bit, s := range candidates.all() {
		symbols := countSymbols(rows, bit) + 3*oneIf(started.overlaps(bit))
		if c.named&candidates == bit && 2*symbols >= b.rows*b.width {
			return bit
		}
		// The corner and the count line only decide between spellings with equally many symbols.
		tieBreak := 2*oneIf(rows[0] == s.Corner) + oneIf(s.Counted == c.hasCountLine)
		if score := 4*symbols + tieBreak; score > bestScore {
			best = bit
			bestScore = score
		}
	}
	return best
}

// spellingsStartedIn returns the spellings whose route could start somewhere in a block's rows.
func spellingsStartedIn(rows string, b *block) (started spellingSet) {
	for _, char := range []byte(rows) {
		// Among capitals, a small letter is a stray one rather than a start.
		if class := &byteClasses[char]; class.kind != lowerCase || !b.kinds.has(upperCase) {
			started |= class.startOf
		}
	}
	if b.kinds.only(digit) {
		started &^= withDigitStart
	}
	if b.isBinary() {
		started |= cornerToCorner
	}
	return started
}

// accept returns a valid block as a maze in the one chosen spelling, with its warnings.
func (c *chooser) accept(b *block, chosen spellingSet) Found {
	s := chosen.first()
	f := Found{Maze: b.mazeIn(s), Confidence: c.confidence(b, chosen)}
	f.warnAboutLayout(b)
	if !s.Allows(b.rows, b.width) {
		f.warn(Warning{Doubt: OutsideSizes})
	}
	c.warnAboutNames(&f, b, chosen)
	if s.Solvable && f.Maze.Judge() == s.Problem.Failure {
		f.warn(Warning{Doubt: NeverGiven})
	}
	return f
}

// warnAboutNames adds a warning if the prose names a problem other than the chosen one.
func (c *chooser) warnAboutNames(f *Found, b *block, chosen spellingSet) {
	if chosen.overlaps(distinctive) {
		// The symbols leave no doubt, so only a number is worth a warning.
		if c.prose.otherNumber != "" {
			f.warn(Warning{Doubt: UnsupportedProblem, Text: c.prose.otherNumber})
		}
		return
	}
	if c.prose.other != "" {
		f.warn(Warning{Doubt: UnsupportedProblem, Text: c.prose.other})
		f.Confidence = min(f.Confidence, Likely)
	}
	if len(c.prose.ours) > 0 && !chosen.overlaps(c.named) {
		named := c.prose.ours[0]
		isSymbol := func(r rune) bool { return r == '\n' || strings.ContainsRune(named.Symbols, r) }
		if b.kinds.only(digit) && c.prose.set == 0 || strings.TrimLeftFunc(f.Maze.String(), isSymbol) == "" {
			f.warn(Warning{Doubt: OtherProblem, Text: named.ID})
		}
	}
}

// warnAboutLayout adds a warning if the maze's header, brackets or line breaks look wrong.
func (f *Found) warnAboutLayout(b *block) {
	const longestLoneRow = 12
	s := f.Maze.Spelling()
	switch {
	case b.hasHeader():
		orderMatters := b.rows != b.width && s.Argument == grid.NoArgument
		rowsFirst := b.header.first == b.rows
		if orderMatters && rowsFirst == s.ColsFirst {
			f.warn(Warning{Doubt: SwappedHeader, Text: b.header.text})
		}
	case b.opensList != b.closesList:
		f.warn(Warning{Doubt: PartOfList})
		f.Confidence = min(f.Confidence, Likely)
	case !b.opensList && b.rows == 1 && b.width > longestLoneRow:
		f.warn(Warning{Doubt: LostBreaks})
	}
}

// confidence returns how sure we are that a valid block is meant as a maze in a chosen spelling.
func (c *chooser) confidence(b *block, chosen spellingSet) Confidence {
	inJudgesCase := !b.kinds.has(lowerCase) || chosen.first().KeepsCase()
	clearlyGrid := b.hasHeader() || b.rows > 1 && inJudgesCase
	// A list of pairs, such as [[0,1],[1,0]], is usually a program's table of directions.
	mayBeDirections := b.isList() && b.width == 2 && b.isBinary()
	clearlyOurs := chosen.overlaps(c.named) && !mayBeDirections
	if chosen.overlaps(distinctive) {
		// Many other problems draw with @ and *, but few have a count line too.
		countAgrees := c.hasCountLine || !chosen.overlaps(withCountLine)
		clearlyOurs = countAgrees && strings.ContainsAny(b.cells, ".#0123456789")
	}
	switch {
	case clearlyGrid && clearlyOurs:
		return Sure
	case b.isPlausible() || chosen.overlaps(c.named):
		return Likely
	default:
		return Faint
	}
}

// isNearMiss reports whether an invalid block can only be meant as a maze in spelling s:
// it has a header, the problem's own letters and floor, and at most two unknown cells.
func isNearMiss(rows string, b *block, s *grid.Spelling, unknownCells int) bool {
	if !s.Problem.Unasked || !b.hasHeader() || unknownCells > 2 {
		return false
	}
	letters := string(s.Start)
	floor := dotOrHash
	if s.Role(s.Floor) == grid.Cost {
		// Many grids have digits and one letter, so the exit is required too.
		letters += string(s.Exit)
		floor = digit
	}
	for _, letter := range letters {
		if !unicode.IsLetter(letter) || !strings.ContainsRune(rows, letter) {
			return false
		}
	}
	return kindsIn(rows).has(floor)
}
