package bot

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/judge"
	"mazebot/solver"
)

// Notes returns a judgement's set-up faults and warnings, as plain sentences.
func (l Language) Notes(j *Judgement) []string { return sentences(l.notes(j)) }

func (l Language) notes(j *Judgement) (notes []Part) {
	for _, note := range slices.Concat(l.setupNotes(j), caveatNotes(j)) {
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

// caveatNotes say why the real judge might have decided otherwise.
func caveatNotes(j *Judgement) (notes []catalog.Message) {
	caveats := judge.CaveatsOf(j)
	peak := j.Peak()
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
		notes = append(notes, catalog.JudgeClass{Class: inert(j.Class)})
	}
	if caveats.LimitsAssumed {
		own := j.Spelling.Limits
		notes = append(notes, catalog.JudgeAssumed{Judge: j.Spelling.Judge, Time: duration(own.Time), Megabytes: own.MemoryMB})
	}
	if caveats.AllowanceBorrowed {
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
