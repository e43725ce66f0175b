//go:build linux && (amd64 || arm64)

package sandbox

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"mazebot/cmd/mazebot/internal/program"
	"mazebot/internal/judge"
)

// A leakySandbox confines nothing.
type leakySandbox struct{ *Sandbox }

func (leakySandbox) Confine(*exec.Cmd, bool, judge.Limits) (func() error, error) {
	return func() error { return nil }, nil
}

func TestSelfTestNamesEveryProbeThatGetsThrough(t *testing.T) {
	s := newSandbox(t)
	err := testPolicy(t.Context(), leakySandbox{s}, s.executable)
	for _, p := range policyProbes() {
		if err == nil || !strings.Contains(err.Error(), p.name+" succeeded in a") {
			t.Errorf("%s: got %v", p.name, err)
		}
	}
}

func TestSelfTestRejectsAProbeThatCannotWorkUnconfined(t *testing.T) {
	s := newSandbox(t)
	p := policyProbes()[0]
	missing := probeTarget{dir: filepath.Join(s.dir, "missing")}
	err := testProbe(t.Context(), s, p, probeCommand(s.executable, p, missing))
	if err == nil || !strings.Contains(err.Error(), "went wrong outside the sandbox") {
		t.Errorf("got %v", err)
	}
}

func TestACommandThatNeverRanIsAnErrorAndNotACrash(t *testing.T) {
	s := newSandbox(t)
	outside := filepath.Join(t.TempDir(), "script")
	if err := os.WriteFile(outside, []byte("#!/bin/sh\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, building := range []bool{false, true} {
		run, err := program.Runner{}.Execute(t.Context(), []string{outside}, building, ampleLimits)
		if err != nil || run.Ending != judge.Exited {
			t.Fatalf("unconfined: got %+v, %v", run, err)
		}
		run, err = program.Runner{Sandbox: s}.Execute(t.Context(), []string{outside}, building, ampleLimits)
		if err == nil || !strings.Contains(err.Error(), "permission denied") {
			t.Errorf("confined: got %+v, %v", run, err)
		}
	}
}

func TestEnvironmentIsFixed(t *testing.T) {
	s := newSandbox(t)
	t.Setenv("PRIVATE", "value")
	for runner, inherits := range map[program.Runner]bool{{}: true, {Sandbox: s}: false} {
		run, err := runner.Execute(t.Context(), []string{"env"}, false, ampleLimits)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(run.Output, "PATH=") || strings.Contains(run.Output, "PRIVATE=") != inherits {
			t.Errorf("with the sandbox %v, the environment is\n%s", runner.Sandbox, run.Output)
		}
	}
}

func TestCheckCleanSeesWhatIsLeft(t *testing.T) {
	s := newSandbox(t)
	file := filepath.Join(s.dir, "left")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if s.CheckClean() == nil {
		t.Error("a file went unseen")
	}
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}

	child := exec.Command("sleep", "60")
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	if s.CheckClean() == nil {
		t.Error("a process went unseen")
	}
	_ = child.Process.Kill()
	_ = child.Wait()
}

func TestAJobCannotRunMazebot(t *testing.T) {
	s := newSandbox(t)
	command := []string{"/bin/sh", "-c", `exec "$0" -test.list none`, s.executable}
	for runner, want := range map[program.Runner]judge.Ending{{}: judge.Exited, {Sandbox: s}: judge.Crashed} {
		if run, err := runner.Execute(t.Context(), command, false, ampleLimits); err != nil || run.Ending != want {
			t.Errorf("with the sandbox %v: got %+v, %v", runner.Sandbox, run, err)
		}
	}
}
