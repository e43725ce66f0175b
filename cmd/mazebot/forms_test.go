package main

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"mazebot/adapters/paste"
	"mazebot/bot"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// These tests write mazes in the forms in which people paste them.

func init() {
	_ = flag.Set("rapid.seed", "1") // the command line can still override these
	_ = flag.Set("rapid.checks", propertyChecks)
}

func choose[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

// drawMaze draws fire, ghost and ice as often as all the other problems together.
func drawMaze(t *rapid.T) *solver.Maze {
	s := choose(t, "spelling", choose(t, "among", solver.Spellings()[:5], solver.Spellings())...)
	rows, cols := rapid.IntRange(1, 7).Draw(t, "rows"), rapid.IntRange(1, 7).Draw(t, "cols")
	for !hunt.CanGenerate(s, rows, cols) {
		rows, cols = rows+1, cols+1
	}
	return hunt.Generate(s, rows, cols, rapid.Uint64().Draw(t, "seed"))
}

func rowsOf(m *solver.Maze) []string { return strings.Split(m.String(), "\n") }

// read returns what is found in a file, for someone who names the problem where that may be needed.
func read(t *rapid.T, data string, s *solver.Spelling) []solver.Found {
	text, err := paste.Decode(data)
	if t.Logf("the text:\n%s", text); err != nil {
		t.Fatal(err)
	}
	if s.Problem.Unasked {
		s = nil
	}
	text, _ = paste.Clean(text)
	return slices.Collect(bot.Scan(text, s))
}

// dressLines writes rows with or without a header, and says which.
func dressLines(t *rapid.T, m *solver.Maze, rows []string) (lines []string, headed bool) {
	s := m.Spelling()
	separator := choose(t, "separator", "", "", "", " ", "\t", ",", ", ", ";", "\u00a0")
	quote := choose(t, "quote", "", "", "", `"`, "'")
	lower := rapid.Bool().Draw(t, "lower case") && !s.KeepsCase()
	for _, row := range rows {
		if row = strings.Join(strings.Split(row, ""), separator); lower {
			row = strings.ToLower(row)
		}
		if quote != "" {
			row = quote + row + quote + ","
		}
		lines = append(lines, row)
	}
	if quote != "" {
		lines = slices.Concat([]string{choose(t, "list", "[", "grid = [")}, lines, []string{"]"})
	}

	// With no header, a few digits are a number, a header or an output, and a few letters are a word.
	digits := strings.Trim(m.String(), "01\n") == "" || s.Role(s.Floor) == solver.Cost
	needed := s.MaxK != 0 || s.Start == '0' && m.Cols() == 1 || digits && (separator != "" && m.Cols() <= 3 || min(m.Rows(), m.Cols()) <= 2) || lower && !strings.ContainsAny(m.String(), ".#0123456789")
	if headed = needed || rapid.Bool().Draw(t, "header"); headed {
		header := strings.Replace(cmp.Or(m.Header(), fmt.Sprint(m.Rows(), m.Cols())), " ", choose(t, "header form", " ", "x", ", ", "\t", " × "), 1-min(m.K(), 1))
		lines = slices.Insert(lines, 0, header)
	}
	if s.Counted {
		lines = slices.Insert(lines, 0, "1")
	}
	lines = slices.Concat(choose(t, "title", nil, []string{"예제 입력 1"}, []string{"Input:"}), lines)
	if below := choose(t, "below", nil, []string{"예제 출력 1", m.Judge()}, []string{"ans: " + m.Judge()}, []string{m.Judge()}); len(below) != 1 || headed || len(below[0]) != m.Cols() {
		lines = append(lines, below...)
	}
	return lines, headed
}

// dress writes rows in a random combination of forms. It returns the bytes, and whether they have a header.
func dress(t *rapid.T, m *solver.Maze, rows []string) (data string, headed bool) {
	lines, headed := dressLines(t, m, rows)
	indent, trail := choose(t, "indent", "", "  ", "\t"), choose(t, "trail", "", " ", "\u200b")
	gap := choose(t, "gap", "\n", "\n", "\n\n")
	if gap == "\n" && len(lines) > 1 {
		indent += choose(t, "comment", "", "", "// ")
	}
	text := indent + strings.Join(lines, trail+gap+indent)
	if rapid.Bool().Draw(t, "ellipsis") {
		text = strings.ReplaceAll(text, "...", "…")
	}
	if rapid.IntRange(0, 5).Draw(t, "full width") == 0 {
		text = width.Widen.String(text)
	}
	if fence := choose(t, "fence", "", "```", "₩₩₩"); fence != "" {
		text = choose(t, "prose", "", "왜 틀리죠?", "why?\n") + fence + choose(t, "tag", "", "\n", "text\n", "cpp\n") + text +
			choose(t, "end", "", fence, "\n"+fence, "\n"+fence+" thx")
	}
	if rapid.Bool().Draw(t, "quoted") {
		text = "> " + strings.ReplaceAll(text, "\n", "\n> ")
	}
	text = strings.ReplaceAll(text+choose(t, "final newline", "", "\n"), "\n", choose(t, "newline", "\n", "\r\n", "\r"))

	asciiGrid := !strings.ContainsFunc(text, func(r rune) bool { return r > '~' && (r < '가' || r > '힣') })
	switch encoding := choose(t, "encoding", "UTF-8", "BOM", "UTF-16", "CP949"); {
	case encoding == "BOM":
		text = "\ufeff" + text
	case encoding == "UTF-16":
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	case encoding == "CP949" && asciiGrid:
		text, _ = korean.EUCKR.NewEncoder().String(text)
	}
	return text, headed
}

func TestAnyCombinationOfFormsKeepsTheMaze(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		data, headed := dress(t, m, rowsOf(m))
		found := read(t, data, m.Spelling())
		if len(found) != 1 || found[0].Maze == nil || found[0].Maze.String() != m.String() {
			t.Fatalf("read as %+v", found)
		}
		// Beside a grid of one or two columns, a letter or a number in a title could be a row.
		if (headed || m.Cols() > 2) && found[0].Warnings != nil {
			t.Fatalf("warned of %+v", found[0].Warnings)
		}
	})
}

func TestASpoiltMazeIsNeverAnsweredInSilence(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		rows := rowsOf(m)
		row, col := rapid.IntRange(0, m.Rows()-1).Draw(t, "row"), rapid.IntRange(0, m.Cols()-1).Draw(t, "col")
		damage := choose(t, "damage", "%", "z", "Q", "?", "가", "longer", "shorter")
		before, cell, after := rows[row][:col], rows[row][col:col+1], rows[row][col+1:]
		switch damage {
		case "longer":
			rows[row] = before + cell + cell + after
		case "shorter":
			rows[row] = before + after
		default:
			rows[row] = before + damage + after
		}
		data, headed := dress(t, m, rows)

		// With no header, one row is as valid at any length, and a narrow row can vanish or become
		// a number. In one column, a doubled cell can become a header.
		if resized := damage == "longer" || damage == "shorter"; resized && (m.Cols() == 1 || !headed && (m.Rows() == 1 || m.Cols() == 2)) {
			return
		}
		for _, f := range read(t, data, m.Spelling()) {
			if f.Maze != nil && f.Warnings == nil && f.Maze.Judge() != m.Judge() {
				t.Fatalf("answered for:\n%s", f.Maze)
			}
		}
	})
}

// Without headers, blank lines may part rows as well as mazes. Whatever is then
// answered must be one of the mazes, whole.
func TestMazesWithoutHeadersKeepTheirOwnRows(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s, cols := choose(t, "spelling", solver.Lookup("fire"), solver.Lookup("ghost")), rapid.IntRange(2, 4).Draw(t, "cols")
		spaced := rapid.Bool().Draw(t, "a blank line after every row")
		var grids, got []string
		for range rapid.IntRange(2, 4).Draw(t, "mazes") {
			grids = append(grids, hunt.Generate(s, rapid.IntRange(1, 3).Draw(t, "rows"), cols, rapid.Uint64().Draw(t, "seed")).String())
		}
		text := strings.Join(grids, "\n\n")
		if spaced {
			text = strings.ReplaceAll(text, "\n", "\n\n")
		}
		for _, f := range read(t, text, s) {
			if f.Maze != nil {
				got = append(got, f.Maze.String())
			}
		}
		if !spaced && !slices.Equal(got, grids) || slices.ContainsFunc(got, func(grid string) bool { return !slices.Contains(grids, grid) }) {
			t.Fatalf("answered for %q", got)
		}
	})
}
