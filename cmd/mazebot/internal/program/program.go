// Package program builds a user's source code and runs it on this machine, under a
// judge's limits. [Runner] and [Command] implement [judge.Runner] for the terminal.
//
// By itself it guards only against accidents: a program that runs away is stopped
// with its children, and what it writes in its own folder is removed. Code that is
// not trusted needs a Runner with a [Sandbox].
package program

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"

	"mazebot/internal/judge"
)

// A program implements [judge.Program].
type program struct {
	toolchain  *toolchain // nil for a Command
	sandbox    Sandbox    // nil if the code is trusted
	dir        string     // a temporary folder, which holds the build and each run's streams
	args       []string   // the command line that starts it
	mainClass  string
	isFunction bool              // its solution function is called, and what it prints is not its answer
	userNames  *strings.Replacer // turns our paths, in what it prints, into the name of the user's file
	runCount   atomic.Int64      // numbers the files of each run's streams

	needsUsualStart atomic.Bool // the quick start has proved too slow for it
}

// newProgram returns an empty program with its own temporary folder.
func newProgram(sandbox Sandbox) (*program, error) {
	parent := tempDir()
	if sandbox != nil {
		parent = sandbox.TempDir()
	}
	parent, err := filepath.Abs(parent)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(parent, "mazebot-")
	if err != nil {
		return nil, err
	}
	return &program{sandbox: sandbox, dir: dir}, nil
}

func (p *program) MainClass() string { return p.mainClass }

func (p *program) Close() error {
	killEscapedChildren(p.marker())
	return os.RemoveAll(p.dir)
}

// marker returns the environment variable by which the program's processes, and their children, are recognised.
func (p *program) marker() string { return "MAZEBOT_PROGRAM=" + filepath.Base(p.dir) }

// A Command is a [judge.Runner] for a program that needs no build. It runs as a shell
// would run it: in the current folder, with the usual stack. Its time is wall-clock
// time, since a command may hand its work to a process that we cannot see.
type Command []string

// Build ignores the source, and only checks that the command exists.
func (c Command) Build(context.Context, judge.Source) (judge.Program, error) {
	if _, err := exec.LookPath(c[0]); err != nil {
		return nil, fmt.Errorf("cannot start the command: %w", err)
	}
	p, err := newProgram(nil)
	if err != nil {
		return nil, err
	}
	p.args = c
	return p, nil
}
