package read

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/solver/internal/problems"
)

func init() {
	_ = flag.Set("rapid.seed", "1") // the command line can still override these
	_ = flag.Set("rapid.checks", "1000")
}

// The reader of symbols knows only the released spellings. So whatever problems are
// added, an unnamed input must give the mazes that it alone finds.
func TestFormatsChangeNoAnswerToAnUnnamedInput(t *testing.T) {
	answers := func(found []Found) (all []string) {
		for _, f := range found {
			if f.Maze != nil {
				all = append(all, f.Maze.Spelling().ID+" "+f.Maze.Output())
			}
		}
		return all
	}
	rapid.Check(t, func(t *rapid.T) {
		var text string
		for range rapid.IntRange(1, 2).Draw(t, "inputs") {
			s := rapid.SampledFrom(problems.Spellings()).Draw(t, "spelling")
			k := problems.KitOf(s)
			side := rapid.IntRange(5, 8).Draw(t, "side")
			input := s.Input(k.Draw(s, side, side, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), k.Random))
			switch rapid.IntRange(0, 2).Draw(t, "style") {
			case 0:
				_, input, _ = strings.Cut(input, "\n")
			case 1:
				input = strings.ReplaceAll(input, "0\n", "1\n")
			}
			text += input + rapid.SampledFrom([]string{"", "\n", "why?\n"}).Draw(t, "between")
		}
		if len(namesIn(text, aboveFirstGrid).ours) > 0 {
			t.Skip("a row is a problem's number")
		}
		got, want := answers(slices.Collect(Mazes(text, nil))), answers(slices.Collect(bySymbols(text, nil)))
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q for:\n%s", got, want, text)
		}
	})
}
