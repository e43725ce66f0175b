package render

import (
	"cmp"
	"slices"
	"time"

	"mazebot/internal/catalog"
	"mazebot/internal/judge"
)

// StressReport words the judgement of a stress test, which had the given seed and
// which the given command line repeats.
func StressReport(lang catalog.Language, j *judge.Judgement, seed uint64, repeat string) []Part {
	if j.Verdict == judge.CE {
		return JudgeReport(lang, j)
	}
	if j.Verdict == judge.AC {
		slowest := j.Groups[len(j.Groups)-1].Peak.Time
		return append([]Part{StressPassed(lang, j.Tests, seed, slowest)}, JudgeNotes(lang, j)...)
	}
	parts := slices.Concat([]Part{Line(lang, stressHeading(j))}, failureDetails(lang, j), JudgeNotes(lang, j))
	if j.Verdict == judge.TLE {
		parts = append(parts, Line(lang, catalog.Text("stress.more_time")))
	}
	return append(parts, Line(lang, catalog.StressRepeat{Case: j.Passed + 1, Seed: seed}), Part{Code: repeat})
}

// stressHeading says in what way a program failed a stress test.
func stressHeading(j *judge.Judgement) catalog.StressFailure {
	switch j.Verdict {
	case judge.MLE:
		return catalog.StressFailure{Kind: "memory", Detail: megabytes(j.Limit.Memory)}
	case judge.OLE:
		return catalog.StressFailure{Kind: "output"}
	default:
		return catalog.StressFailure{Kind: cmp.Or(j.Failure.Failure, "wrong"), Detail: Sanitize(j.Failure.Detail)}
	}
}

// StressPassed says that a stress test found no failure.
func StressPassed(lang catalog.Language, cases int, seed uint64, slowest time.Duration) Part {
	return Line(lang, catalog.StressPassed{Cases: cases, Seed: seed, Slowest: slowest.Round(time.Millisecond).String()})
}
