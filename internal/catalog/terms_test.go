package catalog

import (
	"strings"
	"testing"

	"mazebot/solver"
)

func TestAKoreanParticleSuitsItsWord(t *testing.T) {
	for word, want := range map[Word]string{
		"불": "불이", "벌레": "벌레가", "N": "N이", "J": "J가", "@": "@가", "`0`": "`0`이", "`A B`": "`A B`가", "`.`": "`.`이",
	} {
		if got := word.With("이/가"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestNoNameStandsForTwoProblems(t *testing.T) {
	named := map[string]*solver.Problem{}
	for _, s := range solver.Spellings() {
		for _, name := range append(English.Names(s), Korean.Names(s)...) {
			name = strings.ToLower(strings.ReplaceAll(name, " ", ""))
			if other := named[name]; name == "" || other != nil && other != s.Problem {
				t.Errorf("%q is no name for %s alone", name, s.Problem.Name)
			}
			named[name] = s.Problem
		}
	}
}
