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
	"mazebot/internal/grid"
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
// The problems that declare a format have tests of their own, beside their reader.
func drawMaze(t *rapid.T) *solver.Maze {
	bySymbols := slices.DeleteFunc(solver.Spellings(), func(s *solver.Spelling) bool { return grid.FormatOf(s) != nil })
	s := choose(t, "spelling", choose(t, "among", bySymbols[:5], bySymbols)...)
	rows := rapid.IntRange(1, 7).Draw(t, "rows")
	cols := rapid.IntRange(1, 7).Draw(t, "cols")
	for !hunt.CanGenerate(s, rows, cols) {
		rows, cols = rows+1, cols+1
	}
	return hunt.Generate(s, rows, cols, rapid.Uint64().Draw(t, "seed"))
}

func rowsOf(m *solver.Maze) []string { return strings.Split(m.String(), "\n") }

// readPaste returns what is found in a file. It names the problem unless the symbols identify it.
func readPaste(t *rapid.T, data string, s *solver.Spelling) []solver.Found {
	text, err := paste.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("the text:\n%s", text)
	if s.Problem.Unasked {
		s = nil
	}
	text, _ = paste.Clean(text)
	return slices.Collect(bot.Scan(text, s))
}

// needsHeader reports whether a maze cannot be recognised without its header: a few
// digits could be a number, a header or an output, and a few small letters a word.
func needsHeader(m *solver.Maze, separated, lowerCase bool) bool {
	s := m.Spelling()
	digits := strings.Trim(m.String(), "01\n") == "" || s.Role(s.Floor) == solver.Cost
	narrow := min(m.Rows(), m.Cols()) <= 2 || separated && m.Cols() <= 3
	onlyLetters := !strings.ContainsAny(m.String(), ".#0123456789")
	digitColumn := s.Start == '0' && m.Cols() == 1
	return s.MaxK != 0 || digitColumn || digits && narrow || lowerCase && onlyLetters
}

// drawLines writes rows in a random style, with the lines that may surround them.
func drawLines(t *rapid.T, m *solver.Maze, rows []string) (lines []string, hasHeader bool) {
	s := m.Spelling()
	separator := choose(t, "separator", "", "", "", " ", "\t", ",", ", ", ";", "\u00a0")
	quote := choose(t, "quote", "", "", "", `"`, "'")
	lowerCase := rapid.Bool().Draw(t, "lower case") && !s.KeepsCase()
	for _, row := range rows {
		row = strings.Join(strings.Split(row, ""), separator)
		if lowerCase {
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

	hasHeader = needsHeader(m, separator != "", lowerCase) || rapid.Bool().Draw(t, "header")
	if hasHeader {
		header := cmp.Or(m.Header(), fmt.Sprint(m.Rows(), m.Cols()))
		between := choose(t, "header form", " ", "x", ", ", "\t", " × ")
		if m.K() == 0 {
			header = strings.Replace(header, " ", between, 1)
		}
		lines = slices.Insert(lines, 0, header)
	}
	if s.Counted {
		lines = slices.Insert(lines, 0, "1")
	}
	lines = slices.Concat(choose(t, "title", nil, []string{"예제 입력 1"}, []string{"Input:"}), lines)

	answer := m.Judge()
	below := choose(t, "below", nil, []string{"예제 출력 1", answer}, []string{"ans: " + answer}, []string{answer})
	couldBeRow := !hasHeader && len(below) == 1 && len(below[0]) == m.Cols()
	if !couldBeRow {
		lines = append(lines, below...)
	}
	return lines, hasHeader
}

// drawPaste writes rows in a random combination of the accepted forms, as the bytes of a file.
func drawPaste(t *rapid.T, m *solver.Maze, rows []string) (data string, hasHeader bool) {
	lines, hasHeader := drawLines(t, m, rows)
	indent := choose(t, "indent", "", "  ", "\t")
	trail := choose(t, "trail", "", " ", "\u200b")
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
		prose := choose(t, "prose", "", "왜 틀리죠?", "why?\n")
		tag := choose(t, "tag", "", "\n", "text\n", "cpp\n")
		end := choose(t, "end", "", fence, "\n"+fence, "\n"+fence+" thx")
		text = prose + fence + tag + text + end
	}
	if rapid.Bool().Draw(t, "quoted") {
		text = "> " + strings.ReplaceAll(text, "\n", "\n> ")
	}
	text += choose(t, "final newline", "", "\n")
	text = strings.ReplaceAll(text, "\n", choose(t, "newline", "\n", "\r\n", "\r"))
	return drawEncoding(t, text), hasHeader
}

// drawEncoding encodes a text as an editor on Windows might.
func drawEncoding(t *rapid.T, text string) string {
	onlyASCIIAndHangul := !strings.ContainsFunc(text, func(r rune) bool { return r > '~' && (r < '가' || r > '힣') })
	encoding := choose(t, "encoding", "UTF-8", "BOM", "UTF-16", "CP949")
	switch {
	case encoding == "BOM":
		text = "\ufeff" + text
	case encoding == "UTF-16":
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	case encoding == "CP949" && onlyASCIIAndHangul:
		text, _ = korean.EUCKR.NewEncoder().String(text)
	}
	return text
}

func TestAnyCombinationOfFormsKeepsTheMaze(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		data, hasHeader := drawPaste(t, m, rowsOf(m))
		found := readPaste(t, data, m.Spelling())
		if len(found) != 1 || found[0].Maze == nil || found[0].Maze.String() != m.String() {
			t.Fatalf("read as %+v", found)
		}
		// Beside a grid of one or two columns, a letter or a number in a title could be a row.
		if (hasHeader || m.Cols() > 2) && found[0].Warnings != nil {
			t.Fatalf("warned of %+v", found[0].Warnings)
		}
	})
}

func TestAMistypedMazeIsNeverAnsweredInSilence(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		rows := rowsOf(m)
		row := rapid.IntRange(0, m.Rows()-1).Draw(t, "row")
		col := rapid.IntRange(0, m.Cols()-1).Draw(t, "col")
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
		data, hasHeader := drawPaste(t, m, rows)

		// With no header, one row is as valid at any length, and a narrow row can vanish or become
		// a number. In one column, a doubled cell can become a header.
		resized := damage == "longer" || damage == "shorter"
		if resized && (m.Cols() == 1 || !hasHeader && (m.Rows() == 1 || m.Cols() == 2)) {
			return
		}
		for _, f := range readPaste(t, data, m.Spelling()) {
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
		s := choose(t, "spelling", solver.Lookup("fire"), solver.Lookup("ghost"))
		cols := rapid.IntRange(2, 4).Draw(t, "cols")
		spaced := rapid.Bool().Draw(t, "a blank line after every row")
		var grids, got []string
		for range rapid.IntRange(2, 4).Draw(t, "mazes") {
			rows := rapid.IntRange(1, 3).Draw(t, "rows")
			grids = append(grids, hunt.Generate(s, rows, cols, rapid.Uint64().Draw(t, "seed")).String())
		}
		text := strings.Join(grids, "\n\n")
		if spaced {
			text = strings.ReplaceAll(text, "\n", "\n\n")
		}
		for _, f := range readPaste(t, text, s) {
			if f.Maze != nil {
				got = append(got, f.Maze.String())
			}
		}
		invented := slices.ContainsFunc(got, func(grid string) bool { return !slices.Contains(grids, grid) })
		if invented || !spaced && !slices.Equal(got, grids) {
			t.Fatalf("answered for %q", got)
		}
	})
}
