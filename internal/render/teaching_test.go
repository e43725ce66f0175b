package render

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// inBothLanguages runs a subtest in each language. The catalog panics at a missing
// entry, which fails that subtest alone.
func inBothLanguages(t *testing.T, name string, test func(*testing.T, catalog.Language)) {
	t.Helper()
	for _, lang := range []catalog.Language{catalog.English, catalog.Korean} {
		t.Run(name+"/"+string(lang), func(t *testing.T) {
			defer func() {
				if missing := recover(); missing != nil {
					t.Errorf("the catalog lacks an entry: %v", missing)
				}
			}()
			test(t, lang)
		})
	}
}

// sourceCode matches an index, a brace, an operator or a call, but not a cost such as O(V).
var sourceCode = regexp.MustCompile(`\w\[|[{}]|[=!+|]=|<<|&&|[a-z]\(\w*\)|<no value>`)

func TestEveryProblemHasItsHints(t *testing.T) {
	const maxLength = 1200 // well within a Discord message
	for _, s := range solver.Spellings() {
		for i, key := range hintKeys {
			inBothLanguages(t, s.Problem.Name+"/"+s.ID+"/"+key, func(t *testing.T, lang catalog.Language) {
				text := PlainText(Hint(lang, s, i+1)[1:]...)
				if length := utf8.RuneCountInString(text); length == 0 || length > maxLength {
					t.Errorf("the hint has %d characters", length)
				}
				if code := sourceCode.FindString(text); code != "" {
					t.Errorf("the hint holds code: %q", code)
				}
				if catalog.ContainsHangul(text) != (lang == catalog.Korean) {
					t.Errorf("the hint is in the wrong language: %s", text)
				}
				if key == "hint_steps" && !strings.Contains(text, "O(") {
					t.Error("the steps do not say what they cost")
				}
			})
		}
	}
}

func TestEveryMistakeHasItsFix(t *testing.T) {
	const maxLength = 140
	tested := map[hunt.Mistake]bool{}
	for _, s := range solver.Spellings() {
		for _, mistake := range hunt.Mistakes(s) {
			if tested[mistake] {
				continue
			}
			tested[mistake] = true
			inBothLanguages(t, string(mistake), func(t *testing.T, lang catalog.Language) {
				fix := lang.Text("fix." + string(mistake))
				isOneSentence := strings.HasSuffix(fix, ".") && !strings.Contains(fix, ". ")
				if !isOneSentence || utf8.RuneCountInString(fix) > maxLength {
					t.Errorf("the fix is not one short sentence: %s", fix)
				}
			})
		}
	}
}

func TestALongListOfMistakesKeepsEachFixAndCountsTheRest(t *testing.T) {
	var matches [][]hunt.Mistake
	for _, mistake := range hunt.Mistakes(solver.Lookup("fire")) {
		matches = append(matches, []hunt.Mistake{mistake})
	}
	text := PlainText(Mistakes(catalog.English, matches)...)
	listed := strings.Count(text, "Fix: ")
	rest := catalog.English.Say(catalog.OtherMistakes{Unlisted: len(matches) - listed})
	if listed < 4 || !strings.HasSuffix(text, rest) || len(text) > 1000 {
		t.Errorf("%d mistakes gave:\n%s", len(matches), text)
	}
}
