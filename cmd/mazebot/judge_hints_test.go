//go:build slow

package main

import (
	"path/filepath"
	"strings"
	"testing"
)

// TestHints judges programs whose faults are easy to explain wrongly. Each must get
// exactly the hints listed, in order.
func TestHints(t *testing.T) {
	programs := map[string]struct {
		verdict string
		hints   []string
	}{
		"159993-visited-kept.py":      {"WA", []string{"the visited table is not reset at the lever"}},
		"169199-fixed-start.cpp":      {"WA", nil},
		"2206-shared-pair.py":         {"WA", nil},
		"2178-debug-line.cpp":         {"WA", []string{"The right answer is there, with other output before it"}},
		"1194-table-too-small.cpp":    {"WA", []string{"line 10: index 32 out of bounds"}},
		"2178-every-path.cpp":         {"TLE", []string{"The time explodes with the size. That is usually a search that tries every route"}},
		"4179-table-each-minute.java": {"TLE", []string{"The time grows faster than the number of cells"}},
		"2206-array-per-cell.js":      {"MLE", []string{"The memory grows no faster than the number of cells"}},
	}
	paths, _ := filepath.Glob(filepath.Join(submissionDir, "hints", "*"))
	if len(paths) != len(programs) {
		t.Fatalf("the programs are %q, of which this test knows %d", paths, len(programs))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			skipIfShortOrRace(t)
			t.Parallel()
			got, want := judgeAsJSON(t, path), programs[filepath.Base(path)]
			if string(got.Verdict) != want.verdict || len(got.Hints) != len(want.hints) {
				t.Fatalf("%s with the hints:\n%s", got.Verdict, strings.Join(got.Hints, "\n"))
			}
			for i, hint := range want.hints {
				wantText(t, got.Hints[i], hint)
			}
		})
	}
}

func TestTheSanitizersNameTheUsersLineUnderALibrarysFrames(t *testing.T) {
	t.Parallel()
	const source = `#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
	int rows, cols;
	scanf("%d %d", &rows, &cols);
	std::vector<int> steps(rows);
	std::fill_n(steps.begin(), cols, 1);
	printf("%d", cols > rows ? 0 : rows + cols - steps[0]);
}`
	j := judgeAsJSON(t, "--lang", "en", "2178", saveSource(t, "g++", "미로 (1).cpp", source))
	wantText(t, strings.Join(j.Hints, "\n"), "line 8: heap-buffer-overflow")
}
