//go:build slow

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"mazebot/bot"
)

const submissionDir = "testdata/programs"

// A submission is a program, with what the judge must say of it.
type submission struct {
	name, file, source string
	kind               string
	want               []bot.Verdict // any one of these verdicts
	hint, note         string
}

// submissionOf returns a right program, whose file is named after its problem.
func submissionOf(t *testing.T, file string) submission {
	source, err := os.ReadFile(filepath.Join(submissionDir, file))
	if err != nil {
		t.Fatal(err)
	}
	kind := strings.TrimSuffix(file, filepath.Ext(file))
	return submission{name: "right/" + file, file: file, source: string(source), kind: kind, want: []bot.Verdict{bot.AC}}
}

// submissions returns the right programs, and then every edit of them.
func submissions(t *testing.T) []submission {
	var all []submission
	programs, _ := filepath.Glob(filepath.Join(submissionDir, "*[0-9].*"))
	for _, path := range programs {
		all = append(all, submissionOf(t, filepath.Base(path)))
	}
	archives, _ := filepath.Glob(filepath.Join(submissionDir, "edits", "*.txtar"))
	for _, path := range archives {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, edit := range archive.Files {
			files, script, _ := strings.Cut(strings.TrimPrefix(string(edit.Data), "in "), "\n")
			for file := range strings.FieldsSeq(files) {
				s := submissionOf(t, file)
				s.name = strings.TrimSuffix(filepath.Base(path), ".txtar") + "/" + edit.Name + "/" + file
				s.edit(t, script)
				all = append(all, s)
			}
		}
	}
	if len(programs) == 0 || len(archives) == 0 {
		t.Fatal("no programs in", submissionDir)
	}
	return all
}

// edit applies a script, in the form that testdata/programs/README.md describes.
func (s *submission) edit(t *testing.T, script string) {
	s.want = nil
	for line := range strings.Lines(strings.ReplaceAll(script, "\n+ ", "\x00")) {
		switch key, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " "); key {
		case "#":
		case "as":
			s.kind = value
		case "want":
			for verdict := range strings.FieldsSeq(value) {
				s.want = append(s.want, bot.Verdict(verdict))
			}
		case "hint":
			s.hint = value
		case "note":
			s.note = value
		case "-":
			lines := strings.Split(value, "\x00")
			if !strings.Contains(s.source, lines[0]) {
				t.Fatalf("%s: no %q to replace", s.name, lines[0])
			}
			s.source = strings.ReplaceAll(s.source, lines[0], strings.Join(lines[1:], "\n"))
		default:
			t.Fatalf("%s: cannot read %q", s.name, line)
		}
	}
	if s.want == nil {
		s.want = []bot.Verdict{bot.WA}
	}
}
