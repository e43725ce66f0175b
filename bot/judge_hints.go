package bot

import (
	"math"
	"slices"
	"strings"
	"time"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// Hints returns what might have caused a failure, as plain sentences.
func (l Language) Hints(j *Judgement) []string {
	var hints []string
	for _, match := range j.suspects() {
		hint := strings.Join(sentences(l.suspects([][]hunt.Mistake{match})), " ")
		hints = append(hints, strings.Replace(hint, "• ", "", 1))
	}
	return slices.Concat(sentences(l.outputFault(j)), hints, sentences(l.usualCause(j)))
}

func sentences(parts []Part) (texts []string) {
	for _, part := range parts {
		texts = append(texts, (&Markup{}).Render(part))
	}
	return texts
}

// blameless reports whether a failure says nothing of the algorithm.
func (j *Judgement) blameless() bool { return j.Failure == nil || j.Flaky || j.Setup != Setup{} }

// suspects returns the known mistakes that would fail as the program did.
func (j *Judgement) suspects() [][]hunt.Mistake {
	if j.blameless() || j.Asleep || j.Verdict == OLE {
		return nil
	}
	c := j.Failure
	outputs := strings.Fields(c.Stdout)
	switch fault := solver.Check(c.Stdout, c.Mazes...); {
	case c.Failure != "":
		outputs = []string{c.Failure}
	case fault == nil || fault.Kind == solver.Misspelt:
		return nil
	case j.Spelling.Problem.Routed:
		outputs = []string{strings.Join(outputs, " ")}
	}
	if len(outputs) != len(c.Mazes) {
		return nil
	}
	matches, _ := hunt.Diagnose(c.Mazes, outputs, c.Passed...)
	return matches
}

// outputFault says what is wrong with an output, unless it is plainly another answer.
func (l Language) outputFault(j *Judgement) []Part {
	if j.blameless() || j.Verdict != WA || j.Failure.Failure == hunt.NoOutput {
		return nil
	}
	if f := solver.Check(j.Failure.Stdout, j.Failure.Mazes...); f != nil && f.Kind != solver.WrongAnswer {
		return []Part{l.fault(f)}
	}
	return nil
}

// usualCause says what tends to exhaust a limit in the way that this program did.
func (l Language) usualCause(j *Judgement) []Part {
	if cause := j.cause(); cause != "" {
		return []Part{l.line(catalog.JudgeCause{Cause: cause, Faster: j.Faster})}
	}
	return nil
}

func (j *Judgement) cause() string {
	const tiny = 200 // cells
	resource := map[Verdict]string{TLE: "time", MLE: "memory"}[j.Verdict]
	switch {
	case j.blameless():
		return ""
	case j.Asleep:
		return "asleep"
	case j.Verdict == OLE:
		return "output"
	case resource == "":
		return ""
	case len(j.Growth) == 0 && j.Failed.Rows*j.Failed.Cols <= tiny:
		return resource + "_tiny"
	case len(j.Growth) < 2:
		return ""
	}
	switch power := j.power(); {
	case power > 2.6:
		return resource + "_explodes"
	case power > 1.35:
		return resource + "_steep"
	default:
		return resource + "_linear"
	}
}

// power estimates the p for which the exhausted resource grows as cells to the p.
// It takes the steeper of the last two doublings or more, as one step alone is noisy.
func (j *Judgement) power() (power float64) {
	amount, noise := func(s Sample) float64 { return float64(s.Time) }, float64(15*time.Millisecond)
	if j.Verdict == MLE {
		amount, noise = func(s Sample) float64 { return float64(s.Memory) }, 2<<20
	}
	base := amount(j.Growth[0]) // mostly what it takes to start
	if len(j.Groups) > 0 {
		base = min(base, amount(Sample{Figures: j.Groups[0].Peak}))
	}
	samples := append(slices.Clone(j.Growth), j.Failed)
	for i := max(len(samples)-2, 2); i < len(samples); i++ {
		from, to := samples[i-2], samples[i]
		grown := max(amount(to)-base, noise) / max(amount(from)-base, noise)
		power = max(power, math.Log(grown)/math.Log(float64(to.Rows*to.Cols)/float64(from.Rows*from.Cols)))
	}
	return power
}

// growth shows what the failing shape took at each size.
func (l Language) growth(j *Judgement) []Part {
	if len(j.Growth) == 0 || j.Verdict != TLE && j.Verdict != MLE {
		return nil
	}
	var rows [][]string
	for _, s := range append(slices.Clone(j.Growth), j.Failed) {
		more := ""
		if s.Stopped {
			more = "> "
		}
		rows = append(rows, []string{l.say(catalog.JudgeSize{Rows: s.Rows, Cols: s.Cols}), more + duration(s.Time), more + megabytes(s.Memory)})
	}
	return []Part{l.line(catalog.Text("judge.growth")), columns(rows)}
}
