package draw

import (
	"bytes"
	"image/png"
	"testing"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

func TestAnUnsolvedPictureNamesNothingOfTheAnswer(t *testing.T) {
	const secret = "from the answer"
	for _, s := range solver.Spellings() {
		m := hunt.Example(s)
		labels := Labels{Title: "Quiz", Say: plainLabels.Say, Roles: map[solver.Role]string{solver.Start: "start", solver.Wall: "wall"}}
		plain, err := Unsolved(m, labels)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := png.Decode(bytes.NewReader(plain)); err != nil {
			t.Errorf("%s: %v", s.ID, err)
		}
		// The legend has an entry for each mark that is drawn, so these would change the picture.
		labels.Route = secret
		labels.Cut = secret
		labels.Stand = secret
		labels.Broken = secret
		labelled, _ := Unsolved(m, labels)
		if !bytes.Equal(plain, labelled) {
			t.Errorf("%s: the picture has a mark of the answer", s.ID)
		}
	}
}
