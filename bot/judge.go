package bot

import (
	"mazebot/internal/catalog"
	"mazebot/internal/judge"
	"mazebot/internal/render"
	"mazebot/solver"
)

// The facts that are learnt by running a user's program.
type (
	// A Verdict is what a judge says of a program.
	Verdict = judge.Verdict
	// A Judgement is all that was learnt by running a user's program.
	Judgement = judge.Judgement
	// Figures are an amount of time and of memory.
	Figures = judge.Figures
	// A Group sums up the tests of one stage.
	Group = judge.Group
	// A Sample is what a program took on a grid of one size.
	Sample = judge.Sample
	// Setup holds the signs of a fault that is not in the algorithm.
	Setup = judge.Setup
	// A Counterexample is an input on which a user's program failed.
	Counterexample = judge.Counterexample
)

// The verdicts.
const (
	AC  = judge.AC  // accepted
	WA  = judge.WA  // wrong answer
	TLE = judge.TLE // time limit exceeded
	MLE = judge.MLE // memory limit exceeded
	RE  = judge.RE  // runtime error
	CE  = judge.CE  // compile error
	OLE = judge.OLE // output limit exceeded
)

// Judged words a judgement: the tests, the verdict, and all that is known of a failure.
func (l Language) Judged(j *Judgement) []Part { return render.JudgeReport(l.catalog(), j) }

// Stressed words a stress test, which had this seed and which this command line repeats.
func (l Language) Stressed(j *Judgement, seed uint64, repeat string) []Part {
	return render.StressReport(l.catalog(), j, seed, repeat)
}

// Hints returns what might have caused a failure, as plain sentences.
func (l Language) Hints(j *Judgement) []string {
	return plainSentences(render.JudgeHints(l.catalog(), j))
}

// Notes returns a judgement's set-up faults and warnings, as plain sentences.
func (l Language) Notes(j *Judgement) []string {
	return plainSentences(render.JudgeNotes(l.catalog(), j))
}

func plainSentences(lines []Part) []string {
	var sentences []string
	for _, line := range lines {
		sentences = append(sentences, render.PlainText(line))
	}
	return sentences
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
	return render.Line(l.catalog(), catalog.JudgeObstacle{Kind: string(o.Kind), Name: render.Sanitize(o.Name), Remedy: o.Remedy})
}

// WroteTests says where a problem's tests were written.
func (l Language) WroteTests(s *solver.Spelling, tests int, dir string) Part {
	return render.Line(l.catalog(), catalog.JudgeWrote{
		Title:  render.Title(l.catalog(), s),
		Tests:  tests,
		Dir:    render.Sanitize(dir),
		Routed: s.Problem.Routed,
	})
}
