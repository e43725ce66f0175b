package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// plainInC is a right program for 2178, whose tests are small.
const plainInC = `#include <stdio.h>
char grid[102][103];
int rows, cols, tail = 1, queue[10000] = {1001}, steps[10000] = {1};
int main(void) {
	scanf("%d %d", &rows, &cols);
	for (int r = 1; r <= rows; r++) scanf("%s", grid[r] + 1);
	grid[1][1] = 0;
	for (int head = 0; head < tail; head++) {
		if (queue[head] == rows * 1000 + cols) return printf("%d\n", steps[head]) < 0;
		for (int d = 0; d < 4; d++) {
			int next = queue[head] + (int[]){1, -1, 1000, -1000}[d];
			if (grid[next / 1000][next % 1000] != '1') continue;
			grid[next / 1000][next % 1000] = 0;
			queue[tail] = next, steps[tail++] = steps[head] + 1;
		}
	}
}`

// enterFolderWith makes a new current folder that holds these files.
func enterFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, text := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestSplitKindAndPaths(t *testing.T) {
	enterFolderWith(t, map[string]string{"2178/a.c": "", "2206/a.c": "", "week2/a.c": "", "README.md": ""})
	for args, want := range map[string]string{
		"a.py":             "|a.py",
		"fire a.py b.py":   "fire|a.py b.py",
		"벽 부수기 week2":      "벽 부수기|week2",
		"volcano a.py":     "volcano|a.py",
		"2178 a.py":        "2178|a.py",
		"2178/ a.py":       "|2178/ a.py",
		"2178 2206":        "|2178 2206",
		"2178.py 2206.py":  "|2178.py 2206.py",
		"README.md week2/": "|README.md week2/",
	} {
		kindWords, paths := splitKindAndPaths(strings.Fields(args))
		if got := strings.Join(kindWords, " ") + "|" + strings.Join(paths, " "); got != want {
			t.Errorf("%s: %q, want %q", args, got, want)
		}
	}
}

func TestJudgeAGroupsFolder(t *testing.T) {
	if _, err := exec.LookPath("gcc"); err != nil {
		t.Skip(err)
	}
	enterFolderWith(t, map[string]string{
		"week2/a/2178.c":      plainInC,
		"week2/a/notes.md":    "",
		"week2/a/main.c":      "oops",
		"week2/b/미로 탐색.c":     strings.Replace(plainInC, "= {1};", "= {0};", 1),
		"week2/b/2178.rb":     "",
		"week2/c/4179.c":      "oops",
		"week2/c/BOJ_1000.c":  "",
		"week2/.cache/2178.c": "oops",
	})
	judgeArgs := func(args string) (stdout, stderr string, status int) {
		stdout, stderr, status = mazebot(t, nil, strings.Fields("judge "+args)...)
		return filepath.ToSlash(stdout), filepath.ToSlash(stderr), status
	}

	stdout, _, status := judgeArgs("week2 --with pypy3")
	wantText(t, strings.Join(strings.Fields(stdout), " "),
		"week2/a/2178.c BOJ 2178 AC 94/94", "week2/b/미로 탐색.c BOJ 2178 WA 0/94", "week2/c/4179.c BOJ 4179 CE 0/101",
		"week2/a/main.c: its path names no problem", "week2/b/2178.rb: mazebot cannot build", "1000 is not supported", "1 of 3 files accepted")
	if status != 1 || strings.Contains(stdout, ".cache") || strings.Contains(stdout, "notes.md") {
		t.Errorf("exit status %d:\n%s", status, stdout)
	}

	stdout, stderr, _ := judgeArgs("--json 2178 week2/a week2/c week2/a/main.c")
	verdicts := map[string]string{}
	for line := range strings.Lines(stdout) {
		var j judgementJSON
		if err := json.Unmarshal([]byte(line), &j); err != nil {
			t.Fatal(err)
		}
		verdicts[filepath.Base(j.File)] += string(j.Verdict)
	}
	if diff := cmp.Diff(map[string]string{"2178.c": "AC", "main.c": "CE"}, verdicts); diff != "" {
		t.Error(diff)
	}
	wantText(t, stderr, "week2/c/4179.c: it is for BOJ 4179")

	for args, want := range map[string]int{
		"week2/a":                          0,
		"week2/b/2178.rb week2/a/notes.md": 2, // nothing is judged
		"week2/a --with gcc-0":             2, // the compiler is missing
		"week2/a --with mytool":            2,
		"week2/a --out bug.txt":            2,
		"week2/a week3/":                   2,
	} {
		if stdout, stderr, status := judgeArgs(args); status != want {
			t.Errorf("%s: exit status %d:\n%s%s", args, status, stdout, stderr)
		}
	}
}
