package judge

import (
	"slices"
	"strings"

	"mazebot/solver"
)

// ExtraOutput says where a program prints something besides its right answer. Its value is
// the key of its sentence in the catalog. Output only after the answer is a [solver.SurplusOutput].
type ExtraOutput string

// The places of extra output.
const (
	ExtraBefore ExtraOutput = "before"
	ExtraAround ExtraOutput = "around"
)

// findExtraOutput returns "" unless the right answer is in the same place in every wrong
// output that was seen. In only some of them, it could be there by chance.
func findExtraOutput(j *Judgement) ExtraOutput {
	if j.Verdict != WA || len(j.Failure.Mazes) != 1 {
		return ""
	}
	observations := append(trapObservations(j), observation{maze: j.Failure.Mazes[0], output: j.Failure.Stdout})
	always := func(holds func(observation) bool) bool {
		return !slices.ContainsFunc(observations, func(o observation) bool { return !holds(o) })
	}
	switch {
	case always(startsWithAnswer):
		return ""
	case always(endsWithAnswer):
		return ExtraBefore
	case always(hasAnswerOnItsOwnLine):
		return ExtraAround
	default:
		return ""
	}
}

func startsWithAnswer(o observation) bool {
	fault := solver.Check(o.output, o.maze)
	return fault == nil || fault.Kind == solver.SurplusOutput
}

func endsWithAnswer(o observation) bool {
	tokens := strings.Fields(o.output)
	extra := len(tokens) - len(strings.Fields(o.maze.Output()))
	return extra >= 0 && solver.Check(strings.Join(tokens[extra:], " "), o.maze) == nil
}

// hasAnswerOnItsOwnLine reports whether the answer starts at the first line that equals the answer's own first line.
func hasAnswerOnItsOwnLine(o observation) bool {
	firstLine, _, _ := strings.Cut(o.maze.Output(), "\n")
	offset := 0
	for line := range strings.Lines(o.output) {
		if strings.TrimSpace(line) == firstLine {
			return startsWithAnswer(observation{maze: o.maze, output: o.output[offset:]})
		}
		offset += len(line)
	}
	return false
}
