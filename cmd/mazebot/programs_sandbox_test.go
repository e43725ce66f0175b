//go:build slow

package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"mazebot/cmd/mazebot/internal/program"
	"mazebot/cmd/mazebot/internal/sandbox"
	"mazebot/cmd/mazebot/internal/sandbox/sandboxtest"
)

// buildMazebot builds the real executable once, in the folder that testscript removes
// after the tests. Every confined run starts through it, and it starts three times
// as fast as the test's own executable.
var buildMazebot = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("MAZEBOT_TEST_LAUNCHER"); path != "" {
		return path, nil
	}
	scriptCommand, err := exec.LookPath("mazebot")
	if err != nil {
		return "", err
	}
	path := scriptCommand + "-built"
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, ".").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

func builtMazebot(t *testing.T) string {
	t.Helper()
	path, err := buildMazebot()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// sandboxForPrograms returns the runner's sandbox, in which a test should judge its
// programs. It is nil where the kernel cannot confine, or if MAZEBOT_TEST_UNCONFINED
// is set: the same verdicts are then expected of the local judge.
//
// The sandbox refuses root. As root, this runs the whole test again as another user,
// and then reports that it is done.
func sandboxForPrograms(t *testing.T) (box program.Sandbox, done bool) {
	t.Helper()
	if err := sandbox.Supported(); err != nil || os.Getenv("MAZEBOT_TEST_UNCONFINED") != "" {
		t.Log("judging without the sandbox:", cmp.Or(err, errors.New("MAZEBOT_TEST_UNCONFINED is set")))
		return nil, false
	}
	if os.Getuid() == 0 {
		rerunUnprivileged(t)
		return nil, true
	}
	launcher := builtMazebot(t)
	t.Setenv("PATH", sandboxtest.SystemPath)
	s, err := sandbox.New(t.Context(), launcher)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(s.CheckClean(), s.Close()); err != nil {
			t.Error(err)
		}
	})
	return s, false
}

// rerunUnprivileged runs a test in another process, with a copy of the files that it reads.
func rerunUnprivileged(t *testing.T) {
	t.Helper()
	dir := publicTempDir(t)
	for _, folder := range []string{"cmd/mazebot/testdata/programs", "internal/catalog/en"} {
		if err := os.CopyFS(filepath.Join(dir, folder), os.DirFS(filepath.Join("../..", folder))); err != nil {
			t.Fatal(err)
		}
	}
	launcher, err := sandboxtest.Install(dir, builtMazebot(t))
	if err != nil {
		t.Fatal(err)
	}
	_, subtests, _ := strings.Cut(flag.Lookup("test.run").Value.String(), "/")
	cmd, err := sandboxtest.Command(dir, os.Args[0],
		"-test.run=^"+t.Name()+"$/"+subtests, fmt.Sprint("-test.v=", testing.Verbose()), fmt.Sprint("-test.short=", testing.Short()))
	if err != nil {
		t.Fatal(err)
	}
	cmd.Dir = filepath.Join(dir, "cmd/mazebot")
	cmd.Env = append(cmd.Env, "MAZEBOT_TEST_LAUNCHER="+launcher)
	output, err := cmd.CombinedOutput()
	t.Logf("as an unprivileged user:\n%s", output)
	if err != nil {
		t.Error(err)
	}
}
