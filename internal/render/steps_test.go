package render

import (
	"strings"
	"testing"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

func TestTheLegendOfStepsNamesOnlyMarksThatAreDrawn(t *testing.T) {
	forEveryProblem(t, func(t *testing.T, lang catalog.Language, _ *solver.Spelling, results []*solver.Result) {
		for _, r := range results {
			view, _ := stepsView(lang, r)
			var drawn strings.Builder
			for _, frame := range view.parts[1:] {
				_, grids, _ := strings.Cut(frame.Code, "\n")
				drawn.WriteString(grids)
			}
			for _, span := range view.parts[0].Spans {
				if span.Style == Literal && !strings.Contains(drawn.String(), span.Text) {
					t.Fatalf("%q names %s, which is in no frame of\n%s", unstyled(view.parts[0]), span.Text, r.Maze)
				}
			}
		}
	})
}

func TestGridsStandSideBySideAsFarAsAPhoneAllows(t *testing.T) {
	grids := []captionedGrid{
		{caption: "열쇠 없음", rows: "a.0\n..1"},
		{caption: "a", rows: "0..\n..1"},
		{caption: "a caption that is long", rows: "...\n..0"},
	}
	want := `
열쇠 없음   a
a.0         0..
..1         ..1
a caption that is long
...
..0`
	if got := "\n" + arrangeGrids(grids); got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}
