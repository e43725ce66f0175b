package render

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/judge"
)

// JudgeNotes returns a line for each fault in a program's set-up, and for each reason
// why the real judge might have decided otherwise.
func JudgeNotes(lang catalog.Language, j *judge.Judgement) []Part {
	var lines []Part
	for _, note := range slices.Concat(setupNotes(lang, j), caveatNotes(j)) {
		lines = append(lines, Line(lang, note))
	}
	return lines
}

func setupNotes(lang catalog.Language, j *judge.Judgement) []catalog.Message {
	if sibling := j.Setup.Sibling; sibling != nil {
		return []catalog.Message{catalog.JudgeSibling{Title: Title(lang, sibling), Asked: Title(lang, j.Spelling), Kind: sibling.ID}}
	}
	if j.Setup.NoFunction {
		return []catalog.Message{catalog.Text("judge.no_function")}
	}
	var notes []catalog.Message
	if j.Setup.Same {
		notes = append(notes, catalog.JudgeSame{Crash: j.Verdict == judge.RE})
	}
	if j.Setup.Unread {
		notes = append(notes, catalog.Text("judge.unread"))
	}
	if j.Flaky {
		notes = append(notes, catalog.Text("judge.flaky"))
	}
	return notes
}

func caveatNotes(j *judge.Judgement) []catalog.Message {
	caveats := judge.CaveatsOf(j)
	peak := j.Peak()
	var notes []catalog.Message
	if caveats.TimeClose {
		notes = append(notes, catalog.JudgeClose{Took: duration(peak.Time), Limit: duration(j.Limit.Time)})
	}
	if caveats.MemoryClose {
		notes = append(notes, catalog.JudgeClose{Took: megabytes(peak.Memory), Limit: megabytes(j.Limit.Memory)})
	}
	if caveats.MemoryUnmeasured {
		notes = append(notes, catalog.Text("judge.unmeasured"))
	}
	if caveats.ClassNotMain {
		notes = append(notes, catalog.JudgeClass{Class: Sanitize(j.Class)})
	}
	if caveats.LimitsAssumed {
		limits := j.Spelling.Limits
		notes = append(notes, catalog.JudgeAssumed{Judge: j.Spelling.Judge, Time: duration(limits.Time), Megabytes: limits.MemoryMB})
	}
	if caveats.AllowanceBorrowed {
		notes = append(notes, catalog.JudgeAllowance{Judge: j.Spelling.Judge, Language: j.Language})
	}
	return notes
}
