package bot

import (
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/judge"
	"mazebot/solver/hunt"
)

// Hints returns what might have caused a failure, as plain sentences.
func (l Language) Hints(j *Judgement) []string {
	diagnosis := judge.Diagnose(j)
	var hints []string
	for _, match := range diagnosis.Mistakes {
		hint := strings.Join(sentences(l.suspects([][]hunt.Mistake{match})), " ")
		hints = append(hints, strings.Replace(hint, "• ", "", 1))
	}
	return slices.Concat(sentences(l.outputFault(diagnosis)), hints, sentences(l.usualCause(j, diagnosis)))
}

func sentences(parts []Part) (texts []string) {
	for _, part := range parts {
		texts = append(texts, (&Markup{}).Render(part))
	}
	return texts
}

// outputFault says what is wrong with an output, unless it is simply another answer.
func (l Language) outputFault(diagnosis judge.Diagnosis) []Part {
	if diagnosis.OutputFault == nil {
		return nil
	}
	return []Part{l.fault(diagnosis.OutputFault)}
}

// usualCause says what tends to exhaust a limit in the way that this program did.
func (l Language) usualCause(j *Judgement, diagnosis judge.Diagnosis) []Part {
	if diagnosis.Cause == "" {
		return nil
	}
	return []Part{l.line(catalog.JudgeCause{Cause: string(diagnosis.Cause), Faster: j.Faster})}
}

// growth shows what the failing shape took at each size.
func (l Language) growth(j *Judgement) []Part {
	var rows [][]string
	for _, s := range judge.GrowthTable(j) {
		more := ""
		if s.Stopped {
			more = "> "
		}
		size := l.say(catalog.JudgeSize{Rows: s.Rows, Cols: s.Cols})
		rows = append(rows, []string{size, more + duration(s.Time), more + megabytes(s.Memory)})
	}
	if rows == nil {
		return nil
	}
	return []Part{l.line(catalog.Text("judge.growth")), columns(rows)}
}
