package main

import (
	"path/filepath"
	"testing"

	"mazebot/solver"
)

func TestProblemInPath(t *testing.T) {
	for path, id := range map[string]string{
		"4179.py":                     "4179",
		"백준/Gold/4179. 불!/불!.py":      "4179",
		"4179/week3/BOJ_5427_v2.java": "5427",
		"boj/02178.cpp":               "2178",
		"프로그래머스/2/1844. 게임 맵 최단거리/게임.js": "1844",
		"1194.py":                  "1194",
		"CSES/graphs/1194.cpp":     "cses1194",
		"cses-and-boj/boj1194.cpp": "1194",
		"2206/2206_like_14442.py":  "",
		"41790.py":                 "",
		"fire.py":                  "",
	} {
		if got := problemInPath(filepath.Join("/", path)); got != solver.Lookup(id) {
			t.Errorf("%s: %+v, want %q", path, got, id)
		}
	}
}
