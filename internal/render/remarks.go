package render

import (
	"cmp"
	"fmt"

	"mazebot/internal/catalog"
	"mazebot/internal/grid"
	"mazebot/solver"
)

// Remarks returns the reader's error for a grid that is not a valid maze, or its
// warnings for one that is.
func Remarks(lang catalog.Language, found solver.Found) []Part {
	if found.Err != nil {
		return []Part{errorLine(lang, found.Err)}
	}
	var lines []Part
	for _, warning := range found.Warnings {
		lines = append(lines, Line(lang, catalog.Caution{Reason: lang.Say(warningMessage(lang, warning, found.Maze))}))
	}
	return lines
}

func warningMessage(lang catalog.Language, warning solver.Warning, m *solver.Maze) catalog.Message {
	s := m.Spelling()
	text := Sanitize(warning.Text)
	switch warning.Doubt {
	case solver.SwappedHeader:
		return catalog.SwappedHeader{Header: text, Mended: OneLine(m.Header()), ColsFirst: s.ColsFirst}
	case solver.OutsideSizes:
		sizes := catalog.OutsideSizes{MinSide: s.MinSide, MaxSide: s.MaxSide, MinCells: s.MinCells}
		if format := grid.FormatOf(s); format != nil {
			sizes.MaxLayers = format.MaxLayers
		}
		return sizes
	case grid.DoubtBrokenPromise:
		return catalog.BrokenPromise{Promise: lang.Terms(s).Text(warning.Text)}
	case solver.WrongCount:
		return catalog.WrongCount{Line: text, Mazes: catalog.Count(warning.Got)}
	default:
		return catalog.Doubted{Doubt: warning.Doubt, Text: text}
	}
}

// errorLine says why a grid is not a valid maze.
func errorLine(lang catalog.Language, err *solver.InputError) Part {
	if err.Cause == solver.SeveralFit {
		return Line(lang, catalog.SeveralFit{Problems: titleList(lang, err.Fits()), OnlyOne: len(err.Fits()) == 1})
	}
	if err.Cause == solver.NotSupported {
		return NotSupported(lang, err.Text, err.Fits())
	}
	reason := lang.Say(errorMessage(lang, err))
	if mayBeAnotherProblem(err) {
		reason += " " + KnownProblems(lang)
	}
	return Line(lang, catalog.Refusal{Reason: reason})
}

// NotSupported says that a grid gets no verdict because the message names a problem that
// is not ours. It lists the problems of ours that the grid fits.
func NotSupported(lang catalog.Language, name string, fits []*solver.Spelling) Part {
	reason := catalog.NotSupported{Name: Sanitize(name), Problems: titleList(lang, fits)}
	return Line(lang, catalog.Refusal{Reason: lang.Say(reason)})
}

// Unconfirmed asks whether a grid of digits is meant for one of the problems that it fits.
func Unconfirmed(lang catalog.Language, fits []*solver.Spelling) Part {
	return Line(lang, catalog.Unconfirmed{Problems: titleList(lang, fits)})
}

// mayBeAnotherProblem reports whether a grid's error suggests that it belongs to
// a problem that we do not support.
func mayBeAnotherProblem(err *solver.InputError) bool {
	switch err.Cause {
	case solver.UnknownProblem:
		return true
	case solver.NoStart:
		return !err.Named
	case solver.UnknownSymbol, solver.NoExit, solver.NoSymbol, solver.WrongEnds:
		return !err.Named && !err.Spelling.Problem.Unasked
	default:
		return false
	}
}

func errorMessage(lang catalog.Language, err *solver.InputError) catalog.Message {
	if message := formatError(lang, err); message != nil {
		return message
	}
	s := err.Spelling
	text := Sanitize(err.Text)
	problem := Title(lang, s)
	fittingHeader := cmp.Or(s.Header(err.Rows, err.Cols), fmt.Sprint(err.Rows, err.Cols))
	switch err.Cause {
	case solver.UnknownSymbol, solver.StrayText, solver.LongCell:
		return catalog.BadCell{
			Cause:   err.Cause,
			Text:    text,
			Row:     err.At.Row,
			Col:     err.At.Col,
			Problem: problem,
			Symbols: symbolList(s),
			Meant:   catalog.Symbol(err.Symbol),
		}
	case solver.RaggedRow:
		return catalog.RaggedRow{Text: text, Row: err.At.Row, Col: err.At.Col, Cells: catalog.Count(err.Got), Width: err.Want}
	case solver.SplitGrid:
		return catalog.SplitGrid{Text: text, RowAfter: err.At.Row}
	case solver.TooFewRows, solver.TooManyRows, solver.WrongHeader:
		if s.MaxK != 0 {
			fittingHeader += " K"
		}
		return catalog.Misfit{
			Cause:    err.Cause,
			Header:   text,
			Mended:   fittingHeader,
			Rows:     catalog.Count(err.Rows),
			Cols:     err.Cols,
			Promised: catalog.Count(err.Want),
		}
	case solver.WrongK:
		return catalog.WrongK{Source: Title(lang, s), Header: fittingHeader, Most: err.Want}
	case solver.TooManyCells:
		return catalog.TooManyCells{Problem: problem, Cells: err.Got, Most: err.Want}
	default:
		return catalog.Misplaced{
			Cause:   err.Cause,
			Problem: problem,
			Symbol:  catalog.Symbol(err.Symbol),
			At:      position(err.At),
			Other:   position(err.Other),
			Got:     err.Got,
		}
	}
}
