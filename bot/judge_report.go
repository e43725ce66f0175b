package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"mazebot/internal/catalog"
)

// Judged words a judgement: the tests, the verdict, and all that is known of a failure.
func (l Language) Judged(j *Judgement) []Part {
	parts := []Part{
		{Spans: []Span{{inert(j.File), Bold}, {" · " + l.title(j.Spelling) + " · " + j.Language, Plain}}},
		l.line(catalog.JudgeTerms{Time: duration(j.Limit.Time), Memory: megabytes(j.Limit.Memory)}),
	}
	var rows [][]string
	for _, g := range j.Groups {
		rows = append(rows, []string{l.Label("step_" + string(g.Stage)), fmt.Sprintf("%d/%d", g.Passed, g.Tests), duration(g.Peak.Time), megabytes(g.Peak.Memory)})
	}
	if rows != nil {
		parts = append(parts, columns(rows))
	}
	parts = append(parts, Part{}, l.line(catalog.JudgeVerdict{Verdict: string(j.Verdict), Tests: j.Tests, Number: j.Passed + 1, Test: j.Test}))
	switch {
	case j.Failure != nil:
		parts = slices.Concat(parts, []Part{l.line(smallestHeading(j))}, l.evidence(j))
	case j.Compiler != "":
		parts = append(parts, l.excerpt(j.Compiler))
	}
	if notes := l.notes(j); notes != nil {
		parts = slices.Concat(parts, []Part{{}}, notes)
	}
	return parts
}

// smallestHeading heads the failing input, with how its run ended where the verdict does not tell.
func smallestHeading(j *Judgement) catalog.JudgeSmallest {
	m := catalog.JudgeSmallest{Stopped: j.Failed.Stopped}
	switch {
	case j.Verdict == TLE && !j.Asleep:
		m.Took = duration(j.Failed.Time)
	case j.Verdict == MLE && j.Failed.Memory > j.Limit.Memory:
		m.Took = megabytes(j.Failed.Memory)
	case j.Verdict == RE:
		m.Status = inert(j.Failure.Detail)
	}
	return m
}

func duration(d time.Duration) string {
	if d < time.Second {
		return strconv.FormatInt(d.Milliseconds(), 10) + " ms"
	}
	return strconv.FormatFloat(float64(d.Round(10*time.Millisecond).Milliseconds())/1000, 'f', -1, 64) + " s"
}

func megabytes(bytes int64) string {
	if bytes == 0 {
		return "? MB"
	}
	return strconv.FormatInt((bytes+1<<20-1)>>20, 10) + " MB"
}

// columns lays out a table: a label on the left, and figures aligned on the right.
func columns(rows [][]string) Part {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], cellsWide(cell))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		lines[r] = "  " + row[0] + strings.Repeat(" ", widths[0]-cellsWide(row[0]))
		for i, cell := range row[1:] {
			lines[r] += strings.Repeat(" ", 3+widths[i+1]-cellsWide(cell)) + cell
		}
	}
	return Part{Code: strings.Join(lines, "\n")}
}

func cellsWide(text string) (width int) {
	for _, r := range text {
		if width++; unicode.Is(unicode.Hangul, r) {
			width++
		}
	}
	return width
}
