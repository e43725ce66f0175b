package bot

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"

	"mazebot/internal/frames"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// forEveryProblem runs a test for each spelling and language, on results of every outcome.
// The catalog panics at a missing word, which fails that test alone.
func forEveryProblem(t *testing.T, test func(*testing.T, Language, *solver.Spelling, []*solver.Result)) {
	for _, s := range solver.Spellings() {
		var results []*solver.Result
		for _, trap := range hunt.Traps(s) {
			results = append(results, trap.Maze.Solve())
		}
		for seed := range uint64(30) {
			results = append(results, hunt.Generate(s, 0, 0, seed).Solve())
		}
		for _, l := range []Language{English, Korean} {
			t.Run(s.ID+"/"+string(l), func(t *testing.T) {
				defer func() {
					if missing := recover(); missing != nil {
						t.Error(missing)
					}
				}()
				test(t, l, s, results)
			})
		}
	}
}

// gap is what a sentence has where a value was empty, or stood for "never".
var gap = regexp.MustCompile(`<no value>|  | [,:]|\(0, 0\)|(needs|in|minute) -1|-1[분초턴]|\x00`)

func TestEveryProblemHasItsWords(t *testing.T) {
	forEveryProblem(t, func(t *testing.T, l Language, s *solver.Spelling, results []*solver.Result) {
		w := newWriter(l, Limits{})
		w.rules(s)
		w.problems()
		for _, r := range results {
			for _, view := range []string{"", "steps", "times"} {
				w.add(l.Explain(solver.Found{Maze: r.Maze}, view, 0)...)
			}
		}
		for _, part := range w.reply.Parts {
			if line := unstyled(part); gap.MatchString(line) {
				t.Errorf("there is a gap in %q", line)
			}
		}
		for _, trap := range hunt.Traps(s) {
			l.word("trap." + trap.Name)
		}
		for _, mistake := range hunt.Mistakes(s) {
			l.word("mistake." + string(mistake))
		}
	})
}

func TestTheFontHasWhatPicturesSay(t *testing.T) {
	file, _ := os.ReadFile("internal/draw/font/labels.otf")
	font, err := sfnt.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	forEveryProblem(t, func(t *testing.T, l Language, _ *solver.Spelling, results []*solver.Result) {
		for _, r := range results {
			labels := l.labels(r)
			tables, _ := frames.Tables(r)
			texts := slices.Concat(labels.Legs, l.tableCaptions(r, tables, &labels), []string{
				labels.Title, labels.Route, labels.Cut, labels.Stand, labels.Broken, labels.Runner, labels.Shade,
				labels.Visited, labels.Frontier, labels.Tracing, labels.Round(2),
			})
			for _, noun := range labels.Roles {
				texts = append(texts, noun)
			}
			for _, char := range strings.Join(texts, "") {
				if glyph, _ := font.GlyphIndex(nil, char); glyph == 0 {
					t.Fatalf("the font lacks %c: run internal/draw/font/subset", char)
				}
			}
			if alt := l.alt("moving", r); utf8.RuneCountInString(alt) > 1000 || !strings.Contains(alt, r.Verdict) {
				t.Errorf("the alt text is %q", alt)
			}
		}
	})
}
