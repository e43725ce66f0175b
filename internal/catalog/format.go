package catalog

import "mazebot/solver"

// The messages about the input of a problem that declares a format. Their templates are in format.toml.

// FormatError reports a mistake in such an input. The comments on the causes in
// package grid say which fields each sets.
type FormatError struct {
	Cause            solver.Cause
	Text             string
	Got, Want        Count
	Rows, Cols       int
	LastRow, LastCol int // counted from 0

	Problem string // its title
	Layout  string // the sentence that describes its input
	Least   int    // the least K
}

func (m FormatError) ID() string { return "format_error." + string(m.Cause) }

// BrokenPromise reports an input that its judge would never give. Promise says what the judge guarantees.
type BrokenPromise struct {
	Promise string
	Refused bool
}

func (BrokenPromise) ID() string { return "format.broken_promise" }

// Layout describes the input of a problem that declares a format.
type Layout struct {
	Counted, EndsInZero bool
	Closing             string // the line that ends the input, if EndsInZero
	Header              string // its lines, each a list of fields
	Cells               string // how the cells are written
}

func (Layout) ID() string { return "format.layout" }

// HeaderLine describes one line of a header.
type HeaderLine struct{ Fields string }

func (HeaderLine) ID() string { return "format.line" }

// HeaderField describes one number of a header, with its range.
type HeaderField struct {
	Field       string
	Least, Most int
}

func (m HeaderField) ID() string { return "field." + m.Field }

// CellLayout describes how the cells are written.
type CellLayout struct {
	Cells   string
	Layered bool
}

func (m CellLayout) ID() string { return "cells." + m.Cells }
