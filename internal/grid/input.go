package grid

import (
	"strconv"
	"strings"
)

// Header returns the sizes as the header gives them. A function's argument has none.
func (s *Spelling) Header(rows, cols int) string {
	switch {
	case s.Argument != NoArgument:
		return ""
	case FormatOf(s).Has(Side):
		return strconv.Itoa(cols)
	case s.ColsFirst:
		return strconv.Itoa(cols) + " " + strconv.Itoa(rows)
	default:
		return strconv.Itoa(rows) + " " + strconv.Itoa(cols)
	}
}

// Header returns the maze's header, which is empty for a function's argument.
func (m *Maze) Header() string {
	if f := FormatOf(m.Spelling()); f != nil {
		return f.header(&m.board)
	}
	header := m.Spelling().Header(m.Rows(), m.Cols())
	if m.K() != 0 {
		header += " " + strconv.Itoa(m.K())
	}
	return header
}

// Input returns mazes in the judge's exact format.
func (s *Spelling) Input(mazes ...*Maze) string {
	cases := Cases(mazes...)
	var out strings.Builder
	if s.Counted {
		out.WriteString(strconv.Itoa(len(cases)) + "\n")
	}
	for _, m := range cases {
		s.writeCase(&out, m)
	}
	if f := FormatOf(s); f != nil && f.EndsInZero {
		out.WriteString(f.ClosingLine() + "\n")
	}
	return out.String()
}

func (s *Spelling) writeCase(out *strings.Builder, m *Maze) {
	switch f := FormatOf(s); {
	case f != nil:
		f.writeCase(out, &m.board)
	case s.Argument == NumberRows:
		cells := strings.Join(strings.Split(m.String(), ""), ",")
		out.WriteString("[[" + strings.ReplaceAll(cells, ",\n,", "],[") + "]]\n")
	case s.Argument == StringRows:
		out.WriteString(`["` + strings.ReplaceAll(m.String(), "\n", `","`) + "\"]\n")
	default:
		header := s.Header(m.Rows(), m.Cols())
		if s.MaxK != 0 {
			header += " " + strconv.Itoa(max(m.K(), 1))
		}
		out.WriteString(header + "\n" + m.String() + "\n")
	}
}
