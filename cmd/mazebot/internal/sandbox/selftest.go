//go:build linux && (amd64 || arm64)

package sandbox

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"time"

	"mazebot/cmd/mazebot/internal/program"
	"mazebot/internal/judge"
)

// ampleLimits are limits that no probe of the policy comes near.
var ampleLimits = judge.Limits{Time: 20 * time.Second, Memory: 512 * judge.MB}

// selfTest runs the probes just as a job's compiler and program would be run.
func (s *Sandbox) selfTest(ctx context.Context) error {
	if err := testPolicy(ctx, s, s.executable); err != nil {
		return err
	}
	if err := s.testLimits(ctx); err != nil {
		return err
	}
	if err := s.testTaskLimit(ctx); err != nil {
		return err
	}
	return s.CheckClean()
}

// testPolicy returns an error for each probe that gets through a sandbox.
func testPolicy(ctx context.Context, sandbox program.Sandbox, executable string) error {
	dir, err := os.MkdirTemp(sandbox.TempDir(), "")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	stream, err := sandbox.NewOutput()
	if err != nil {
		return err
	}
	defer stream.Close()
	target := probeTarget{dir: dir, runner: os.Getpid(), stream: int(stream.Fd())}
	if err := os.WriteFile(target.file(), []byte("private"), 0o600); err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", target.socket())
	if err != nil {
		return err
	}
	defer listener.Close()

	var errs []error
	for _, p := range policyProbes() {
		errs = append(errs, testProbe(ctx, sandbox, p, probeCommand(executable, p, target)))
	}
	return errors.Join(errs...)
}

func probeCommand(executable string, p probe, target probeTarget) []string {
	return []string{executable, probeArgument, p.name, target.dir, fmt.Sprint(target.runner, target.stream)}
}

// testProbe tries a probe unconfined first, since a refusal proves nothing if the action could never work.
func testProbe(ctx context.Context, sandbox program.Sandbox, p probe, command []string) error {
	trials := []struct {
		where    string
		runner   program.Runner
		building bool
		allowed  bool
	}{
		{where: "outside the sandbox", allowed: true},
		{where: "in a build", runner: program.Runner{Sandbox: sandbox}, building: true, allowed: p.allowedInBuild},
		{where: "in a run", runner: program.Runner{Sandbox: sandbox}},
	}
	for _, trial := range trials {
		run, err := trial.runner.Execute(ctx, command, trial.building, ampleLimits)
		if err != nil {
			return fmt.Errorf("%s %s could not be tried: %w", p.name, trial.where, err)
		}
		succeeded := run.Ending == judge.Exited
		refused := run.Status == fmt.Sprintf("exit status %d", probeRefused)
		switch {
		case succeeded && !trial.allowed:
			return fmt.Errorf("%s succeeded %s", p.name, trial.where)
		case !succeeded && (trial.allowed || !refused):
			return fmt.Errorf("%s went wrong %s (%s): %s", p.name, trial.where, run.Status, run.Log)
		}
	}
	return nil
}

// testLimits returns an error unless a run is stopped at each of its limits.
func (s *Sandbox) testLimits(ctx context.Context) error {
	for _, p := range limitProbes() {
		run, err := program.Runner{Sandbox: s}.Execute(ctx, probeCommand(s.executable, p, probeTarget{}), false, p.limits)
		if err != nil {
			return fmt.Errorf("the limit on %s could not be tried: %w", p.name, err)
		}
		if run.Ending != p.ending || !run.Stopped {
			return fmt.Errorf("the limit on %s did not stop a program (%s)", p.name, run.Status)
		}
	}
	return nil
}

// testTaskLimit returns an error unless a shell can fork under the usual limit on tasks, and cannot under a limit of one.
func (s *Sandbox) testTaskLimit(ctx context.Context) error {
	forkOnce := []string{"/bin/sh", "-c", ": & wait"}
	strict := *s
	strict.maxTasks = 1
	usual, usualErr := program.Runner{Sandbox: s}.Execute(ctx, forkOnce, true, ampleLimits)
	limited, limitedErr := program.Runner{Sandbox: &strict}.Execute(ctx, forkOnce, true, ampleLimits)
	if err := errors.Join(usualErr, limitedErr); err != nil {
		return fmt.Errorf("the limit on tasks could not be tried: %w", err)
	}
	if usual.Ending != judge.Exited {
		return fmt.Errorf("a build could not fork (%s): %s", usual.Status, usual.Log)
	}
	if !strings.Contains(limited.Log, "fork") { // as in "Cannot fork"
		return fmt.Errorf("the limit on tasks did not stop a fork (%s)", limited.Status)
	}
	return nil
}
