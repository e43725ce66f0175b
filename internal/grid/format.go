package grid

import (
	"slices"
	"strconv"
	"strings"
)

// A Format says how a judge lays out one case of its input, and of its output.
//
// A spelling that declares a format is recognised only by its name, so adding one
// never changes how an unnamed input is read. The first twelve problems have none:
// they are all packed rows under a header of two sizes, told apart by their symbols.
type Format struct {
	Header [][]Field // the numbers on each of the lines before the cells
	Cells  CellFormat

	WallToken   string // how a wall is written if not as its symbol, as "-1" is; needs Spaced cells
	AllowsZeroK bool   // K starts at 0, and not at 1
	MaxLayers   int    // the most that the judge gives, if the header has Layers
	EndsInZero  bool   // cases follow one another until the [Format.ClosingLine]; see also [Spelling.MaxCount]

	CaseLabel   string // printed before each case's answer, with %d for its number
	OnOneLine   bool   // an answer's numbers are separated by spaces, and not by newlines
	CountsItems bool   // an answer's first number says how many more follow
}

// A Field is one number in a header. Its value names it in messages.
type Field string

// The fields.
const (
	Rows        Field = "rows"
	Cols        Field = "cols"
	Side        Field = "side" // both the rows and the columns of a square grid
	Layers      Field = "layers"
	K           Field = "k"
	ListedCells Field = "listed" // the number of lines in a CellList
)

// A CellFormat is a way to write the cells of a grid.
type CellFormat string

// The ways to write cells. Coordinates count from 0.
const (
	Packed   CellFormat = "packed"    // rows, with nothing between the cells
	Spaced   CellFormat = "spaced"    // rows, with a space between the cells
	CellList CellFormat = "cell_list" // a line "column row" for each Filled cell
	TwoEnds  CellFormat = "two_ends"  // a line "row column" for the start, and one for the exit
)

// FormatOf returns a spelling's format, or nil if it declares none.
func FormatOf(s *Spelling) *Format {
	if s.details == nil {
		return nil
	}
	return s.details.Format
}

// Has reports whether the header has a field. A nil format has none.
func (f *Format) Has(field Field) bool {
	return f != nil && slices.ContainsFunc(f.Header, func(line []Field) bool { return slices.Contains(line, field) })
}

// DrawsRows reports whether the input shows the grid, and not just coordinates in it.
func (f *Format) DrawsRows() bool { return f.Cells == Packed || f.Cells == Spaced }

// ClosingLine returns the line that ends an input if the format has EndsInZero: a
// zero for each number on the header's first line.
func (f *Format) ClosingLine() string { return "0" + strings.Repeat(" 0", len(f.Header[0])-1) }

// colsFirst reports whether the header gives the columns before the rows.
func (f *Format) colsFirst() bool {
	fields := slices.Concat(f.Header...)
	return slices.Index(fields, Cols) < slices.Index(fields, Rows)
}

// MinK returns the least K that a spelling allows, which is 0 if it has none.
func MinK(s *Spelling) int {
	if f := FormatOf(s); f != nil && f.AllowsZeroK {
		return 0
	}
	return min(s.MaxK, 1)
}

// Token returns a symbol as the judge's input writes it.
func Token(s *Spelling, symbol byte) string {
	if f := FormatOf(s); f != nil && f.WallToken != "" && symbol == s.Wall {
		return f.WallToken
	}
	return string(rune(symbol))
}

// header returns the lines before a board's cells, without the last newline.
func (f *Format) header(b *Board) string {
	lines := make([]string, len(f.Header))
	for i, fields := range f.Header {
		numbers := make([]string, len(fields))
		for j, field := range fields {
			numbers[j] = strconv.Itoa(b.valueOf(field))
		}
		lines[i] = strings.Join(numbers, " ")
	}
	return strings.Join(lines, "\n")
}

func (b *Board) valueOf(field Field) int {
	switch field {
	case Rows:
		return b.LayerRows()
	case Layers:
		return b.Depth
	case K:
		return b.K
	case ListedCells:
		return b.Count(b.Spelling.legend.first(Filled))
	default:
		return b.Cols
	}
}

// writeCase writes one case, with its last newline.
func (f *Format) writeCase(out *strings.Builder, b *Board) {
	out.WriteString(f.header(b) + "\n")
	writePair := func(first, second int) {
		out.WriteString(strconv.Itoa(first-1) + " " + strconv.Itoa(second-1) + "\n")
	}
	switch f.Cells {
	case Packed:
		out.WriteString(b.Cells + "\n")
	case Spaced:
		f.writeSpacedRows(out, b)
	case CellList:
		for at := range b.All(b.Spelling.legend.first(Filled)) {
			writePair(b.Cell(at).Col, b.Cell(at).Row)
		}
	case TwoEnds:
		for _, at := range []int{b.Start(), b.Exit()} {
			writePair(b.Cell(at).Row, b.Cell(at).Col)
		}
	}
}

func (f *Format) writeSpacedRows(out *strings.Builder, b *Board) {
	out.Grow(2 * len(b.Cells))
	for row := range b.Rows {
		for col, symbol := range []byte(b.Row(row)) {
			if col > 0 {
				out.WriteByte(' ')
			}
			if symbol == b.Spelling.Wall && f.WallToken != "" {
				out.WriteString(f.WallToken)
			} else {
				out.WriteByte(symbol)
			}
		}
		out.WriteByte('\n')
	}
}
