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
	if finding := diagnosis.Sanitizer; finding != nil {
		hints = append(hints, sanitizerLine(lang, finding))
	}
	for _, match := range diagnosis.Mistakes {
		mistake := lang.Say(catalog.WouldGive{Mistakes: 1}) + " " + describeMatch(lang, match)
		hints = append(hints, Styled(mistake+". "+describeFix(lang, match)))
	}
	return append(hints, usualCause(lang, j, diagnosis)...)
}

// outputFault says what is wrong with an output, unless it is simply another answer.
func outputFault(lang catalog.Language, diagnosis judge.Diagnosis) []Part {
	if diagnosis.ExtraOutput != "" {
		return []Part{Line(lang, catalog.JudgeExtraOutput{Place: string(diagnosis.ExtraOutput)})}
	}
	if diagnosis.OutputFault == nil {
		return nil
	}
	return []Part{Fault(lang, diagnosis.OutputFault)}
}

// sanitizerLine names the line of code that a sanitizer objects to, and quotes its message.
func sanitizerLine(lang catalog.Language, finding *judge.SanitizerFinding) Part {
	const maxMessageLength = 160
	line := Line(lang, catalog.JudgeSanitizer{Line: finding.Line})
	line.Spans = append(line.Spans, Span{Text: " " + sanitizeUpTo(finding.Message, maxMessageLength), Style: Plain})
	return line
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
