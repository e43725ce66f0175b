package render

import (
	"mazebot/internal/catalog"
	"mazebot/solver"
)

// hintKeys are the keys of a problem's hints in its table of the catalog, from the
// one that tells least to the one that tells most.
var hintKeys = [...]string{"hint_notice", "hint_technique", "hint_steps"}

// HintCount is the number of hints that every problem has.
const HintCount = len(hintKeys)

// Hint returns one of a problem's hints under its heading. The step is from 1 to [HintCount].
func Hint(lang catalog.Language, s *solver.Spelling, step int) []Part {
	key := hintKeys[step-1]
	heading := catalog.HintHeading{
		Step:    step,
		Steps:   HintCount,
		Topic:   lang.Text("hint_topic." + key),
		Problem: Title(lang, s),
	}
	return []Part{Line(lang, heading), Styled(lang.Terms(s).Text(key))}
}
