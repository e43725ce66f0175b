package render

import (
	"mazebot/internal/catalog"
	"mazebot/internal/judge"
)

// JudgeHints returns what may have caused a program's failure, as lines that each
// make sense alone.
func JudgeHints(lang catalog.Language, j *judge.Judgement) []Part {
	diagnosis := judge.Diagnose(j)
	hints := outputFault(lang, diagnosis)
	for _, match := range diagnosis.Mistakes {
		mistake := lang.Say(catalog.WouldGive{Mistakes: 1}) + " " + describeMatch(lang, match)
		hints = append(hints, Styled(mistake+". "+describeFix(lang, match)))
	}
	return append(hints, usualCause(lang, j, diagnosis)...)
}

// outputFault says what is wrong with an output, unless it is simply another answer.
func outputFault(lang catalog.Language, diagnosis judge.Diagnosis) []Part {
	if diagnosis.OutputFault == nil {
		return nil
	}
	return []Part{Fault(lang, diagnosis.OutputFault)}
}

// usualCause says what tends to exhaust a limit in the way that this program did.
func usualCause(lang catalog.Language, j *judge.Judgement, diagnosis judge.Diagnosis) []Part {
	if diagnosis.Cause == "" {
		return nil
	}
	return []Part{Line(lang, catalog.JudgeCause{Cause: string(diagnosis.Cause), Faster: j.Faster})}
}

// growthTable shows the time and memory that the failing input's shape took at each size.
func growthTable(lang catalog.Language, j *judge.Judgement) []Part {
	var rows [][]string
	for _, sample := range judge.GrowthTable(j) {
		atLeast := ""
		if sample.Stopped {
			atLeast = "> "
		}
		size := lang.Say(catalog.JudgeSize{Rows: sample.Rows, Cols: sample.Cols})
		rows = append(rows, []string{size, atLeast + duration(sample.Time), atLeast + megabytes(sample.Memory)})
	}
	if rows == nil {
		return nil
	}
	return []Part{Line(lang, catalog.Text("judge.growth")), table(rows)}
}
