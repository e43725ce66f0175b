package render

import (
	"fmt"

	"mazebot/internal/catalog"
	"mazebot/internal/judge"
)

// A JudgedFile is one of several files that were judged together.
type JudgedFile struct {
	Path      string
	Judgement *judge.Judgement
}

// A SkippedFile is a file that was not judged.
type SkippedFile struct {
	Path   string
	Reason string // a key in the catalog's table "skipped"
	Name   string // what the reason is about: a problem, a tool or an error's text
}

const maxPathLength = 240

// JudgedFiles has a table of files and their verdicts, the files that were skipped, and the totals.
func JudgedFiles(lang catalog.Language, judged []JudgedFile, skipped []SkippedFile) []Part {
	var rows [][]string
	accepted := 0
	for _, file := range judged {
		rows = append(rows, judgedFileRow(lang, file))
		if file.Judgement.Verdict == judge.AC {
			accepted++
		}
	}
	var parts []Part
	if len(rows) > 0 {
		parts = append(parts, table(rows), blankLine)
	}
	if len(skipped) > 0 {
		parts = append(parts, SkippedFiles(lang, skipped)...)
		parts = append(parts, blankLine)
	}
	totals := catalog.JudgeTotals{Judged: len(judged), Accepted: accepted}
	return append(parts, Line(lang, totals))
}

func judgedFileRow(lang catalog.Language, file JudgedFile) []string {
	j := file.Judgement
	verdict := string(j.Verdict)
	if caveats := judge.CaveatsOf(j); caveats.TimeClose || caveats.MemoryClose {
		verdict += " " + lang.Text("judge.close_mark")
	}
	time, memory := "-", "-"
	if j.Verdict != judge.CE {
		time, memory = duration(j.Peak().Time), megabytes(j.Peak().Memory)
	}
	return []string{
		sanitizeUpTo(file.Path, maxPathLength),
		j.Spelling.Judge + " " + j.Spelling.Number,
		verdict,
		fmt.Sprintf("%d/%d", j.Passed, j.Tests),
		time,
		memory,
	}
}

// SkippedFiles lists files that were not judged, each with its reason.
func SkippedFiles(lang catalog.Language, skipped []SkippedFile) []Part {
	parts := []Part{Line(lang, catalog.Text("judge.skipped"))}
	for _, file := range skipped {
		reason := lang.Say(catalog.JudgeSkipped{Reason: file.Reason, Name: sanitizeUpTo(file.Name, maxPathLength)})
		parts = append(parts, Part{Code: "  " + sanitizeUpTo(file.Path, maxPathLength) + ": " + reason})
	}
	return parts
}
