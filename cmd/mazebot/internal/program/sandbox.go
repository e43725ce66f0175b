package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"mazebot/internal/judge"
)

// A Sandbox confines the builds and runs of code that is not trusted. This package
// still starts each process, measures it and stops it.
type Sandbox interface {
	// TempDir returns the folder in which each program gets its own.
	TempDir() string

	// BuildLimits returns what a compiler may take.
	BuildLimits() judge.Limits

	// NewInput and NewOutput return files for a process's streams. They are in no
	// folder, so a confined process reaches only its own.
	NewInput(text string) (*os.File, error)
	NewOutput() (*os.File, error)

	// Confine rewrites a command so that it runs confined to cmd.Dir, as a build or
	// as a run. It may add one extra file. Once cmd has started or failed to,
	// awaitLaunch must be called. It waits until the original command has taken over
	// the process, and returns an error if that never happens.
	Confine(cmd *exec.Cmd, building bool, limits judge.Limits) (awaitLaunch func() error, err error)
}

// Execute runs a command in an empty folder, just as a compiler is run or else as
// a built program is. It lets a sandbox test itself.
func (r Runner) Execute(ctx context.Context, args []string, building bool, limits judge.Limits) (*judge.Execution, error) {
	p, err := newProgram(r.Sandbox)
	if err != nil {
		return nil, err
	}
	run, err := p.execute(ctx, process{args: args, dir: p.dir, limits: limits, maxOutput: maxOutputFor(""), judged: !building})
	return run, errors.Join(err, p.Close())
}

// executeConfined is execute for a program that has a sandbox.
func (p *program) executeConfined(ctx context.Context, proc process) (*judge.Execution, error) {
	s, err := openSandboxStreams(p.sandbox, proc.input)
	if err != nil {
		return nil, err
	}
	defer s.close()
	proc.dir = p.dir
	cmd := proc.command(s)
	if proc.isFunction { // a confined run cannot write a file by its name
		cmd.ExtraFiles = []*os.File{s.output}
		cmd.Args[len(cmd.Args)-1] = "/dev/fd/3"
	}
	awaitLaunch, err := p.sandbox.Confine(cmd, !proc.judged, proc.limits)
	if err != nil {
		return nil, err
	}
	g, err := proc.start(cmd)
	launchErr := awaitLaunch() // before the first sample, which would measure the launcher
	if err != nil {
		return nil, err
	}
	run, err := proc.finish(ctx, g, s)
	if err := cmp.Or(err, launchErr); err != nil {
		return nil, err
	}
	return run, nil
}

func openSandboxStreams(sandbox Sandbox, input string) (*streams, error) {
	in, inErr := sandbox.NewInput(input)
	out, outErr := sandbox.NewOutput()
	log, logErr := sandbox.NewOutput()
	s := &streams{input: in, output: out, log: log}
	err := errors.Join(inErr, outErr, logErr)
	if err == nil {
		err = os.Chtimes(fmt.Sprintf("/dev/fd/%d", in.Fd()), neverAccessed, time.Time{})
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// makeExecutable does for a confined linker what it may not do itself.
func makeExecutable(dir, name string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return root.Chmod(name, 0o700)
}
