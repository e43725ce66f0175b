package program

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mazebot/solver"
)

var ample = Limits{Time: 20 * time.Second, Memory: 1024 * MB}

// build saves a source as people do, and checks that nothing is left beside it.
// It skips the test where the compiler is absent.
func build(t testing.TB, name, text string, s Source) (*Program, error) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "4179. 불! (골드)")
	s.Path, s.Language = filepath.Join(dir, name), LanguageOf(name, s.With)
	if err := errors.Join(os.Mkdir(dir, 0o700), os.WriteFile(s.Path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	p, err := Build(t.Context(), s)
	if _, missing := errors.AsType[*MissingError](err); missing {
		t.Skip(err)
	}
	t.Cleanup(func() {
		if files, _ := os.ReadDir(dir); len(files) != 1 {
			t.Errorf("beside the source: %v", files)
		}
		if p == nil {
			return
		}
		if err := p.Close(); err != nil {
			t.Error(err)
		}
		if _, err := os.Stat(p.dir); err == nil {
			t.Errorf("%s is left", p.dir)
		}
	})
	return p, err
}

func mustBuild(t testing.TB, name, text string, s Source) *Program {
	t.Helper()
	p, err := build(t, name, text, s)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func mustRun(t testing.TB, p *Program, input string, limits Limits) *Run {
	t.Helper()
	run, err := p.Run(t.Context(), input, limits)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestAllowances(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]Limits{
		"a.c": {2e9, 128 * MB}, "a.cpp": {2e9, 128 * MB}, "a.java": {5e9, 272 * MB}, "a.kt": {5e9, 272 * MB}, "a.py": {8e9, 288 * MB},
		"a.py /opt/bin/pypy3.10": {8e9, 384 * MB}, "a.js": {8e9, 256 * MB}, "a.go": {4e9, 640 * MB}, "a.rs": {2e9, 144 * MB},
	} {
		file, with, _ := strings.Cut(name, " ")
		if got := LanguageOf(file, with).Allow(solver.Limits{Time: 2 * time.Second, MemoryMB: 128}); got != want {
			t.Errorf("%s: %v", name, got)
		}
	}
}
