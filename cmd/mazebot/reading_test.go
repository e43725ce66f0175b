package main

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"mazebot/adapters/chattest"
	"mazebot/adapters/paste"
	"mazebot/bot"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func init() {
	_ = flag.Set("rapid.seed", "1") // the command line can still override these
	_ = flag.Set("rapid.checks", "3000")
}

func TestPastes(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile("testdata/pastes/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		f := strings.Split(row, "\t") // file, status, verdicts, standard error
		stdout, stderr, status := mazebot(t, nil, "solve", "--judge", "--lang", "en", filepath.Join("testdata/pastes", f[0]))
		warned := strings.HasPrefix(stderr, "Warning")
		said := map[string]bool{"empty": stderr == "", "any": true, "warning": warned, "error": stderr != "" && !warned}[f[3]]
		if strconv.Itoa(status) != f[1] || !slices.Equal(strings.Fields(stdout), strings.Fields(strings.TrimPrefix(f[2], "-"))) || !said {
			t.Errorf("%s: exit status %d, %q, %q", row, status, stdout, stderr)
		}
	}
}

func TestJudgesOwnCases(t *testing.T) {
	t.Parallel()
	dir := chattest.Shared("cases")
	if dir == "" {
		t.Skip("../shared/cases is absent: it holds other people's data")
	}
	inputs, _ := filepath.Glob(filepath.Join(dir, "*", "*.in"))
	if len(inputs) == 0 {
		t.Fatal("no cases in", dir)
	}
	for _, input := range inputs {
		want, _ := os.ReadFile(strings.TrimSuffix(input, ".in") + ".out")
		stdout, stderr, _ := mazebot(t, nil, "solve", "--judge", input)
		var solved []string
		data, _ := os.ReadFile(input)
		for f := range solver.Scan(string(data)) {
			solved = append(solved, f.Maze.Solve().Verdict)
		}
		if !slices.Equal(strings.Fields(stdout), strings.Fields(string(want))) || !slices.Equal(solved, strings.Fields(stdout)) || stderr != "" {
			t.Errorf("%s: %.40q %s", input, stdout, stderr)
		}
	}
}

func choose[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

func drawMaze(t *rapid.T) *solver.Maze {
	s := choose(t, "spelling", solver.Spellings()...)
	rows, cols := rapid.IntRange(1, 7).Draw(t, "rows"), rapid.IntRange(1, 7).Draw(t, "cols")
	if !hunt.CanGenerate(s, rows, cols) {
		rows, cols = rows+1, cols+1
	}
	return hunt.Generate(s, rows, cols, rapid.Uint64().Draw(t, "seed"))
}

// dress writes rows in a random combination of the forms in which people paste
// them. It returns the bytes, and whether they have a header.
func dress(t *rapid.T, m *solver.Maze, rows []string) (data string, headed bool) {
	separator := choose(t, "separator", "", "", "", " ", "\t", ",", ", ", ";", "\u00a0")
	quote := choose(t, "quote", "", "", "", `"`, "'")
	lower, ellipsis := rapid.Bool().Draw(t, "lower case"), rapid.Bool().Draw(t, "ellipsis")
	var lines []string
	for _, row := range rows {
		if row = strings.Join(strings.Split(row, ""), separator); lower {
			row = strings.ToLower(row)
		}
		if ellipsis {
			row = strings.ReplaceAll(row, "...", "…")
		}
		if quote != "" {
			row = quote + row + quote + ","
		}
		lines = append(lines, row)
	}
	if quote != "" {
		lines = slices.Concat([]string{choose(t, "list", "[", "grid = [")}, lines, []string{"]"})
	}

	// With no header, separated digits two wide cannot be told from one.
	headed = rapid.Bool().Draw(t, "header") || m.Spelling().Exit == 'E' && separator != "" && m.Cols() <= 3 ||
		lower && !strings.ContainsAny(m.String(), ".#0123456789")
	if headed {
		header := strings.Replace(m.Spelling().Header(m.Rows(), m.Cols()), " ", choose(t, "header form", " ", "x", ", ", "\t", " × "), 1)
		lines = slices.Insert(lines, 0, header)
	}
	if m.Spelling().Counted {
		lines = slices.Insert(lines, 0, "1")
	}
	lines = slices.Concat(choose(t, "title", nil, []string{"예제 입력 1"}, []string{"Input:"}), lines)
	if below := choose(t, "below", nil, []string{"예제 출력 1", m.Judge()}, []string{m.Judge()}); len(below) != 1 || m.Spelling().Exit != 'E' || headed || len(below[0]) != m.Cols() {
		lines = append(lines, below...)
	}

	indent, trail := choose(t, "indent", "", "  ", "\t"), choose(t, "trail", "", " ", "\u200b")
	text := indent + strings.Join(lines, trail+choose(t, "gap", "\n", "\n", "\n\n")+indent)
	if rapid.IntRange(0, 5).Draw(t, "full width") == 0 {
		text = width.Widen.String(text)
	}
	if fence := choose(t, "fence", "", "```", "₩₩₩"); fence != "" {
		text = choose(t, "prose", "", "왜 틀리죠?", "why?\n") + fence + choose(t, "tag", "", "\n", "text\n", "cpp\n") + text +
			choose(t, "end", "", fence, "\n"+fence, "\n"+fence+" thanks")
	}
	if rapid.Bool().Draw(t, "quoted") {
		text = "> " + strings.ReplaceAll(text, "\n", "\n> ")
	}
	text = strings.ReplaceAll(text+choose(t, "final newline", "", "\n"), "\n", choose(t, "newline", "\n", "\r\n", "\r"))

	switch choose(t, "encoding", "UTF-8", "BOM", "UTF-16", "CP949") {
	case "BOM":
		text = "\ufeff" + text
	case "UTF-16":
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	case "CP949":
		if encoded, err := korean.EUCKR.NewEncoder().String(text); err == nil {
			text = encoded
		}
	}
	return text, headed
}

func read(t *rapid.T, data string) []solver.Found {
	text, err := paste.Decode(data)
	if t.Logf("the text:\n%s", text); err != nil {
		t.Fatal(err)
	}
	return slices.Collect(bot.Mazes(paste.Blocks(text)))
}

func TestAnyCombinationOfFormsKeepsTheMaze(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		data, _ := dress(t, m, strings.Split(m.String(), "\n"))
		found := read(t, data)
		if len(found) != 1 || found[0].Maze == nil || found[0].Maze.String() != m.String() || found[0].Warnings != nil {
			t.Fatalf("read as %+v", found)
		}
	})
}

func TestASpoiltMazeIsNeverAnswered(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		rows := strings.Split(m.String(), "\n")
		row, col := rapid.IntRange(0, m.Rows()-1).Draw(t, "row"), rapid.IntRange(0, m.Cols()-1).Draw(t, "col")
		damage := choose(t, "damage", "%", "x", "O", "?", "가", "longer", "shorter")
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

		// Without a header, some damage leaves another input that is just as valid:
		// one row of any length, a row fewer, or a short number that is the expected output.
		isNumber := func(row string) bool { return strings.Trim(row, "0123456789") == "" }
		if resized := damage == "longer" || damage == "shorter"; !headed && resized && (m.Rows() == 1 || rows[row] == "" ||
			m.Cols() <= 4 && isNumber(rows[m.Rows()-1])) {
			return
		}
		givesWidth := damage == "x" && isNumber(before+after) && slices.Contains([]string{before, after}, strconv.Itoa(m.Cols()))
		if !headed && (strings.EqualFold(rows[row], "No") || givesWidth) {
			return // a verdict word, or a header such as 3x4
		}
		if m.Cols() == 2 && slices.ContainsFunc(rows, func(row string) bool { return isNumber(row) && strings.Contains(row, "2") }) {
			return // with its cells separated, that row can be a header that fits
		}
		for _, f := range read(t, data) {
			if f.Maze != nil {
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
		for _, f := range read(t, text) {
			if f.Maze != nil {
				got = append(got, f.Maze.String())
			}
		}
		if !spaced && !slices.Equal(got, grids) || slices.ContainsFunc(got, func(grid string) bool { return !slices.Contains(grids, grid) }) {
			t.Fatalf("answered for %q", got)
		}
	})
}

func TestProseGluedToARowNeverDropsItInSilence(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		separator := choose(t, "separator", "", "", " ", ",")
		var rows []string
		for row := range strings.SplitSeq(m.String(), "\n") {
			rows = append(rows, strings.Join(strings.Split(row, ""), separator))
		}
		prose := choose(t, "prose", "이거 왜 틀려요?", "ㅠㅠㅠㅠㅠㅠㅠㅠ", "why is this wrong", "<pre>", " 정답은 이거:", " (맞나요?) ")
		if rapid.Bool().Draw(t, "below") {
			rows[len(rows)-1] += prose
		} else if m.Cols() > 4 || strings.Trim(m.Row(1), ".") != "" { // or it ends the sentence
			rows[0] = prose + rows[0]
		}
		for _, f := range read(t, strings.Join(rows, "\n")) {
			warned := slices.ContainsFunc(f.Warnings, func(w solver.Warning) bool { return w.Doubt == solver.SkippedLine })
			if f.Maze != nil && !warned && f.Maze.Judge() != m.Judge() {
				t.Fatalf("answered for:\n%s", f.Maze)
			}
		}
	})
}

type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestInputOverTheLimitIsNotReadWhole(t *testing.T) {
	t.Parallel()
	var stderr strings.Builder
	stdin := &endless{}
	term := &terminal{stdin: stdin, stdout: io.Discard, stderr: &stderr}
	if status := term.run(t.Context(), []string{"solve"}); status != 2 || stdin.read != maxInputBytes+1 {
		t.Errorf("exit status %d after %d bytes", status, stdin.read)
	}
	wantText(t, stderr.String(), "limit of 67108864 bytes")
}
