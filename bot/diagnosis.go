package bot

import (
	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// fault says why a judge would reject an output.
func (l Language) fault(f *solver.Fault) Part {
	return l.line(catalog.Fault{Kind: string(f.Kind), Got: inert(f.Got), Want: f.Want, Step: f.Step, At: place(f.At)})
}

// diagnosis offers the known mistakes that would give these outputs.
func (l Language) diagnosis(mazes []*solver.Maze, outputs []string) []Part {
	switch matches, tried := hunt.Diagnose(mazes, outputs); {
	case !tried:
		return []Part{l.line(catalog.Text("check.not_tried"))}
	case matches == nil:
		return []Part{l.line(catalog.Text("check.no_match"))}
	default:
		return l.suspects(matches)
	}
}

func (l Language) suspects(matches [][]hunt.Mistake) []Part {
	listed := 6 / len(matches[0]) // pairs take twice the room
	parts := []Part{l.line(catalog.WouldGive{Mistakes: len(matches)})}
	for _, match := range matches[:min(len(matches), listed)] {
		text := l.word("mistake." + string(match[0]))
		if len(match) == 2 {
			text = l.say(catalog.BothMistakes{First: text, Second: l.word("mistake." + string(match[1]))})
		}
		parts = append(parts, bullet(text))
	}
	if len(matches) > listed {
		parts = append(parts, bullet(l.say(catalog.OtherMistakes{Unlisted: len(matches) - listed})))
	}
	return parts
}

func bullet(text string) Part { return styled("• " + text) }
