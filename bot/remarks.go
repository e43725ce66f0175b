package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// Remarks returns the error of a broken maze, or the warnings of a valid one.
func (l Language) Remarks(f solver.Found) (parts []Part) {
	switch err := f.Err; {
	case err == nil:
	case err.Cause == solver.SeveralFit:
		return []Part{l.line(catalog.SeveralFit{Problems: l.titles(err.Fits())})}
	case mayBeAnotherProblem(err):
		return []Part{l.line(catalog.Refusal{Reason: l.say(l.refusal(err)) + " " + l.knownProblems()})}
	default:
		return []Part{l.line(catalog.Refusal{Reason: l.say(l.refusal(err))})}
	}
	for _, w := range f.Warnings {
		parts = append(parts, l.line(catalog.Caution{Reason: l.say(warning(w, f.Maze))}))
	}
	return parts
}

// mayBeAnotherProblem reports whether a grid's symbols leave it in doubt that it is one of ours.
func mayBeAnotherProblem(err *solver.InputError) bool {
	doubtful := !err.Spelling.Problem.Unasked && slices.Contains([]solver.Cause{solver.UnknownSymbol, solver.NoExit, solver.NoSymbol, solver.WrongEnds}, err.Cause)
	return err.Cause == solver.UnknownProblem || !err.Named && (doubtful || err.Cause == solver.NoStart)
}

func warning(w solver.Warning, m *solver.Maze) catalog.Message {
	switch s, text := m.Spelling(), inert(w.Text); w.Doubt {
	case solver.SwappedHeader:
		return catalog.SwappedHeader{Header: text, Mended: m.Header(), ColsFirst: s.ColsFirst}
	case solver.OutsideSizes:
		return catalog.OutsideSizes{MinSide: s.MinSide, MaxSide: s.MaxSide, MinCells: s.MinCells}
	case solver.WrongCount:
		return catalog.WrongCount{Line: text, Mazes: catalog.Count(w.Got)}
	default:
		return catalog.Doubted{Doubt: w.Doubt, Text: text}
	}
}

func (l Language) refusal(err *solver.InputError) catalog.Message {
	s, text, problem := err.Spelling, inert(err.Text), strings.ToLower(l.problemName(err.Spelling))
	header := cmp.Or(s.Header(err.Rows, err.Cols), fmt.Sprint(err.Rows, err.Cols))
	var symbol catalog.Word
	if err.Symbol != 0 {
		symbol = catalog.Word(rune(err.Symbol))
	}
	switch err.Cause {
	case solver.UnknownSymbol, solver.StrayText, solver.LongCell:
		return catalog.BadCell{Cause: err.Cause, Text: text, Row: err.At.Row, Col: err.At.Col, Problem: problem, Symbols: s.Symbols, Meant: symbol}
	case solver.RaggedRow:
		return catalog.RaggedRow{Text: text, Row: err.At.Row, Col: err.At.Col, Cells: catalog.Count(err.Got), Width: err.Want}
	case solver.SplitGrid:
		return catalog.SplitGrid{Text: text, RowAfter: err.At.Row}
	case solver.TooFewRows, solver.TooManyRows, solver.WrongHeader:
		if s.MaxK != 0 {
			header += " K"
		}
		return catalog.Misfit{Cause: err.Cause, Header: text, Mended: header, Rows: catalog.Count(err.Rows), Cols: err.Cols, Promised: catalog.Count(err.Want)}
	case solver.WrongK:
		return catalog.WrongK{Source: l.title(s), Header: header, Most: err.Want}
	case solver.TooManyCells:
		return catalog.TooManyCells{Problem: problem, Cells: err.Got, Most: err.Want}
	default:
		return catalog.Misplaced{Cause: err.Cause, Problem: problem, Symbol: symbol, At: place(err.At), Other: place(err.Other), Got: err.Got}
	}
}

func (l Language) knownProblems() string {
	return l.say(catalog.KnownProblems{Problems: l.titles(usualKinds())})
}

func (l Language) titles(spellings []*solver.Spelling) string {
	titles := make([]string, len(spellings))
	for i, s := range spellings {
		titles[i] = l.title(s)
	}
	return strings.Join(titles, ", ")
}
