package main

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// These tests are about the text around a maze. It must never make the reader drop a
// row without saying so, and when it is plainly no row it must draw no warning.

// drawFragileMaze draws a maze whose answer changes without its first or its last row.
func drawFragileMaze(t *rapid.T) *solver.Maze {
	like := drawMaze(t)
	s := like.Spelling()
	seed := rapid.Uint64().Draw(t, "first seed")
	for try := range uint64(200) {
		m := hunt.Generate(s, like.Rows()+1, like.Cols(), seed+try)
		for _, rest := range [][]string{rowsOf(m)[1:], rowsOf(m)[:m.Rows()-1]} {
			if cut := solver.NewMazeK(s, rest, m.K()); cut != nil && cut.Judge() != m.Judge() {
				return m
			}
		}
	}
	t.Skip("no such maze of this size")
	return nil
}

var anyText = rapid.OneOf(
	rapid.SampledFrom([]string{
		"", "\n", "```", "```\n```", "`", "이거 왜 틀려요?", "ㅠㅠ", "why is this wrong", "oops, one more row", "and", "the end.", "Input:",
		"정답:", "ans: 3", "IMPOSSIBLE", "Yes", "7", "2 3", "3 4", "-1", "---", "# title", "### 예제", "...", "// so", "/*", "*/", "[", "]", "<pre>",
		"(맞나요?)", "x = 1;", `print("a")`, `"`, "'", ",", "||", ">", "N.D", "is it `N.D`?", "1 3\nN.D", "J.\n..", "4179",
	}),
	rapid.StringOfN(rapid.RuneFrom([]rune(" \n\n`'\"[],:-/>|?!xyzQ가")), 0, 12, -1),
	rapid.StringN(0, 6, -1),
)

func TestNoRowIsDroppedInSilence(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := drawFragileMaze(t)
		separator := choose(t, "separator", "", "", "", " ")
		var lines []string
		for _, row := range rowsOf(m) {
			lines = append(lines, strings.Join(strings.Split(row, ""), separator))
		}
		if m.Header() != "" && (m.K() != 0 || rapid.Bool().Draw(t, "header")) {
			lines = slices.Insert(lines, 0, m.Header())
		}

		// The text goes before, after or between the lines: apart, on a line of its own, or glued to one.
		at := rapid.IntRange(0, len(lines)).Draw(t, "place")
		text := anyText.Draw(t, "text")
		spacings := []string{"\n", "\n", "\n\n", " ", "\n```\n"}
		if !strings.ContainsAny(text, m.Spelling().Symbols) {
			spacings = append(spacings, "")
		}
		inserted := choose(t, "before", spacings...) + text + choose(t, "after", spacings...)
		data := strings.Join(lines[:at], "\n") + inserted + strings.Join(lines[at:], "\n")

		found := readPaste(t, data, m.Spelling())
		refused := slices.ContainsFunc(found, func(f solver.Found) bool { return f.Err != nil })
		for _, f := range found {
			if f.Maze == nil || f.Warnings != nil || f.Maze.Judge() == m.Judge() || strings.Contains(text, f.Maze.String()) || refused {
				continue
			}
			// The text may add to the maze, which is then another.
			if f.Maze.Rows()*f.Maze.Cols() < m.Rows()*m.Cols() {
				t.Fatalf("answered for:\n%s", f.Maze)
			}
		}
	})
}

func TestOrdinaryTextDrawsNoWarning(t *testing.T) {
	t.Parallel()
	ordinary := []string{
		"이거 왜 틀렸는지 모르겠어요. 반례 좀 찾아 주세요!", "Why does my BFS give another answer here? Thanks.", "---", "=====", "## Sample input",
		"hmm..", "음..", "any idea?..........", "Test case:", "예제 입력 2", "1000x1000에서 시간 초과가 나요", "TLE on test 3",
		"if (map[x][y] == 'J' && !seen[x][y]) {\n    q.add(new int[]{x, y});\n}",
		"import sys\n################\ndx = [-1, 1, 0, 0]\nif c in ('.', 'J'):\n    print(\"IMPOSSIBLE\")",
		"#include <bits/stdc++.h>\nint d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};",
	}
	rapid.Check(t, func(t *rapid.T) {
		s := choose(t, "spelling", solver.Spellings()...)
		m := hunt.Generate(s, rapid.IntRange(5, 8).Draw(t, "rows"), rapid.IntRange(5, 9).Draw(t, "cols"), rapid.Uint64().Draw(t, "seed"))
		maze := choose(t, "maze", m.String(), strings.TrimSpace(s.Input(m)))
		if m.K() != 0 || grid.FormatOf(s) != nil {
			maze = s.Input(m)
		}
		spacing := choose(t, "spacing", "\n", "\n\n", "\n```\n")
		found := readPaste(t, choose(t, "above", ordinary...)+spacing+maze+spacing+choose(t, "below", ordinary...), s)
		if len(found) != 1 || found[0].Maze == nil || found[0].Maze.String() != m.String() || found[0].Warnings != nil {
			t.Fatalf("read as %+v", found)
		}
	})
}
