package main

import (
	"context"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"mazebot/adapters/chattest"
	"mazebot/internal/jobs"
	"mazebot/internal/judge"
)

// publicTempDir returns a folder that another user can enter. Its path is short enough for a socket.
func publicTempDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "mazebot") //nolint:usetesting // t.TempDir is private, and can be long
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	if err := os.Chmod(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	return dir
}

// judgeSocket returns a value for MAZEBOT_JUDGE_SOCKET.
func judgeSocket(t *testing.T) string { return filepath.Join(publicTempDir(t), "judge.sock") }

func TestAHostSeesTheRunners(t *testing.T) {
	t.Parallel()
	d, socket := chattest.NewDiscord(t), judgeSocket(t)
	setting := "MAZEBOT_JUDGE_SOCKET=" + socket
	expectDoctor := func(setting string, wantStatus int, want string) {
		t.Helper()
		env := serveEnv([]chattest.Platform{d}, []string{setting})
		stdout, _, status := mazebot(t, env, "doctor")
		wantText(t, stdout, want)
		if status != wantStatus {
			t.Errorf("exit status %d:\n%s", status, stdout)
		}
		stdout, _, _ = mazebot(t, env, "doctor", "--lang", "ko")
		wantKorean(t, stdout)
	}
	expectDoctor(setting+"/missing/socket", 1, "the folder of MAZEBOT_JUDGE_SOCKET does not exist")
	expectDoctor(setting, 0, "no bot answers")

	s := start(t, d, setting)
	expectDoctor(setting, 1, "no runner is connected")
	status, body := s.get("/readyz")
	wantText(t, body, `{"discord":"connected","judge":{"runners":0,"languages":[],"running":0,"waiting":0}}`)
	if status != http.StatusOK {
		t.Errorf("with no runner, /readyz answers %d", status)
	}

	ctx, cancel := context.WithCancel(t.Context())
	worker := &jobs.Worker{Socket: socket, Languages: []judge.Language{judge.CPP, judge.Python}, Log: slog.New(slog.DiscardHandler)}
	stopped := make(chan error)
	go func() { stopped <- worker.Run(ctx) }()
	defer func() {
		cancel()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	}()
	s.awaitLog("runner connected")
	expectDoctor(setting, 0, "runners: 1, with C++, Python; jobs running: 0, waiting: 0")
	_, body = s.get("/readyz")
	wantText(t, body, `"judge":{"runners":1,"languages":["C++","Python"]`)
	_, body = s.get("/metrics")
	wantText(t, body, "mazebot_judge_runners 1", `mazebot_judge_language_runners{language="C++"} 1`, "mazebot_judge_waiting 0")
}

func TestServeFailsOnASocketThatItCannotMake(t *testing.T) {
	t.Parallel()
	s := launch(t, []chattest.Platform{chattest.NewDiscord(t)}, "MAZEBOT_JUDGE_SOCKET="+judgeSocket(t)+"/missing/socket")
	s.awaitLog("MAZEBOT_JUDGE_SOCKET: ")
	if status := s.stop(); status != 1 {
		t.Errorf("exit status %d", status)
	}
}

func TestTheRunnerSaysWhyItWillNotStart(t *testing.T) {
	t.Parallel()
	expectRefusal := func(want string, env ...string) {
		t.Helper()
		_, stderr, status := mazebot(t, env, "runner")
		wantText(t, stderr, want)
		if status != 1 {
			t.Errorf("exit status %d", status)
		}
	}
	expectRefusal("MAZEBOT_JUDGE_SOCKET is not set")
	switch {
	case runtime.GOOS != "linux":
		expectRefusal("the runner needs Linux", "MAZEBOT_JUDGE_SOCKET="+judgeSocket(t))
	case os.Getuid() == 0:
		expectRefusal("must not run as root", "MAZEBOT_JUDGE_SOCKET="+judgeSocket(t))
	}
}
