package render

import (
	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// Fault returns the line that says why a judge would reject an output.
func Fault(lang catalog.Language, fault *solver.Fault) Part {
	return Line(lang, catalog.Fault{
		Kind: string(fault.Kind),
		Got:  Sanitize(fault.Got),
		Want: fault.Want,
		Step: fault.Step,
		At:   position(fault.At),
	})
}

// Mistakes lists the known mistakes that would explain a wrong output. There must
// be at least one match, and each is either one mistake or a pair of them.
func Mistakes(lang catalog.Language, matches [][]hunt.Mistake) []Part {
	const maxMistakes = 6
	listed := min(len(matches), maxMistakes/len(matches[0]))
	parts := []Part{Line(lang, catalog.WouldGive{Mistakes: len(matches)})}
	for _, match := range matches[:listed] {
		parts = append(parts, Bullet(describeMatch(lang, match)))
	}
	if listed < len(matches) {
		parts = append(parts, Bullet(lang.Say(catalog.OtherMistakes{Unlisted: len(matches) - listed})))
	}
	return parts
}

// describeMatch words one mistake, or a pair that are made together.
func describeMatch(lang catalog.Language, match []hunt.Mistake) string {
	first := lang.Text("mistake." + string(match[0]))
	if len(match) == 1 {
		return first
	}
	return lang.Say(catalog.BothMistakes{First: first, Second: lang.Text("mistake." + string(match[1]))})
}
