package render

import (
	"fmt"

	"mazebot/internal/catalog"
	"mazebot/internal/judge"
	"mazebot/solver/hunt"
)

// JudgeReport words a judgement: the limits, each group of tests, the verdict, and
// all that is known about a failure.
func JudgeReport(lang catalog.Language, j *judge.Judgement) []Part {
	return append(JudgeVerdict(lang, j), JudgeExplanation(lang, j)...)
}

// JudgeVerdict is the start of a [JudgeReport], up to the verdict. It can be shown
// before the failing input has been shrunk.
func JudgeVerdict(lang catalog.Language, j *judge.Judgement) []Part {
	parts := []Part{
		{Spans: []Span{{Sanitize(j.File), Bold}, {" · " + Title(lang, j.Spelling) + " · " + j.Language, Plain}}},
		Line(lang, catalog.JudgeTerms{Time: duration(j.Limit.Time), Memory: megabytes(j.Limit.Memory)}),
	}
	if len(j.Groups) > 0 {
		parts = append(parts, groupTable(lang, j.Groups))
	}
	return append(parts, blankLine, verdictLine(lang, j))
}

// JudgeExplanation is the rest of a [JudgeReport]: the failure or the compiler's message, and the notes.
func JudgeExplanation(lang catalog.Language, j *judge.Judgement) []Part {
	var parts []Part
	switch {
	case j.Failure != nil:
		parts = append(parts, Line(lang, failureHeading(j)))
		parts = append(parts, failureDetails(lang, j)...)
	case j.Compiler != "":
		parts = append(parts, excerpt(lang, j.Compiler))
	}
	if notes := JudgeNotes(lang, j); notes != nil {
		parts = append(parts, blankLine)
		parts = append(parts, notes...)
	}
	return parts
}

// blankLine is an empty line in a terminal.
var blankLine = Part{}

// groupTable has a row for each group of tests: how many passed, the slowest time
// and the peak memory.
func groupTable(lang catalog.Language, groups []judge.Group) Part {
	var rows [][]string
	for _, g := range groups {
		rows = append(rows, []string{
			lang.Label("step_" + string(g.Stage)),
			fmt.Sprintf("%d/%d", g.Passed, g.Tests),
			duration(g.Peak.Time),
			megabytes(g.Peak.Memory),
		})
	}
	return table(rows)
}

// failureHeading introduces the failing input. It adds how the run ended, where the
// verdict alone does not tell.
func failureHeading(j *judge.Judgement) catalog.JudgeSmallest {
	heading := catalog.JudgeSmallest{Stopped: j.Failed.Stopped}
	switch {
	case j.Verdict == judge.TLE && !j.Asleep:
		heading.Took = duration(j.Failed.Time)
	case j.Verdict == judge.MLE && j.Failed.Memory > j.Limit.Memory:
		heading.Took = megabytes(j.Failed.Memory)
	case j.Verdict == judge.RE:
		heading.Status = Sanitize(j.Failure.Detail)
	}
	return heading
}

// verdictLine gives the verdict in words, with the test that decided it.
func verdictLine(lang catalog.Language, j *judge.Judgement) Part {
	return Line(lang, catalog.JudgeVerdict{
		Verdict:     string(j.Verdict),
		Tests:       j.Tests,
		Number:      j.Passed + 1,
		Test:        j.Test,
		Description: describeFailedTest(lang, j),
	})
}

// describeFailedTest says in the reader's language which test failed: its stage and, for a trap, what it tests.
func describeFailedTest(lang catalog.Language, j *judge.Judgement) string {
	if len(j.Groups) == 0 {
		return j.Test
	}
	group := j.Groups[len(j.Groups)-1]
	description := lang.Label("step_" + string(group.Stage))
	traps := hunt.Traps(j.Spelling)
	if group.Stage == hunt.StageTraps && group.Passed < len(traps) {
		description += ": " + lang.Text("trap."+traps[group.Passed].Name)
	}
	return description
}
