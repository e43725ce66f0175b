package read

import (
	"iter"
	"slices"
	"strings"

	"mazebot/internal/grid"
	"mazebot/solver/internal/problems"
)

// formatSpellings lists the spellings that declare a format, and so are recognised only by name.
var formatSpellings = slices.DeleteFunc(problems.Spellings(), func(s *grid.Spelling) bool { return !hasFormat(s) })

// formatsOf returns a spelling or, if it is its problem's usual one, all of that problem's that have a format.
func formatsOf(kind *grid.Spelling) []*grid.Spelling {
	return slices.DeleteFunc(slices.Clone(formatSpellings), func(s *grid.Spelling) bool {
		return s != kind && problems.Lookup(s.Problem.Name) != kind
	})
}

// withFormats adds the spellings that have a format to what the symbols alone make of a text.
//
// A maze that its letters identify always stands. If the prose names a spelling with a
// format, every other grid is read in that format instead. If it names none, no valid
// maze is touched, and only the errors can give way to a question about which of
// those spellings is meant. So a new problem changes no answer to an unnamed input.
func withFormats(text string, bySymbols iter.Seq[Found]) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		var other *formatReading // nil until a grid leaves room for doubt
		empty := true
		for f := range bySymbols {
			empty = false
			if other == nil && !isIdentified(f) {
				other = readAsFormats(text, f)
				for replacement := range other.found {
					if !yield(replacement) {
						return
					}
				}
			}
			if other != nil && other.alsoFits != "" && f.Maze != nil {
				f.warn(Warning{Doubt: grid.DoubtFitsOtherFormat, Text: other.alsoFits})
				other.alsoFits = ""
			}
			isReplaced := other != nil && other.replaces(f)
			if !isReplaced && !yield(f) {
				return
			}
		}
		if empty && hasTwoDigitsInARow(text) {
			readAsFormats(text, Found{}).found(yield)
		}
	}
}

// hasTwoDigitsInARow reports whether one digit follows another, apart from separators. The
// symbols find any grid of capitals, so where they find nothing, a text without that is only chatter.
func hasTwoDigitsInARow(text string) bool {
	afterDigit := false
	for _, char := range []byte(text) {
		switch {
		case '0' <= char && char <= '9':
			if afterDigit {
				return true
			}
			afterDigit = true
		case char != '\n' && char != '-' && !isSeparator(char):
			afterDigit = false
		}
	}
	return false
}

// isIdentified reports whether a grid's letters show which problem it is meant for.
func isIdentified(f Found) bool {
	if f.Err != nil {
		return f.Confidence == Sure && f.Err.Spelling.Problem.Unasked
	}
	return f.Confidence > Faint && f.Maze.Spelling().Corner == 0
}

// A formatReading is what the spellings with a format make of a text.
type formatReading struct {
	found    iter.Seq[Found]
	replaces func(Found) bool // reports whether it takes the place of something that the symbols found
	alsoFits string           // the problems to mention beside the first maze that the symbols found, which stands
}

// readAsFormats reads a text in which the symbols leave room for doubt. first is the
// first doubtful grid that they found, or the zero Found.
func readAsFormats(text string, first Found) *formatReading {
	nothing := &formatReading{found: slices.Values([]Found(nil)), replaces: func(Found) bool { return false }}
	named := namesIn(text, aboveFirstGrid)
	candidates := slices.DeleteFunc(slices.Clone(named.ours), func(s *grid.Spelling) bool { return !hasFormat(s) })
	if len(candidates) > 0 && isRowOf(candidates[0], text, named.other) {
		named.other = "" // a row of packed digits looks like a problem's number
	}
	if len(candidates) == 0 || named.other != "" {
		if named.set != 0 {
			return nothing
		}
		if first.Maze != nil && first.Confidence > Faint {
			nothing.alsoFits = likelierFormats(text, first)
			return nothing
		}
		fits := fittingFormats(text, formatSpellings)
		if fits == nil {
			return nothing
		}
		isError := func(f Found) bool { return f.Err != nil }
		return &formatReading{found: askWhich(first, fits, named.other), replaces: isError}
	}

	isDoubtful := func(f Found) bool { return !isIdentified(f) }
	if len(named.ifOneProblem().ours) > 0 {
		return &formatReading{found: formatted(text, withSiblings(candidates)), replaces: isDoubtful}
	}

	// The prose names several problems, so the input has to tell which is meant.
	fits := fittingFormats(text, candidates)
	firstIsNamed := first.Maze != nil && slices.Contains(named.ours, first.Maze.Spelling())
	switch {
	case fits == nil && named.set != 0:
		return nothing
	case fits == nil:
		return &formatReading{found: formatted(text, candidates), replaces: isDoubtful}
	case len(fits) == 1 && !firstIsNamed:
		return &formatReading{found: formatted(text, fits), replaces: isDoubtful}
	default:
		return &formatReading{found: askWhich(first, fits, ""), replaces: isDoubtful}
	}
}

// isRowOf reports whether a word is a valid row in a spelling, and stands on a line of its own in a text.
func isRowOf(s *grid.Spelling, text, word string) bool {
	if word == "" || newRowParser(s).width(word) == 0 {
		return false
	}
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == word {
			return true
		}
	}
	return false
}

// likelierFormats lists the numbers of the spellings in whose exact format a text is, if a
// maze in it is not in its own: the cells are spaced, or the line above is no fitting count.
func likelierFormats(text string, f Found) string {
	firstRow := cursor{text: text, at: f.Offset}.peek(1)
	if !f.hasWarning(WrongCount) && !strings.Contains(firstRow, " ") {
		return ""
	}
	fits := fittingFormats(text, formatSpellings)
	if fits == nil { // numbers in the prose above may have been taken for a header
		headerStart := strings.LastIndexByte(strings.TrimRight(text[:f.Offset], " \n"), '\n') + 1
		fits = fittingFormats(text[headerStart:], formatSpellings)
	}
	var numbers []string
	for _, s := range fits {
		numbers = append(numbers, s.ID)
	}
	return strings.Join(numbers, ", ")
}

// withSiblings returns some spellings, followed by the others of their problems.
func withSiblings(spellings []*grid.Spelling) []*grid.Spelling {
	all := slices.Clone(spellings)
	for _, s := range spellings {
		for _, sibling := range formatsOf(s) {
			if !slices.Contains(all, sibling) {
				all = append(all, sibling)
			}
		}
	}
	return all
}

// maxProseBytes is how much prose may stand before an input whose problem is not known. Every
// format is tried on that prose, which would otherwise take seconds on a large file of anything else.
const maxProseBytes = 4 << 10

// hasLineOfNumbers reports whether a text has a line that could be a header. Most messages have none.
func hasLineOfNumbers(text string) bool {
	c := cursor{text: text}
	for line := c.next(1); line != ""; line = c.next(1) {
		line = withoutLabel(line)
		for count := 1; count <= maxLineNumbers; count++ {
			if _, ok := parseNumbers(line, count); ok {
				return true
			}
		}
	}
	return false
}

// fittingFormats returns the spellings in which a text holds an input with a header,
// in the judge's own layout, and with no mistake or broken promise. Those whose judge could give the input exclude the others.
func fittingFormats(text string, candidates []*grid.Spelling) []*grid.Spelling {
	const maxCases = 100 // more tell nothing new
	if !hasLineOfNumbers(text[:min(len(text), maxProseBytes)]) {
		return nil
	}
	var valid, exact []*grid.Spelling
	for _, s := range candidates {
		cases, errors, warnings := 0, 0, 0
		r := newFormatReader(text, []*grid.Spelling{s}, func(f Found) bool {
			cases++
			errors += oneIf(f.Err != nil || f.hasWarning(grid.DoubtBrokenPromise) || !hasExactLayout(text[f.Offset:], f.Maze))
			warnings += len(f.Warnings)
			return errors == 0 && cases < maxCases
		})
		r.maxSkippedBytes = maxProseBytes
		r.readInputs()
		if cases > 0 && errors == 0 {
			valid = append(valid, s)
			if warnings == 0 {
				exact = append(exact, s)
			}
		}
	}
	if exact != nil {
		return exact
	}
	return valid
}

// hasExactLayout reports whether the cells that begin a text are spaced or packed as
// their maze's format has them. A named problem is read either way, but an unnamed
// grid of packed digits is far more likely a mistyped maze than a box of tomatoes.
func hasExactLayout(text string, m *grid.Maze) bool {
	format := grid.FormatOf(m.Spelling())
	firstRow := cursor{text: text}.peek(1)
	return !format.DrawsRows() || strings.ContainsAny(firstRow, separators) == (format.Cells == grid.Spaced)
}

// askWhich returns the error that lists the problems that an input is valid for: those
// of the grid that the symbols found, and some with a format. unsupported is the name of
// another problem that the prose gives, or "".
func askWhich(bySymbols Found, formats []*grid.Spelling, unsupported string) iter.Seq[Found] {
	var fits []*grid.Spelling
	err := &InputError{Cause: SeveralFit, Text: unsupported, Rows: 2, Cols: 2}
	switch {
	case bySymbols.Err != nil:
		fits = bySymbols.Err.Fits()
		err.Rows, err.Cols = bySymbols.Err.Rows, bySymbols.Err.Cols
	case bySymbols.Maze != nil && bySymbols.Confidence > Faint:
		fits = []*grid.Spelling{bySymbols.Maze.Spelling()}
	}
	if unsupported != "" {
		err.Cause = NotSupported
	}
	fits = append(fits, formats...)
	err.Spelling = fits[0]
	err.fits = &fits
	return slices.Values([]Found{{Err: err, Confidence: Likely, Offset: bySymbols.Offset}})
}
