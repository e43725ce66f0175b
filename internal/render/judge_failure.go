package render

import (
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/grid"
	"mazebot/internal/judge"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// The bounds on what a report prints of a failing input.
const (
	maxShownCells     = 2500
	maxShownLines     = 60 // of the input, and of all its overlays together
	maxExplainedMazes = 4
)

// failureDetails shows a program's failure: the input, both outputs, the right
// route, and the hints.
func failureDetails(lang catalog.Language, j *judge.Judgement) []Part {
	mazes := grid.Cases(j.Failure.Mazes...)
	cells := 0
	for _, m := range mazes {
		cells += m.Rows() * m.Cols()
	}
	tooLargeToShow := cells > maxShownCells

	var parts []Part
	if tooLargeToShow || strings.Count(inputText(j), "\n") >= maxShownLines {
		size := catalog.StressLargeInput{Mazes: len(mazes), Rows: mazes[0].Rows(), Cols: mazes[0].Cols()}
		parts = append(parts, Line(lang, size))
	} else {
		parts = append(parts, Part{Code: inputText(j)})
	}
	parts = slices.Concat(parts, expectedOutput(lang, j), programOutput(lang, j))

	if j.Setup == (judge.Setup{}) { // the route would not explain a fault in the set-up
		parts = append(parts, rightAnswers(lang, mazes, !tooLargeToShow)...)
	}

	return append(parts, diagnosisLines(lang, j, judge.Diagnose(j))...)
}

// rightAnswers explains the answers to the first mazes of an input. If withOverlays is
// set, it adds those overlays that there are lines left for.
func rightAnswers(lang catalog.Language, mazes []*solver.Maze, withOverlays bool) []Part {
	var parts []Part
	linesLeft := maxShownLines
	for _, m := range mazes[:min(len(mazes), maxExplainedMazes)] {
		e, _ := explain(lang, solver.Found{Maze: m}, OverlayView)
		parts = append(parts, e.summary()...)
		if !withOverlays {
			continue
		}
		lines := countLines(e.body)
		if lines > linesLeft {
			parts = append(parts, Line(lang, catalog.Text("stress.long_overlay")))
			continue
		}
		parts = append(parts, e.body...)
		linesLeft -= lines
	}
	return parts
}

// countLines returns the number of lines that some parts take in a terminal.
func countLines(parts []Part) int {
	lines := len(parts)
	for _, part := range parts {
		lines += strings.Count(part.Code, "\n")
	}
	return lines
}

// inputText returns the failing input as the judge would give it, without its last line break.
func inputText(j *judge.Judgement) string {
	return strings.TrimSuffix(j.Spelling.Input(j.Failure.Mazes...), "\n")
}

// expectedOutput shows the right output for the failing input.
func expectedOutput(lang catalog.Language, j *judge.Judgement) []Part {
	var outputs []string
	for _, m := range j.Failure.Mazes {
		outputs = append(outputs, m.Output())
	}
	return []Part{Line(lang, catalog.Text("stress.expected")), excerpt(lang, strings.Join(outputs, "\n"))}
}

// diagnosisLines says all that a diagnosis has found, with the growth that supports it.
func diagnosisLines(lang catalog.Language, j *judge.Judgement, diagnosis judge.Diagnosis) []Part {
	parts := outputFault(lang, diagnosis)
	if finding := diagnosis.Sanitizer; finding != nil {
		parts = append(parts, sanitizerLine(lang, finding), excerpt(lang, finding.Code))
	}
	parts = slices.Concat(parts, growthTable(lang, j), usualCause(lang, j, diagnosis))
	if len(diagnosis.Mistakes) > 0 {
		parts = append(parts, Mistakes(lang, diagnosis.Mistakes)...)
	}
	return parts
}

// programOutput shows what a program answered, unless it was stopped before it could,
// and whatever else it printed.
func programOutput(lang catalog.Language, j *judge.Judgement) []Part {
	outputLabel, logLabel := catalog.Text("stress.got"), catalog.Text("stress.stderr")
	if j.File != "" && j.Spelling.Argument != solver.NoArgument { // a function was called
		outputLabel, logLabel = "stress.returned", "stress.log"
	}
	failure := j.Failure
	var parts []Part
	if failure.Failure != hunt.Timeout || strings.TrimSpace(failure.Stdout) != "" {
		parts = append(parts, Line(lang, outputLabel), excerpt(lang, failure.Stdout))
	}
	if strings.TrimSpace(failure.Stderr) != "" {
		parts = append(parts, Line(lang, logLabel), excerpt(lang, failure.Stderr))
	}
	return parts
}

// keepAlignment replaces the characters that a part cannot hold with ones of the same
// width, so that the marks under a compiler's message stay in line.
var keepAlignment = strings.NewReplacer("\t", "    ", "`", "'")

// excerpt returns the first and the last lines of what a program printed, made safe
// to quote. A stack trace has its cause at the top in Java, and at the bottom in Python.
func excerpt(lang catalog.Language, text string) Part {
	const (
		linesAtEachEnd = 10
		maxLineLength  = 200
	)
	text = strings.TrimSpace(text)
	if text == "" {
		return Line(lang, catalog.Text("stress.nothing"))
	}
	return Part{Code: keepEnds(text, linesAtEachEnd, maxLineLength)}
}

// keepEnds returns the first and the last lines of a text, each cut short and made safe to quote.
func keepEnds(text string, linesAtEachEnd, maxLineLength int) string {
	lines := strings.Split(text, "\n")
	if len(lines) > 2*linesAtEachEnd {
		lines = slices.Concat(lines[:linesAtEachEnd], []string{"…"}, lines[len(lines)-linesAtEachEnd:])
	}
	for i, line := range lines {
		line = keepAlignment.Replace(strings.TrimSuffix(line, "\r"))
		lines[i] = sanitizeUpTo(line, maxLineLength)
	}
	return strings.Join(lines, "\n")
}
