package program

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"mazebot/internal/judge"
	"mazebot/solver"
)

var ample = judge.Limits{Time: 20 * time.Second, Memory: 1024 * judge.MB}

// options are what a test may choose about a build.
type options struct {
	tool     string
	argument solver.Argument
}

// build builds a source, and checks afterwards that its folder is removed.
// It skips the test where the compiler is absent.
func build(t testing.TB, name, text string, o options) (*program, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	code, err := ReadSource(path)
	if err != nil {
		t.Fatal(err)
	}
	source := judge.Source{Code: code, Language: LanguageOf(name, o.tool), Argument: o.argument}
	built, err := Runner{Tool: o.tool, FileName: name}.Build(t.Context(), source)
	if _, missing := errors.AsType[*MissingError](err); missing {
		t.Skip(err)
	}
	if err != nil {
		return nil, err
	}
	p := built.(*program)
	t.Cleanup(func() {
		if err := p.Close(); err != nil {
			t.Error(err)
		}
		if _, err := os.Stat(p.dir); err == nil {
			t.Errorf("%s is left", p.dir)
		}
	})
	return p, nil
}

func mustBuild(t testing.TB, name, text string, o options) *program {
	t.Helper()
	p, err := build(t, name, text, o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func mustRun(t testing.TB, p *program, input string, limits judge.Limits) *judge.Execution {
	t.Helper()
	run, err := p.Run(t.Context(), input, limits)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestEveryLanguageHasAToolchain(t *testing.T) {
	for _, language := range judge.Languages() {
		toolchain := toolchains[language]
		if toolchain == nil || language.CanCall() != (toolchain.caller != "") {
			t.Errorf("%s: %+v", language, toolchain)
		}
	}
}

func TestLanguageOf(t *testing.T) {
	for _, test := range []struct {
		path, tool string
		want       judge.Language
	}{
		{"불.CC", "", judge.CPP},
		{"a.py", "", judge.Python},
		{"a.py", "/opt/bin/pypy3.10", judge.PyPy},
		{"a.c", "pypy3", judge.C},
		{"a.rb", "", ""},
	} {
		if got := LanguageOf(test.path, test.tool); got != test.want {
			t.Errorf("%s with %q: %q, want %q", test.path, test.tool, got, test.want)
		}
	}
}
