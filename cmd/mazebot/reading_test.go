package main

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"mazebot/adapters/chattest"
	"mazebot/solver"
)

// causes gives what must be said of the pastes that are refused or warned of.
var causes = map[string]string{
	"bad-cut-off":                    "promises 5 rows, but the grid ends after row 4. The paste may have been cut; a file works",
	"bad-cut-off-header-above-fence": "promises 4 rows, but the grid ends after row 3",
	"bad-cut-off-header-after-label": "promises 4 rows, but the grid ends after row 3",
	"bad-huge-header":                "fits this 1×2 grid in neither order",
	"bad-look-alike":                 "O at row 1, column 3 is not a symbol that BOJ 20926 Ice Maze has. Did you mean 0?",
	"bad-no-exit":                    "no exit. Put one D",
	"bad-no-maze":                    "Paste one like this",
	"bad-no-start":                   "no start. Put one J",
	"bad-one-of-two":                 "1. Not answered. There is a J at (1, 1) and another at (2, 3)",
	"bad-other-problem":              "I know these problems",
	"bad-short-row":                  "Row 2 has 3 cells, not 4",
	"bad-surplus-row":                "has 3 rows, not the 2",
	"bad-symbol":                     "x at row 2, column 3",
	"bad-two-digit-cell":             "10 at row 1, column 2 is not one cell",
	"bad-two-starts":                 "J at (1, 1) and another at (2, 3)",
	"bad-typo-in-top-row":            "% at row 1, column 2",
	"doubt-comment-hash-tight":       "'#4 5' fits this 4×6 grid in neither order",
	"doubt-dots-after-question":      "Warning: I read '이거 왜 틀려요?....' as prose",
	"doubt-line-breaks-lost":         "Warning: I read this as a single row",
	"doubt-prose-between-rows":       "###### looks like a row, but a gap before row 4",
	"doubt-row-outside-fence":        "###### looks like a row, but a gap before row 4",
	"doubt-rows-in-inline-code":      "###### looks like a row, but a gap before row 2",
	"doubt-k-on-its-own-line":        "Warning: I ignored K=3",
	"doubt-middle-dots":              "Warning: I read ···· as prose",
	"foreign-longer-title":           "'벽 부수고 이동하기 4' is not a problem that I support",
	"foreign-number":                 "2665 is not a problem that I support",
	"warn-count":                     "says 3, but there is 1 maze",
	"warn-fire-header-swapped":       "rows, then columns, so your program needs '5 6'",
	"warn-ice-header-swapped":        "columns, then rows, so your program needs '5 4'",
	"warn-ice-one-row":               "2 to 500 cells a side",
	"warn-posted-answer":             "2. Warning: the output below this maze says 3",
}

func TestPastes(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile("testdata/pastes/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		file, wantStatus, wantVerdicts, wantStderr := fields[0], fields[1], fields[2], fields[3]
		stdout, stderr, status := mazebot(t, nil, "solve", "--judge", "--lang", "en", filepath.Join("testdata/pastes", file))

		cause := causes[strings.TrimSuffix(file, ".txt")]
		if needsCause := wantStderr != "empty" && wantStderr != "any"; needsCause != (cause != "") {
			t.Errorf("%s: the table of causes disagrees with expected.tsv", file)
		}
		if !strings.Contains(stderr, cause) || cause == "" && stderr != "" {
			t.Errorf("%s: standard error is %q, want %q", file, stderr, cause)
		}
		if wantStderr == "unless right" {
			continue // the paste is ambiguous, so a warning or an error is all that is required
		}
		if wantVerdicts == "-" {
			wantVerdicts = ""
		}
		if !slices.Equal(strings.Fields(stdout), strings.Fields(wantVerdicts)) || strconv.Itoa(status) != wantStatus {
			t.Errorf("%s: exit status %d, output %q", row, status, stdout)
		}
	}
}

// recognisedUnnamed lists the problems in ../shared/family whose samples must be read without --kind.
var recognisedUnnamed = []string{"1194", "1844", "2178", "3055", "14442", "159993", "169199"}

func TestJudgesOwnCases(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{"cases", "family"} {
		dir := chattest.Shared(folder)
		if dir == "" {
			t.Skip("../shared is absent: it holds other people's data")
		}
		inputs, _ := filepath.Glob(filepath.Join(dir, "*", "*.in"))
		if len(inputs) == 0 {
			t.Fatal("no cases in", dir)
		}
		for _, input := range inputs {
			args := []string{"solve", "--judge", input}
			number := strings.TrimLeftFunc(filepath.Base(filepath.Dir(input)), unicode.IsLetter)
			if folder == "family" && !slices.Contains(recognisedUnnamed, number) {
				if solver.Lookup(number) == nil {
					continue // the folder also has samples of problems that mazebot does not support
				}
				args = append(args, "--kind", number)
			}
			want, _ := os.ReadFile(strings.TrimSuffix(input, ".in") + ".out")
			stdout, stderr, _ := mazebot(t, nil, args...)
			if !slices.Equal(strings.Fields(stdout), strings.Fields(string(want))) || stderr != "" {
				t.Errorf("%s: %.40q %s", input, stdout, stderr)
			}
		}
	}
}

// An endlessReader never ends, and counts the bytes that are read from it.
type endlessReader struct{ read int }

func (e *endlessReader) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestInputOverTheLimitIsNotReadWhole(t *testing.T) {
	t.Parallel()
	var stderr strings.Builder
	stdin := &endlessReader{}
	term := &terminal{stdin: stdin, stdout: io.Discard, stderr: &stderr}
	status := term.run(t.Context(), []string{"solve"})
	if status != 2 || stdin.read != maxInputBytes+1 {
		t.Errorf("exit status %d after %d bytes", status, stdin.read)
	}
	wantText(t, stderr.String(), "limit of 67108864 bytes")
}
