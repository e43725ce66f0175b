package respond

import (
	"slices"
	"strings"

	"mazebot/internal/command"
	"mazebot/solver/hunt"
)

// rememberMistakes puts the names of some mistakes in the reply's first button, as many as
// fit, so that a later "how do I fix it?" can be answered. Each match is one mistake or a pair.
func (r *Reply) rememberMistakes(matches [][]hunt.Mistake) {
	if len(r.Buttons) == 0 {
		return
	}
	first := command.Decode(r.Buttons[0].Command)
	var names []string
	for _, mistake := range slices.Concat(matches...) {
		if slices.Contains(names, string(mistake)) {
			continue
		}
		names = append(names, string(mistake))
		first.Mistakes = strings.Join(names, ",")
		encoded := first.Encode()
		if len(encoded) > command.MaxEncodedLength {
			return
		}
		r.Buttons[0].Command = encoded
	}
}

// NamedMistakes returns the mistakes that a reply's first button remembers. It leaves out any
// name that is not one of the problem's, as an old button may have.
func NamedMistakes(firstButton command.Command) []hunt.Mistake {
	if firstButton.Problem == nil || firstButton.Mistakes == "" {
		return nil
	}
	names := strings.Split(firstButton.Mistakes, ",")
	var named []hunt.Mistake
	for _, mistake := range hunt.Mistakes(firstButton.Problem) {
		if slices.Contains(names, string(mistake)) {
			named = append(named, mistake)
		}
	}
	return named
}
