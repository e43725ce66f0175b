package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestScripts(t *testing.T) {
	t.Parallel()
	examples, _ := filepath.Abs("../../examples")
	testscript.Run(t, testscript.Params{
		Dir:   "testdata/script",
		Setup: func(env *testscript.Env) error { env.Setenv("EXAMPLES", examples); return nil },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "exits N ARG..." runs mazebot and checks its exit status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				status := 0
				if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("mazebot", args[1:]...)); ok {
					status = exit.ExitCode()
				}
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("exit status %d", status)
				}
			},
		},
	})
}

func TestREADMEShowsARealReply(t *testing.T) {
	t.Parallel()
	for file, language := range map[string]string{"README.md": "en", "README.ko.md": "ko"} {
		readme, _ := os.ReadFile(filepath.Join("../..", file))
		if reply, _, _ := mazebot(t, nil, "solve", "--lang", language, "../../examples/fire.txt"); !strings.Contains(string(readme), reply) {
			t.Errorf("%s lacks:\n%s", file, reply)
		}
	}
}
