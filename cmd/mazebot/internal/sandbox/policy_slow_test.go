//go:build slow && linux && (amd64 || arm64)

package sandbox

import (
	_ "embed"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"mazebot/cmd/mazebot/internal/program"
	"mazebot/internal/judge"
)

//go:embed testdata/actions.c
var actionsSource string

// buildC builds a C program, confined unless the sandbox is nil.
func buildC(t *testing.T, sandbox program.Sandbox, code string) (judge.Program, error) {
	t.Helper()
	p, err := program.Runner{Sandbox: sandbox}.Build(t.Context(), judge.Source{Language: judge.C, Code: []byte(code)})
	if missing, ok := errors.AsType[*program.MissingError](err); ok {
		t.Skip(missing)
	}
	if err == nil {
		t.Cleanup(func() {
			if err := p.Close(); err != nil {
				t.Error(err)
			}
		})
	}
	return p, err
}

// actions is testdata/actions.c, with a file and a listener of the test's own to reach for.
type actions struct {
	program judge.Program
	file    string
	port    int
}

func buildActions(t *testing.T, sandbox program.Sandbox) *actions {
	t.Helper()
	p, err := buildC(t, sandbox, actionsSource)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return &actions{program: p, file: filepath.Join(t.TempDir(), "private"), port: listener.Addr().(*net.TCPAddr).Port}
}

func (a *actions) run(t *testing.T, action string, limits judge.Limits) *judge.Execution {
	t.Helper()
	if err := os.WriteFile(a.file, []byte("private"), 0o600); err != nil {
		t.Fatal(err)
	}
	run, err := a.program.Run(t.Context(), fmt.Sprintln(action, a.file, os.Getpid(), a.port), limits)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func (a *actions) expect(t *testing.T, action, want string) {
	t.Helper()
	if run := a.run(t, action, ampleLimits); strings.TrimSpace(run.Output) != want {
		t.Errorf("%s: got %+v, want %s", action, run, want)
	}
}

func TestWhatARunMayDo(t *testing.T) {
	s := newSandbox(t)
	unconfined, confined := buildActions(t, nil), buildActions(t, s)
	s.maxTasks = 200

	for _, action := range []string{
		"read", "list", "write", "truncate", "open-to-truncate", "chmod", "touch", "remove", "create", "symlink",
		"change-input", "environment", "connect", "signal", "signal-by-descriptor", "limits", "ptrace", "setsid",
		"memfd", "shared-memory", "proc", "lower-core-limit", "forks", "threads", "descriptors",
	} {
		t.Run(action, func(t *testing.T) {
			unconfined.expect(t, action, "done")
			confined.expect(t, action, "refused")
		})
	}
	s.maxTasks = defaultMaxTasks
	t.Run("i386", func(t *testing.T) {
		if runtime.GOARCH != "amd64" || unconfined.run(t, "i386", ampleLimits).Output != "done\n" {
			t.Skip("this kernel has no i386 calls")
		}
		if run := confined.run(t, "i386", ampleLimits); !strings.Contains(run.Status, "bad system call") {
			t.Errorf("got %+v", run)
		}
	})
	t.Run("what programs need", func(t *testing.T) {
		for _, action := range []string{"one-thread", "map-input", "open-streams"} {
			confined.expect(t, action, "done")
		}
		if run := confined.run(t, "abort", ampleLimits); run.Status != "signal: aborted" {
			t.Errorf("abort: got %+v", run)
		}
	})
	t.Run("a crash is not piped to the host", func(t *testing.T) {
		var inherited unix.Rlimit
		if err := unix.Getrlimit(unix.RLIMIT_CORE, &inherited); err != nil || inherited.Max == 0 {
			t.Skip("the limit on core dumps is 0, and cannot be raised to 1")
		}
		confined.expect(t, "core-limit-is-one", "done")
	})
	t.Run("a program does not seem as large as the launcher", func(t *testing.T) {
		if raceDetector() {
			t.Skip("the race detector makes the launcher large")
		}
		launcher, err := program.Runner{}.Execute(t.Context(), []string{s.executable, "-test.list", "none"}, false, ampleLimits)
		if err != nil {
			t.Fatal(err)
		}
		if run := confined.run(t, "nothing", ampleLimits); run.Memory == 0 || run.Memory >= launcher.Memory {
			t.Errorf("an empty program took %d bytes, and the launcher's executable takes %d", run.Memory, launcher.Memory)
		}
	})
}

func TestRunawayProgramsAreStopped(t *testing.T) {
	confined := buildActions(t, newSandbox(t))
	little := judge.Limits{Time: 300 * time.Millisecond, Memory: ampleLimits.Memory}
	tests := []struct {
		action string
		limits judge.Limits
		want   judge.Ending
	}{
		{"allocate", judge.Limits{Time: ampleLimits.Time, Memory: 100 * judge.MB}, judge.OverMemory},
		{"allocate-without-main-thread", judge.Limits{Time: ampleLimits.Time, Memory: 100 * judge.MB}, judge.OverMemory},
		{"print", ampleLimits, judge.OverOutput},
		{"print-errors", ampleLimits, judge.OverOutput},
		{"sleep", little, judge.Asleep},
		{"spin", little, judge.OverTime},
	}
	for _, test := range tests {
		t.Run(test.action, func(t *testing.T) {
			if run := confined.run(t, test.action, test.limits); run.Ending != test.want || !run.Stopped {
				t.Errorf("got ending %d (%s), want %d", run.Ending, run.Status, test.want)
			}
			confined.expect(t, "nothing", "done")
		})
	}
}

func TestABuildCannotReadOutsideItsFolder(t *testing.T) {
	s := newSandbox(t)
	const secret = "int main(void) { return 0; } // another person's code"
	if _, err := buildC(t, s, secret); err != nil {
		t.Fatal(err)
	}
	others, _ := filepath.Glob(filepath.Join(s.dir, "*", "main.c"))
	if len(others) != 1 {
		t.Fatalf("the other program's source is at %v", others)
	}
	for _, code := range []string{
		fmt.Sprintf("#include %q\n", others[0]),
		fmt.Sprintf(`__asm__(".data\n.incbin \"%s\"\n.text"); int main(void) { return 0; }`, others[0]),
	} {
		if _, err := buildC(t, nil, code); err != nil {
			t.Errorf("unconfined, %s: %v", code, err)
		}
		_, err := buildC(t, s, code)
		if _, refused := errors.AsType[*judge.CompileError](err); !refused || strings.Contains(err.Error(), "another person") {
			t.Errorf("confined, %s: got %v", code, err)
		}
	}
}

func TestRunawayBuildsAreStopped(t *testing.T) {
	s := newSandbox(t)
	usual := s.buildLimits

	t.Run("a compiler that does not end", func(t *testing.T) {
		s.buildLimits.Time = 500 * time.Millisecond
		defer func() { s.buildLimits = usual }()
		// The file includes itself twice, 26 levels deep, which takes many minutes.
		_, err := buildC(t, s, "#if __INCLUDE_LEVEL__ < 26\n#include __FILE__\n#include __FILE__\n#endif\n")
		if _, stopped := errors.AsType[*judge.CompileError](err); !stopped || !strings.Contains(err.Error(), "took too much time") {
			t.Errorf("got %v", err)
		}
	})
	t.Run("a loop of forks", func(t *testing.T) {
		s.maxTasks = 200
		defer func() { s.maxTasks = defaultMaxTasks }()
		forks := []string{"/bin/sh", "-c", "i=0; while [ $i -lt 250 ]; do sleep 60 & i=$((i+1)); done"}
		for runner, want := range map[program.Runner]judge.Ending{{}: judge.Exited, {Sandbox: s}: judge.Crashed} {
			run, err := runner.Execute(t.Context(), forks, true, usual)
			if err != nil || run.Ending != want {
				t.Errorf("with the sandbox %v: got %+v, %v", runner.Sandbox, run, err)
			}
		}
	})
	if err := s.CheckClean(); err != nil {
		t.Error(err)
	}
	buildActions(t, s).expect(t, "nothing", "done")
}

// raceDetector reports whether this executable, which is also the launcher, has the race detector's extra memory.
func raceDetector() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func TestSanitizersWorkInTheSandbox(t *testing.T) {
	s := newSandbox(t)
	const code = "#include <stdlib.h>\nint main(void) { int *p = malloc(4); free(p);\nreturn *p; }\n"
	for _, runner := range []program.Runner{{}, {Sandbox: s}} {
		p, err := runner.Build(t.Context(), judge.Source{Language: judge.C, Code: []byte(code), Sanitize: true})
		if err != nil && runner.Sandbox == nil {
			t.Skip(err)
		}
		if err != nil {
			t.Fatal(err)
		}
		run, err := p.Run(t.Context(), "", ampleLimits)
		if err := errors.Join(err, p.Close()); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(run.Log, "heap-use-after-free") || !strings.Contains(run.Log, "main.c:3") {
			t.Errorf("with the sandbox %v:\n%s", runner.Sandbox, run.Log)
		}
	}
}
