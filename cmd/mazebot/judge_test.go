package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// On a busy machine, only a shrinking that no clock cuts short repeats exactly.
func init() { shrinkBudget *= 20 }

// fireInC is right. Each macro is a place for a test to put a fault.
const fireInC = `
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifndef HEADER
#define HEADER scanf("%d %d", &rows, &cols)
#endif
#ifndef SYMBOLS
#define SYMBOLS "FJ"
#endif
#ifndef BEFORE
#define BEFORE
#endif
#ifndef EACH
#define EACH
#endif
#ifndef NO
#define NO "IMPOSSIBLE"
#endif
char grid[1000][1001];
int rows, cols, tail, queue[1000000], minute[1000][1000];
int descend(int n) { volatile char frame[999] = {1}; return n ? descend(n - 1) + frame[0] : 0; }
int main(void) {
	HEADER;
	for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
	BEFORE;
	for (int s = 0; s < 2; s++)
		for (int r = 0; r < rows; r++)
			for (int c = 0; c < cols; c++)
				if (grid[r][c] == SYMBOLS[s]) queue[tail++] = r * cols + c;
	for (int head = 0; head < tail; head++) {
		int r = queue[head] / cols, c = queue[head] % cols;
		EACH;
		for (int d = 0; d < 4; d++) {
			int y = r + (d == 0) - (d == 1), x = c + (d == 2) - (d == 3);
			if (y < 0 || x < 0 || y == rows || x == cols) {
				if (grid[r][c] == SYMBOLS[1]) return printf("%d\n", minute[r][c] + 1) < 0;
			} else if (grid[y][x] == '.') {
				grid[y][x] = grid[r][c], minute[y][x] = minute[r][c] + 1, queue[tail++] = y * cols + x;
			}
		}
	}
	puts(NO);
}
`

// saveSource returns the path of a new file. It skips the test if the tool is absent.
func saveSource(t testing.TB, tool, name, text string) string {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(err)
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func saveFire(t testing.TB, macro string) string {
	t.Helper()
	if macro != "" {
		macro = "#define " + strings.ReplaceAll(macro, "\n", "\n#define ")
	}
	return saveSource(t, "gcc", "my maze.c", macro+fireInC)
}

// judgeAsJSON skips the test if the compiler is absent.
func judgeAsJSON(t *testing.T, args ...string) (j judgementJSON) {
	t.Helper()
	stdout, stderr, status := mazebot(t, nil, append([]string{"judge", "--json"}, args...)...)
	if status == 2 && strings.Contains(stderr, "is not installed") {
		t.Skip(stderr)
	}
	if err := json.Unmarshal([]byte(stdout), &j); err != nil || status > 1 || (status == 0) != (j.Verdict == "AC") || j.Hints == nil || j.Notes == nil {
		t.Fatalf("exit status %d, %v:\n%.2000s%s", status, err, stdout, stderr)
	}
	return j
}

func TestJudgeAccepts(t *testing.T) {
	t.Parallel()
	source := saveSource(t, "gcc", "백준/Gold/4179. 불!/불!.c", fireInC)
	j, tests := judgeAsJSON(t, source), len(hunt.Tests(solver.Lookup("fire")))
	if j.Kind != "fire" || j.Language != "C" || j.Verdict != "AC" || j.Tests != tests || j.Passed != tests || j.Input != nil ||
		j.TimeLimitMS != 1000 || j.MemoryLimitKB != 256<<10 || j.MemoryKB < 8<<10 || j.MemoryKB > 16<<10 || len(j.Hints)+len(j.Notes) > 0 {
		t.Errorf("%+v", j)
	}
	stdout, _, _ := mazebot(t, nil, "judge", source)
	wantText(t, stdout, "불!.c · BOJ 4179 불! · C", "샌드박스 없이", "최대 크기", "맞았습니다!!")
}

func TestAKoreanReportDescribesTheFailedTestInKorean(t *testing.T) {
	t.Parallel()
	stdout, _, _ := mazebot(t, nil, "judge", "불", saveFire(t, `NO "impossible"`))
	wantText(t, stdout, "3번(반례 모음: ")
	if strings.Contains(stdout, "trap") {
		t.Error(stdout)
	}
}

func TestJudgeShowsTheCompilersMessage(t *testing.T) {
	t.Parallel()
	source := saveFire(t, "BEFORE undeclared++")
	stdout, _, status := mazebot(t, nil, "judge", "불", source)
	if wantText(t, stdout, "컴파일 에러", "my maze.c:", "undeclared"); status != 1 {
		t.Errorf("exit status %d", status)
	}
	if j := judgeAsJSON(t, "fire", source); j.Verdict != "CE" || j.Passed != 0 || j.Input != nil {
		t.Errorf("%+v", j)
	}
}

func TestJudgeRefuses(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "")
	for name, text := range map[string]string{"a.py": "", "a.go": "", "a.rb": "", "a.java": "", "notes.py": "", "a.h": "", "solve": "", "picture.c": "\x89PNG\r\n\x1a\n"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for args, want := range map[string]string{
		"judge":                               "judge 4179.py",
		"judge a.py":                          "put the KIND before the file",
		"judge 불 a.rb":                        "지원하는 확장자: .c .cpp",
		"judge fire b.py":                     "b.py",
		"judge volcano a.py":                  "unknown kind",
		"judge fire picture.c":                "not text",
		"judge fire a.java":                   "javac is not installed",
		"judge fire a.py --with pypy3":        "pypy3 is not installed",
		"judge 1844 a.go":                     "It can in .cpp .cc .cxx .java .kt .py .js",
		"judge fire a.py --time-limit 0":      "--time-limit",
		"judge fire a.py --memory-limit 0":    "--memory-limit",
		"judge fire a.py --out ./a.py":        "overwrite the source",
		"judge fire a.py --out notes.py":      "overwrite the source file notes.py",
		"stress fire a.py --out a.h":          "overwrite the source",
		"stress fire --out solve -- sh solve": "overwrite the source",
		"stress fire -- ./a.py":               "is a source file",
		"stress fire python3 a.py":            "then --",
		"tests fire":                          "--out",
	} {
		stdout, stderr, status := mazebot(t, nil, strings.Fields(args)...)
		if status != 2 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: exit status %d: %s%s", args, status, stdout, stderr)
		}
	}
}

func TestTheDocsShowARealJudgement(t *testing.T) {
	t.Parallel()
	example, _ := os.ReadFile("../../examples/programs/4179_wrong.py")
	page, _ := os.ReadFile("../../docs/debugging.md")
	stdout, _, _ := mazebot(t, nil, "judge", saveSource(t, "python3", "4179_wrong.py", string(example)))
	if _, verdict, _ := strings.Cut(stdout, "\n\n"); verdict == "" || !strings.Contains(string(page), verdict) {
		t.Errorf("debugging.md lacks:\n%s", stdout)
	}
}

// Each README quotes two pieces of a report, with a line "…" between them.
func TestTheREADMEsQuoteARealJudgement(t *testing.T) {
	t.Parallel()
	example, _ := os.ReadFile("../../examples/programs/4179_wrong.py")
	source := saveSource(t, "python3", "4179_wrong.py", string(example))
	for file, language := range map[string]string{"README.md": "en", "README.ko.md": "ko"} {
		readme, _ := os.ReadFile("../../" + file)
		before, after, _ := strings.Cut(string(readme), "\n…\n")
		firstPiece := before[strings.LastIndex(before, "```")+len("```"):]
		secondPiece, _, _ := strings.Cut(after, "```")
		report, _, _ := mazebot(t, nil, "judge", "--lang", language, source)
		wantText(t, report, firstPiece, secondPiece)
	}
}

func TestTestsAreWrittenWithTheirAnswers(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new")
	stdout, _, _ := mazebot(t, nil, "tests", "5427", "--out", dir)
	inputs, _ := filepath.Glob(filepath.Join(dir, "*.in"))
	if wantText(t, stdout, "Wrote"); len(inputs) != len(hunt.Tests(solver.Lookup("5427"))) {
		t.Errorf("%d inputs", len(inputs))
	}
	for _, input := range inputs {
		want, _, _ := mazebot(t, nil, "solve", "--judge", input)
		if got, _ := os.ReadFile(strings.TrimSuffix(input, ".in") + ".out"); string(got) != want || want == "" {
			t.Fatalf("%s: %q, want %q", input, got, want)
		}
	}
}
