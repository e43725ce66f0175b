package render

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"

	"mazebot/internal/catalog"
	"mazebot/internal/draw"
	"mazebot/internal/frames"
	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// forEveryProblem runs a test for each spelling and language, on results of every outcome.
// The catalog panics at a missing word, which fails that test alone.
func forEveryProblem(t *testing.T, test func(*testing.T, catalog.Language, *solver.Spelling, []*solver.Result)) {
	for _, s := range solver.Spellings() {
		var results []*solver.Result
		for _, trap := range hunt.Traps(s) {
			results = append(results, trap.Maze.Solve())
		}
		for seed := range uint64(30) {
			results = append(results, hunt.Generate(s, 0, 0, seed).Solve())
		}
		for _, l := range []catalog.Language{catalog.English, catalog.Korean} {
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
	forEveryProblem(t, func(t *testing.T, l catalog.Language, s *solver.Spelling, results []*solver.Result) {
		parts := append(Rules(l, s), Styled(l.Text("unit."+grid.DetailsOf(s).Unit)))
		for _, promise := range grid.DetailsOf(s).Promises {
			parts = append(parts, Styled(l.Terms(s).Text(promise.Key)))
		}
		for _, r := range results {
			for _, view := range []View{OverlayView, StepsView, TimesView} {
				parts = append(parts, Explain(l, solver.Found{Maze: r.Maze}, view, 0)...)
			}
		}
		for _, part := range parts {
			if line := unstyled(part); gap.MatchString(line) {
				t.Errorf("there is a gap in %q", line)
			}
		}
		for _, trap := range hunt.Traps(s) {
			l.Text("trap." + trap.Name)
		}
		for _, mistake := range hunt.Mistakes(s) {
			l.Text("mistake." + string(mistake))
		}
	})
}

// factLabels returns a picture's captions, and the entries of its legend that depend on the result.
func factLabels(r *solver.Result, labels draw.Labels) (texts []string) {
	for _, panel := range slices.Concat(grid.AnswerPanels(r), grid.SearchPanels(r)) {
		if panel.Caption != nil {
			texts = append(texts, labels.Say(*panel.Caption))
		}
	}
	var keys []string
	for _, highlight := range grid.TraceOf(r).Highlights {
		keys = append(keys, highlight.Key)
	}
	if grid.TraceOf(r).Regions != nil {
		keys = append(keys, "legend_region", "legend_unvisited", "legend_size")
	}
	for _, key := range keys {
		texts = append(texts, labels.Say(grid.Fact{Key: key}))
	}
	return texts
}

func TestTheFontHasWhatPicturesSay(t *testing.T) {
	file, _ := os.ReadFile("../draw/font/labels.otf")
	font, err := sfnt.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	forEveryProblem(t, func(t *testing.T, l catalog.Language, _ *solver.Spelling, results []*solver.Result) {
		for _, r := range results {
			labels := pictureLabels(l, r)
			tables, _ := frames.Tables(r)
			texts := slices.Concat(factLabels(r, labels), tableCaptions(l, r, tables), []string{
				labels.Title, labels.Subtitle, labels.Route, labels.Cut, labels.Stand, labels.Broken, labels.Runner, labels.Shade,
				labels.Visited, labels.Frontier, labels.Tracing, labels.Round(1), labels.Round(2),
			})
			for _, noun := range labels.Roles {
				texts = append(texts, noun)
			}
			for _, char := range strings.Join(texts, "") {
				if glyph, _ := font.GlyphIndex(nil, char); glyph == 0 {
					t.Fatalf("the font lacks %c: run internal/draw/font/subset", char)
				}
			}
			if alt := altText(l, "moving", r); utf8.RuneCountInString(alt) > 1000 || !strings.Contains(alt, r.Verdict) {
				t.Errorf("the alt text is %q", alt)
			}
		}
	})
}

func TestPicturesCallAProblemAsRepliesDo(t *testing.T) {
	forEveryProblem(t, func(t *testing.T, l catalog.Language, s *solver.Spelling, results []*solver.Result) {
		r := results[0]
		labels := pictureLabels(l, r)
		if got, want := labels.Title+" · "+labels.Subtitle, unstyled(Headline(l, r.Verdict, r.Maze)); got != want {
			t.Errorf("the picture is headed %q, and the reply %q", got, want)
		}
		saysOneMore := strings.Contains(labels.Runner, "one more") || strings.Contains(labels.Runner, "1을 더")
		if saysOneMore != (s.Problem.Counts == solver.CountsCells) {
			t.Errorf("the legend calls the numbers %q", labels.Runner)
		}
	})
}
