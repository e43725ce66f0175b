package command

import (
	"math"
	"testing"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// These strings are in the buttons of old messages, so none of them may change.
func TestEncodedCommandsKeepTheirMeaning(t *testing.T) {
	fire := solver.Lookup("4179")
	for encoded, c := range map[string]Command{
		"steps":                         {Verb: Steps},
		" k=4179":                       {Problem: fire},
		"traps k=4179 c=c":              {Verb: Traps, Problem: fire, Choice: ChoiceForCommand},
		"check k=4179 c=m a=YES,3,RRD":  {Verb: Check, Problem: fire, Choice: ChoiceForMaze, Answer: "YES 3 RRD"},
		"times k=4179 s=0":              {Verb: Times, Problem: fire, HasSeed: true},
		"answer k=4179 g=5x7 s=10 q=ko": {Verb: AnswerQuiz, Problem: fire, Size: "5x7", Seed: 36, HasSeed: true, QuizLanguage: catalog.Korean},
	} {
		if got := c.Encode(); got != encoded {
			t.Errorf("%+v is encoded as %q, want %q", c, got, encoded)
		}
		if got := Decode(encoded); got != c {
			t.Errorf("Decode(%q) = %+v, want %+v", encoded, got, c)
		}
	}
	if got := Decode("check -1"); got != (Command{Verb: Check, Answer: "-1"}) {
		t.Errorf("a box of the first release is decoded as %+v", got)
	}
}

func TestTheLongestRecipeFitsAButton(t *testing.T) {
	for _, verb := range Verbs() {
		for _, s := range solver.Spellings() {
			recipe := Recipe{Problem: s, Size: "1000x1000", Seed: math.MaxUint64, QuizLanguage: catalog.Korean}
			if encoded := recipe.Command(verb).Encode(); len(encoded) > MaxEncodedLength {
				t.Errorf("%q has %d bytes", encoded, len(encoded))
			}
		}
	}
}
