package render

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/grid"
	"mazebot/solver"
)

// layout returns the sentence that describes the input of a spelling that declares a format.
func layout(lang catalog.Language, s *solver.Spelling) string {
	format := grid.FormatOf(s)
	var lines []string
	for _, fields := range format.Header {
		var words []string
		for _, field := range fields {
			words = append(words, lang.Say(headerField(s, field)))
		}
		lines = append(lines, lang.Say(catalog.HeaderLine{Fields: strings.Join(words, ", ")}))
	}
	return lang.Say(catalog.Layout{
		Counted:    s.Counted,
		EndsInZero: format.EndsInZero,
		Closing:    format.ClosingLine(),
		Header:     strings.Join(lines, lang.Text("format.between_lines")),
		Cells:      lang.Say(catalog.CellLayout{Cells: string(format.Cells), Layered: format.Has(grid.Layers)}),
	})
}

// headerField returns one number of a spelling's header, with the range that its judge gives.
func headerField(s *solver.Spelling, field grid.Field) catalog.HeaderField {
	switch field {
	case grid.K:
		return catalog.HeaderField{Field: string(field), Least: grid.MinK(s), Most: s.MaxK}
	case grid.Layers:
		return catalog.HeaderField{Field: string(field), Least: 1, Most: grid.FormatOf(s).MaxLayers}
	default:
		return catalog.HeaderField{Field: string(field), Least: s.MinSide, Most: s.MaxSide}
	}
}

// formatError words an error whose cause only a spelling with a format has. It returns nil for any other.
func formatError(lang catalog.Language, err *solver.InputError) catalog.Message {
	s := err.Spelling
	switch err.Cause {
	case grid.CauseBrokenPromise:
		return catalog.BrokenPromise{Promise: lang.Terms(s).Text(err.Text), Refused: true}
	case grid.CauseBadHeader, grid.CauseCutOff, grid.CauseSurplusLine, grid.CauseNotSquare, grid.CauseBadPair,
		grid.CauseOutsideBoard, grid.CauseOutOfRange, grid.CauseTooManyBoards:
		return catalog.FormatError{
			Cause:   err.Cause,
			Text:    Sanitize(err.Text),
			Got:     catalog.Count(err.Got),
			Want:    catalog.Count(err.Want),
			Rows:    err.Rows,
			Cols:    err.Cols,
			LastRow: err.Rows - 1,
			LastCol: err.Cols - 1,
			Problem: Title(lang, s),
			Layout:  layout(lang, s),
			Least:   grid.MinK(s),
		}
	default:
		return nil
	}
}

// symbolList returns a spelling's symbols as its input writes them.
func symbolList(s *solver.Spelling) string {
	if format := grid.FormatOf(s); format == nil || format.Cells != grid.Spaced {
		return s.Symbols
	}
	var tokens []string
	for _, symbol := range s.Legend() {
		tokens = append(tokens, grid.Token(s, symbol.Char))
	}
	return strings.Join(tokens, " ")
}
