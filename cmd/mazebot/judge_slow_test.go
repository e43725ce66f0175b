//go:build slow

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestJudgeExplainsEachVerdict(t *testing.T) {
	t.Parallel()
	const hoard = "static volatile char a[1 << 28]; for (long i = 0; i < SIZE && i < 1 << 28; i += 4096) a[i] = 1"
	for name, test := range map[string]struct {
		macro    string
		flags    string
		maxInput int // bytes
		want     []string
	}{
		"misspelt":         {`NO "impossible"`, "", 20, []string{"(WA) on test 3", "IMPOSSIBLE, not impossible"}},
		"inert":            {`NO "\033[2J"`, "", 20, []string{"(WA)", "[U+001B][2J"}},
		"crash when large": {`BEFORE if (cols > 300) abort()`, "", 320, []string{"(RE)", "largest-wide", "\n1 301\n"}},
		"endless loop":     {`BEFORE while (rows == 8 && clock() < 9 * CLOCKS_PER_SEC)`, "--time-limit 200ms", 40, []string{"(TLE)", "was stopped", "a loop that never ends"}},
		"quadratic": {`EACH for (volatile int i = 0; i < rows * cols / 4; i++)`, "--time-limit 1s", 1.1e6,
			[]string{"(TLE)", "125 × 125", "The time grows faster than the number of cells"}},
		"exponential":       {"SIZE 1L << (rows < 60 ? rows * 4 / 7 : 0)\nBEFORE " + hoard, "--memory-limit 64", 3e3, []string{"(MLE)", "open-50", "The memory explodes"}},
		"heavy cells":       {"SIZE 150L * rows * cols\nBEFORE " + hoard, "--memory-limit 64", 6e5, []string{"(MLE)", "500 × 500", "no faster than the number of cells"}},
		"fixed array":       {"SIZE 1e9\nBEFORE " + hoard, "--memory-limit 32", 20, []string{"(MLE) on test 1", "an array of a fixed size"}},
		"endless recursion": {`BEFORE if (rows == 6) descend(300000)`, "--memory-limit 32", 40, []string{"(MLE)", "recursion that never ends"}},
		"chatty":            {`EACH for (int i = 0; i < 1e5 && rows > 3; i++) puts("debug")`, "", 20, []string{"(OLE)", "debugging output"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			out := filepath.Join(t.TempDir(), "input")
			stdout, stderr, status := mazebot(t, nil, append([]string{"judge", "fire", saveFire(t, test.macro), "--out", out}, strings.Fields(test.flags)...)...)
			wantText(t, stdout, test.want...)
			if input, _ := os.ReadFile(out); status != 1 || stderr != "" || len(input) == 0 || len(input) > test.maxInput || strings.Contains(stdout, "\x1b") || strings.Contains(stdout, "This is close") {
				t.Errorf("exit status %d, %d bytes of input:\n%s%s", status, len(input), stdout, stderr)
			}
		})
	}
}

func TestJudgeGivesNoHintForASetupFault(t *testing.T) {
	t.Parallel()
	const for5427 = `HEADER scanf("%*d %d %d", &cols, &rows)` + "\n" + `SYMBOLS "*@"`
	for name, test := range map[string]struct{ macro, want string }{
		"input.txt":          {`HEADER freopen("input.txt", "r", stdin)`, "never read its standard input"},
		"one output":         {`BEFORE return !puts(NO)`, "same output on every trap"},
		"one crash":          {`BEFORE abort()`, "crashes in the same way on every trap"},
		"for 5427":           {for5427, "written for BOJ 5427 Fire"},
		"for 5427, with bug": {for5427 + "\nBEFORE if (rows == 6) abort()", "written for BOJ 5427 Fire"},
		"flaky":              {`BEFORE if (rows == 6 && !fopen("seen", "r")) return !fopen("seen", "w")`, "flaky"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := saveFire(t, test.macro)
			j := judgeAsJSON(t, "4179", source)
			if wantText(t, strings.Join(j.Notes, "\n"), test.want); len(j.Hints) > 0 || j.Verdict == "AC" {
				t.Errorf("%+v", j)
			}
			stdout, _, _ := mazebot(t, nil, "stress", "fire", source, "--seed", "1")
			if wantText(t, stdout, test.want, "mazebot stress fire "); strings.Contains(stdout, "•") {
				t.Error(stdout)
			}
		})
	}
}

func TestJudgeTellsAFunctionFromAProgram(t *testing.T) {
	t.Parallel()
	function, err := os.ReadFile("../../examples/programs/1844.py")
	if err != nil {
		t.Fatal(err)
	}
	j := judgeAsJSON(t, "2178", saveSource(t, "python3", "a.py", string(function)))
	wantText(t, strings.Join(j.Notes, "\n"), "written for Programmers 1844 Shortest Path on a Game Map")
	j = judgeAsJSON(t, "lever", saveSource(t, "python3", "a.py", "print(input())"))
	if wantText(t, strings.Join(j.Notes, "\n"), "no function named solution"); j.Verdict != "CE" {
		t.Errorf("%+v", j)
	}
}

func TestJudgeOwnsUpToWhatItCannotKnow(t *testing.T) {
	t.Parallel()
	j := judgeAsJSON(t, "fire", saveFire(t, "BEFORE while (rows == 50 && clock() < CLOCKS_PER_SEC * 0.75)"))
	if wantText(t, strings.Join(j.Notes, "\n"), "This is close"); j.Verdict != "AC" || j.CPUMS < 700 {
		t.Errorf("%+v", j)
	}
	j = judgeAsJSON(t, "ghost", saveSource(t, "python3", "a.py", "print(input())"))
	wantText(t, strings.Join(j.Notes, "\n"), "2 s and 1024 MB are assumed", "allowance for Python is Baekjoon's")
}
