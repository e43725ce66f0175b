package program

import "testing"

func TestKotlinFunction(t *testing.T) {
	for source, want := range map[string]string{
		"class Solution { fun solution() = 1 }":                           "Solution().solution",
		"// package old\npackage study.백준\nclass Solution { val a = 1; }": "study.백준.Solution().solution",
		"package p;\nobject Solution {}":                                  "p.Solution.solution",
		"/* class Solution */ class Solutions\nfun solution() = 1":        "solution",
	} {
		if got := kotlinFunction(source); got != want {
			t.Errorf("%q: %s, want %s", source, got, want)
		}
	}
}
