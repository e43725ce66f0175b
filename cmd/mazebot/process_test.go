//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"mazebot/adapters/chattest"
)

// spawn runs a command that serves as a process of its own.
func spawn(t testing.TB, env []string, command ...string) (*service, *os.Process) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = env
	s := spawnCommand(t, cmd)
	return s, cmd.Process
}

func spawnCommand(t testing.TB, cmd *exec.Cmd) *service {
	s := &service{t: t, log: newJournal(), exited: make(chan struct{})}
	cmd.Stderr = s.log
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	s.signal = func() { _ = cmd.Process.Signal(syscall.SIGTERM) }
	go func() {
		defer close(s.exited)
		_ = cmd.Wait()
		s.status = cmd.ProcessState.ExitCode()
	}()
	t.Cleanup(func() {
		s.stop()
		s.checkLog()
	})
	return s
}

func TestSIGTERMFinishesWhatWasTaken(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s, _ := spawn(t, serveEnv([]chattest.Platform{p}, nil), "mazebot", "serve")
		s.awaitLog(`"connected"`)
		release := make(chan struct{})
		p.Inject(chattest.Fault{Route: postRoute(p), Hold: release})
		p.Send(message{Text: fireMaze})
		p.Send(message{Text: iceMaze})
		p.AwaitCalls(postRoute(p), 1)
		p.Send(message{Channel: "2", Text: ghostMaze})
		p.AwaitPosts(1)

		s.signal()
		s.awaitLog("stopping")
		p.Send(message{Text: corridor(10)})
		close(release)
		if status := s.stop(); status != 0 {
			t.Errorf("exit status %d", status)
		}
		wantVerdicts(t, p.Posts(), "4", "14", "Yes")
	})
}

// namedPipe returns a pipe that reads to its end only once every writer is dead.
func namedPipe(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestStressEndsTheWholeProcessGroup(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ name, timeout, want string }{{"time-out", "1s", "Time-out (over 1s)"}, {"Ctrl-C", "1m", "interrupted"}} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			path := namedPipe(t)
			pipe, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
			if err != nil {
				t.Fatal(err)
			}
			defer pipe.Close()
			keep, _ := os.OpenFile(path, os.O_WRONLY, 0)

			var output strings.Builder
			cmd := exec.Command("mazebot", "stress", "fire", "--lang", "en", "--timeout", test.timeout, "--", "contestant", "leaves-a-child", path)
			cmd.Stdout, cmd.Stderr = &output, &output
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			if test.name == "Ctrl-C" {
				_, _ = pipe.Read(make([]byte, 1))
				_ = cmd.Process.Signal(os.Interrupt)
			}
			_ = cmd.Wait()
			_ = keep.Close()
			_, _ = io.ReadAll(pipe) // hangs if any process is left
			wantText(t, output.String(), test.want)
			if cmd.ProcessState.ExitCode() != 1 {
				t.Errorf("exit status %d", cmd.ProcessState.ExitCode())
			}
		})
	}
}

// TestImage runs the container image that .ci/image builds, by its own commands
// and as its own user, who can write nowhere in it.
func TestImage(t *testing.T) {
	container := os.Getenv("MAZEBOT_TEST_CONTAINER")
	if container == "" {
		t.Skip("MAZEBOT_TEST_CONTAINER names no buildah container: see .ci/image")
	}
	var image struct {
		Docker struct {
			Config struct {
				User                 string
				Env, Entrypoint, Cmd []string
				Healthcheck          struct{ Test []string }
			}
		}
	}
	inspected, err := exec.Command("buildah", "inspect", container).Output()
	if err = errors.Join(err, json.Unmarshal(inspected, &image)); err != nil {
		t.Fatal(err)
	}
	config := image.Docker.Config
	if config.User != "65532:65532" || !slices.Contains(config.Env, "MAZEBOT_HTTP_ADDR=:8080") {
		t.Errorf("user %q, environment %q", config.User, config.Env)
	}

	run := func(env, args []string) []string {
		command := []string{"buildah", "run"}
		for _, setting := range env {
			command = append(command, "--env", setting)
		}
		return append(append(command, container), args...)
	}
	both := []chattest.Platform{chattest.NewDiscord(t), chattest.NewSlack(t)}
	s, buildah := spawn(t, os.Environ(), run(serveEnv(both, nil), slices.Concat(config.Entrypoint, config.Cmd))...)
	for _, p := range both {
		s.awaitLog(`"connected","platform":"` + p.Name())
		p.Send(message{Text: "그림 부탁해요\n" + corridor(40)})
		wantText(t, awaitVerdict(p, "39", 1).Text, "BOJ 4179 불!")
	}
	health := run([]string{"MAZEBOT_HTTP_ADDR=" + s.awaitLog(`"address":"(.*?)"`)}, config.Healthcheck.Test[1:])
	if output, err := exec.Command(health[0], health[1:]...).CombinedOutput(); err != nil {
		t.Errorf("health: %v: %s", err, output)
	}

	// An engine signals the bot. Given the signal, buildah would kill it.
	bot := innermost(buildah.Pid)
	s.signal = func() { _ = bot.Signal(syscall.SIGTERM) }
	if status := s.stop(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

// innermost returns the process at the end of a chain of children.
func innermost(pid int) *os.Process {
	parent := regexp.MustCompile(fmt.Sprintf(`(?m)^PPid:\s*%d$`, pid))
	paths, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range paths {
		if status, _ := os.ReadFile(path); parent.Match(status) {
			child, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			return innermost(child)
		}
	}
	process, _ := os.FindProcess(pid)
	return process
}
