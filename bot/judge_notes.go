package bot

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// Notes returns a judgement's set-up faults and warnings, as plain sentences.
func (l Language) Notes(j *Judgement) []string { return sentences(l.notes(j)) }

func (l Language) notes(j *Judgement) (notes []Part) {
	for _, note := range slices.Concat(l.setupNotes(j), j.warnings()) {
		notes = append(notes, l.line(note))
	}
	return notes
}

func (l Language) setupNotes(j *Judgement) (notes []catalog.Message) {
	switch s := j.Setup; {
	case s.Sibling != nil:
		return []catalog.Message{catalog.JudgeSibling{Title: l.title(s.Sibling), Asked: l.title(j.Spelling), Kind: s.Sibling.ID}}
	case s.NoFunction:
		return []catalog.Message{catalog.Text("judge.no_function")}
	case s.Same:
		notes = append(notes, catalog.JudgeSame{Crash: j.Verdict == RE})
	}
	if j.Setup.Unread {
		notes = append(notes, catalog.Text("judge.unread"))
	}
	if j.Flaky {
		notes = append(notes, catalog.Text("judge.flaky"))
	}
	return notes
}

// warnings say why the real judge might have decided otherwise.
func (j *Judgement) warnings() (notes []catalog.Message) {
	if j.File == "" || j.Verdict == CE {
		return nil
	}
	peak := j.Peak()
	if j.near(float64(peak.Time)/float64(j.Limit.Time), 1.5, TLE) {
		notes = append(notes, catalog.JudgeClose{Took: duration(peak.Time), Limit: duration(j.Limit.Time)})
	}
	if j.near(float64(peak.Memory)/float64(j.Limit.Memory), 1.2, MLE) {
		notes = append(notes, catalog.JudgeClose{Took: megabytes(peak.Memory), Limit: megabytes(j.Limit.Memory)})
	}
	if peak.Memory == 0 {
		notes = append(notes, catalog.Text("judge.unmeasured"))
	}
	if j.Class != "" && j.Class != "Main" {
		notes = append(notes, catalog.JudgeClass{Class: inert(j.Class)})
	}
	return append(notes, j.limitNotes()...)
}

// near reports whether a share of a limit is within a factor of it, and decided the verdict.
func (j *Judgement) near(share, factor float64, exceeded Verdict) bool {
	return (j.Verdict == AC || j.Verdict == exceeded && !j.Failed.Stopped) && 1/factor < share && share < factor
}

// limitNotes own up to limits that are not the judge's own word.
func (j *Judgement) limitNotes() (notes []catalog.Message) {
	own := j.Spelling.Limits
	if j.Chosen.Time != 0 && j.Chosen.Memory != 0 {
		return nil
	}
	if own.Assumed {
		notes = append(notes, catalog.JudgeAssumed{Judge: j.Spelling.Judge, Time: duration(own.Time), Megabytes: own.MemoryMB})
	}
	widened := j.Chosen.Time == 0 && j.Limit.Time != own.Time || j.Chosen.Memory == 0 && j.Limit.Memory != int64(own.MemoryMB)<<20
	if widened && j.Spelling.Judge != "BOJ" {
		notes = append(notes, catalog.JudgeAllowance{Judge: j.Spelling.Judge, Language: j.Language})
	}
	return notes
}

// An Obstacle is a reason why a program cannot be judged at all.
type Obstacle struct {
	Kind   ObstacleKind
	Name   string // of the file, or of the tool that is missing
	Remedy string // the extensions that would do, or the command that installs the tool
}

// An ObstacleKind is a kind of [Obstacle].
type ObstacleKind string

// The kinds of obstacle.
const (
	UnnamedProblem  ObstacleKind = "unnamed_problem"
	UnknownLanguage ObstacleKind = "unknown_language"
	UncallableFile  ObstacleKind = "uncallable_file" // a function, in a language in which we cannot call one
	MissingTool     ObstacleKind = "missing_tool"
	SourceAsCommand ObstacleKind = "source_as_command"
)

// CannotJudge words an obstacle.
func (l Language) CannotJudge(o Obstacle) Part {
	return l.line(catalog.JudgeObstacle{Kind: string(o.Kind), Name: inert(o.Name), Remedy: o.Remedy})
}

// WroteTests says where a problem's tests were written.
func (l Language) WroteTests(s *solver.Spelling, tests int, dir string) Part {
	return l.line(catalog.JudgeWrote{Title: l.title(s), Tests: tests, Dir: inert(dir), Routed: s.Problem.Routed})
}
