package bot

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"mazebot/internal/catalog"
	"mazebot/internal/judge"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// The bounds on what a report prints of an input.
const (
	maxShownCells = 2500
	maxExplained  = 4 // mazes
)

// Report words a counterexample.
func (l Language) Report(c *Counterexample) []Part {
	verdict := map[string]Verdict{"": WA, hunt.NoOutput: WA, hunt.Crash: RE, hunt.Timeout: TLE}[c.Failure]
	return l.Stressed(&Judgement{Spelling: c.Mazes[0].Spelling(), Verdict: verdict, Failure: c, Passed: c.Case - 1}, c.Seed, c.Repeat)
}

// Stressed words a stress test, which had this seed and which this command line repeats.
func (l Language) Stressed(j *Judgement, seed uint64, repeat string) []Part {
	switch j.Verdict {
	case CE:
		return l.Judged(j)
	case AC:
		return append([]Part{l.Passed(j.Tests, seed, j.Groups[len(j.Groups)-1].Peak.Time)}, l.notes(j)...)
	default:
	}
	heading := catalog.StressFailure{Kind: cmp.Or(j.Failure.Failure, "wrong"), Detail: inert(j.Failure.Detail)}
	switch j.Verdict {
	case MLE:
		heading = catalog.StressFailure{Kind: "memory", Detail: megabytes(j.Limit.Memory)}
	case OLE:
		heading.Kind = "output"
	default:
	}
	parts := slices.Concat([]Part{l.line(heading)}, l.evidence(j), l.notes(j))
	if j.Verdict == TLE {
		parts = append(parts, l.line(catalog.Text("stress.more_time")))
	}
	return append(parts, l.line(catalog.StressRepeat{Case: j.Passed + 1, Seed: seed}), Part{Code: repeat})
}

// evidence shows a failure: its input, both outputs, the right route, and the hints.
func (l Language) evidence(j *Judgement) []Part {
	c, cells := j.Failure, 0
	var expected []string
	for _, m := range c.Mazes {
		cells += m.Rows() * m.Cols()
		expected = append(expected, m.Output())
	}
	large := cells > maxShownCells
	parts := []Part{l.line(catalog.StressLargeInput{Mazes: len(c.Mazes), Rows: c.Mazes[0].Rows(), Cols: c.Mazes[0].Cols()})}
	if !large {
		parts[0] = Part{Code: strings.TrimSuffix(j.Spelling.Input(c.Mazes...), "\n")}
	}
	parts = append(parts, l.line(catalog.Text("stress.expected")), l.excerpt(strings.Join(expected, "\n")))
	parts = append(parts, l.printed(j)...)
	for _, m := range c.Mazes[:min(len(c.Mazes), maxExplained)] {
		if j.Setup == (Setup{}) {
			a, _ := l.answer(solver.Found{Maze: m}, "")
			if large {
				a.body = nil
			}
			parts = append(parts, a.parts()...)
		}
	}
	diagnosis := judge.Diagnose(j)
	parts = slices.Concat(parts, l.outputFault(diagnosis), l.growth(j), l.usualCause(j, diagnosis))
	if len(diagnosis.Mistakes) > 0 {
		parts = append(parts, l.suspects(diagnosis.Mistakes)...)
	}
	return parts
}

// printed shows what a program answered, unless it never came to that, and what else it said.
func (l Language) printed(j *Judgement) (parts []Part) {
	c, output, log := j.Failure, catalog.Text("stress.got"), catalog.Text("stress.stderr")
	if j.File != "" && j.Spelling.Argument != solver.NoArgument {
		output, log = "stress.returned", "stress.log"
	}
	if c.Failure != hunt.Timeout || strings.TrimSpace(c.Stdout) != "" {
		parts = append(parts, l.line(output), l.excerpt(c.Stdout))
	}
	if strings.TrimSpace(c.Stderr) != "" {
		parts = append(parts, l.line(log), l.excerpt(c.Stderr))
	}
	return parts
}

// legible keeps the marks under a compiler's message in line: a part can hold no tab or backtick.
var legible = strings.NewReplacer("\t", "    ", "`", "'")

// excerpt returns the ends of what a program printed, made inert. A stack trace
// has its cause on the first line in Java and on the last in Python.
func (l Language) excerpt(text string) Part {
	const kept, width = 10, 200
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if len(lines) > 2*kept {
		lines = append(append(lines[:kept:kept], "…"), lines[len(lines)-kept:]...)
	}
	for i, line := range lines {
		lines[i] = inertUpTo(legible.Replace(strings.TrimSuffix(line, "\r")), width)
	}
	if lines[0] == "" {
		return l.line(catalog.Text("stress.nothing"))
	}
	return Part{Code: strings.Join(lines, "\n")}
}

// Passed words a stress test that found nothing.
func (l Language) Passed(cases int, seed uint64, slowest time.Duration) Part {
	return l.line(catalog.StressPassed{Cases: cases, Seed: seed, Slowest: slowest.Round(time.Millisecond).String()})
}
