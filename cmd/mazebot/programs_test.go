//go:build slow

package main

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"mazebot/bot"
	"mazebot/cmd/mazebot/internal/program"
	"mazebot/internal/judge"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// TestPrograms holds the judge's tests to their promise: every right program
// passes them, and every known mistake fails them and is named. It judges them in
// the runner's sandbox, and TestProgramsInTheDocs judges a sample without it.
func TestPrograms(t *testing.T) {
	box, done := sandboxForPrograms(t)
	if done {
		return
	}
	mistakes := submissionMistakes(t)
	hungry := make(chan struct{}, 2) // each may take over a gigabyte
	for _, s := range submissions(t) {
		t.Run(s.name, func(t *testing.T) {
			if !strings.HasPrefix(s.name, "fire/") && !strings.HasPrefix(s.name, "setup/") {
				skipIfShortOrRace(t)
			}
			t.Parallel()
			if slices.Contains(s.want, bot.MLE) {
				hungry <- struct{}{}
				defer func() { <-hungry }()
			}
			j := s.judge(t, box)
			peak := j.Peak()
			hints, notes := strings.Join(bot.English.Hints(j), "\n"), strings.Join(bot.English.Notes(j), "\n")
			t.Logf("%s %s: %v of %v, %d of %d MB\n%s%s\n%s", j.Verdict, j.Test, peak.Time, j.Limit.Time, peak.Memory/judge.MB, j.Limit.Memory/judge.MB, j.Compiler, hints, notes)

			if !slices.Contains(s.want, j.Verdict) {
				t.Fatalf("the verdict is %s, want %v", j.Verdict, s.want)
			}
			// Python needs up to half of its time, so a bound on that would test the machine.
			if j.Verdict == bot.AC && (peak.Memory > j.Limit.Memory/2 || peak.Time > j.Limit.Time/2 && j.Language != "Python") {
				t.Error("a right program needs over half of a limit")
			}
			if words, known := mistakes[s.hint]; s.hint != "" && s.note == "" && (!known || !strings.Contains(hints, words)) {
				t.Errorf("no hint names %s", s.hint)
			}
			if s.note != "" && (hints != "" || !strings.Contains(notes, s.note)) {
				t.Errorf("want no hint, and a note with %q", s.note)
			}
			if s.note == "" && j.Setup != (bot.Setup{}) {
				t.Errorf("the set-up is blamed: %+v", j.Setup)
			}
		})
	}
}

// TestProgramsCoverTheProblems keeps a new problem or mistake from going without a real program.
func TestProgramsCoverTheProblems(t *testing.T) {
	all := submissions(t)
	for _, spelling := range solver.Spellings() {
		if !slices.ContainsFunc(all, func(s submission) bool { return s.kind == spelling.ID && s.want[0] == bot.AC }) {
			t.Errorf("%s has no right program", spelling.ID)
		}
		for _, mistake := range hunt.Mistakes(spelling) {
			if !slices.ContainsFunc(all, func(s submission) bool { return s.hint == string(mistake) }) {
				t.Errorf("no program makes %s's mistake %s", spelling.ID, mistake)
			}
		}
	}
}

// TestProgramsInTheDocs judges the examples as a reader would.
func TestProgramsInTheDocs(t *testing.T) {
	mistakes := submissionMistakes(t)
	examples := map[string]struct{ verdicts, hint string }{
		"4179.py":       {"AC", ""},
		"1844.py":       {"AC", ""},
		"4179_wrong.py": {"WA", "fire_tie_allowed"},
		"4179_slow.py":  {"TLE", "slow_queue"},
		"2178_slow.cpp": {"TLE MLE", "late_marking"},
	}
	paths, _ := filepath.Glob("../../examples/programs/*.*")
	if len(paths) != len(examples) {
		t.Fatalf("the examples are %q, of which this test knows %d", paths, len(examples))
	}
	for file, want := range examples {
		t.Run(file, func(t *testing.T) {
			if want.verdicts != "WA" {
				skipIfShortOrRace(t)
			}
			t.Parallel()
			stdout, stderr, status := mazebot(t, nil, "judge", "--json", "../../examples/programs/"+file)
			if status == 2 && strings.Contains(stderr, "is not installed") {
				t.Skip(stderr)
			}
			var got struct {
				Verdict string
				Hints   []string
			}
			if err := json.Unmarshal([]byte(stdout), &got); err != nil {
				t.Fatal(err, stderr)
			}
			if !slices.Contains(strings.Fields(want.verdicts), got.Verdict) || (status == 0) != (want.verdicts == "AC") {
				t.Errorf("%s with status %d, want %s", got.Verdict, status, want.verdicts)
			}
			if want.hint != "" {
				wantText(t, strings.Join(got.Hints, "\n"), mistakes[want.hint])
			}
		})
	}
}

// judge stops at the first failure: shrinking it would take most of the time.
func (s *submission) judge(t *testing.T, box program.Sandbox) *bot.Judgement {
	spelling := solver.Lookup(s.kind)
	cases := hunt.Tests(spelling)
	if filepath.Ext(s.file) != ".cpp" { // the others are slow to start
		cases = slices.DeleteFunc(cases, func(c hunt.Case) bool { return c.Stage == hunt.StageRandom })
	}
	j, err := judge.Run(t.Context(), program.Runner{FileName: s.file, Sandbox: box}, judge.Submission{
		Spelling: spelling,
		Code:     []byte(s.source),
		Language: program.LanguageOf(s.file, ""),
		FileName: s.file,
		Cases:    cases,
	})
	if _, missing := errors.AsType[*program.MissingError](err); missing {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	return j
}

// submissionMistakes returns each known mistake in the words of a hint.
func submissionMistakes(t *testing.T) map[string]string {
	var catalog struct{ Mistake map[string]string }
	paths, _ := filepath.Glob("../../internal/catalog/en/*.toml")
	for _, path := range paths {
		if _, err := toml.DecodeFile(path, &catalog); err != nil {
			t.Fatal(err)
		}
	}
	for name, words := range catalog.Mistake {
		// A terminal puts code in quotes if it has a space or punctuation, and otherwise leaves it bare.
		words = regexp.MustCompile("`([^` .,;:]+)`").ReplaceAllString(words, "$1")
		catalog.Mistake[name] = strings.ReplaceAll(words, "`", "'")
	}
	return catalog.Mistake
}

func skipIfShortOrRace(t *testing.T) {
	build, _ := debug.ReadBuildInfo()
	if testing.Short() || slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("too slow for -short and -race")
	}
}
