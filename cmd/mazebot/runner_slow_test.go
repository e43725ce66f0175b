//go:build slow && linux

package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"

	"mazebot/cmd/mazebot/internal/program"
	"mazebot/internal/jobs"
	"mazebot/internal/judge"
	"mazebot/solver"
)

// listenAsTheBot returns the bot's end of a socket, with no chat around it.
func listenAsTheBot(t *testing.T, socket string) *jobs.Server {
	t.Helper()
	server, err := jobs.Listen(t.Context(), socket, slog.New(slog.DiscardHandler), prometheus.NewRegistry())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server
}

func submitJob(ctx context.Context, t *testing.T, server *jobs.Server, problem string, language judge.Language, source string) *jobs.Ticket {
	t.Helper()
	awaitCondition(t, "a runner", func() bool { return server.Status().Runners > 0 })
	ticket, err := server.Submit(ctx, "user", jobs.Job{Problem: solver.Lookup(problem), Language: language, Source: []byte(source)})
	if err != nil {
		t.Fatal(err)
	}
	return ticket
}

func lastUpdate(ticket *jobs.Ticket) jobs.Update {
	for update := range ticket.Updates {
		if update.Final {
			return update
		}
	}
	return jobs.Update{}
}

func awaitCondition(t *testing.T, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(2 * time.Minute)
	for !holds() {
		if time.Now().After(deadline) {
			t.Fatal("still waiting for", what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// cWithMain returns a C program that reads its input, and then does as told.
func cWithMain(body string) string {
	return "#include <signal.h>\n#include <stdio.h>\n#include <unistd.h>\nint main(void) {\ngetchar();\n" + body + "\n}\n"
}

// expectStillWorking shows that a runner judges the next job as usual.
func expectStillWorking(t *testing.T, server *jobs.Server) {
	t.Helper()
	got := lastUpdate(submitJob(t.Context(), t, server, "2178", judge.C, cWithMain(`puts("0");`)))
	if got.Err != nil || got.Judgement.Verdict != judge.WA || got.Judgement.Failure.Stdout != "0\n" {
		t.Errorf("the next job got %+v", got)
	}
}

// TestTheRunnerReportsAsTheLocalJudgeDoes follows whole jobs through the socket.
// TestPrograms checks the verdicts of all the programs in the sandbox.
func TestTheRunnerReportsAsTheLocalJudgeDoes(t *testing.T) {
	t.Parallel()
	socket := judgeSocket(t)
	server := listenAsTheBot(t, socket)
	startRunner(t, socket, "gcc", "g++", "javac", "java", "python3", "pypy3", "node")
	want := []judge.Language{judge.C, judge.CPP, judge.Java, judge.Python, judge.PyPy, judge.JavaScript}
	awaitCondition(t, "a runner", func() bool { return server.Status().Runners > 0 })
	if got := server.Status().Languages; !slices.Equal(got, want) {
		t.Fatalf("the languages are %v", got)
	}

	tests := []struct {
		name, problem string
		language      judge.Language
		source        string
		want          judge.Verdict
	}{
		{"right", "2178", judge.CPP, submissionOf(t, "2178.cpp").source, judge.AC},
		{"no output", "2178", judge.PyPy, "pass", judge.WA},
		{"an exception", "2178", judge.Python, "# 한글\nopen('/dev/stdin').read()\nprint([][0])", judge.RE},
		{"a wrong function", "1844", judge.JavaScript, "function solution(maps) { console.log(1); return 424242; }", judge.WA},
		{"a syntax error", "2178", judge.Java, "public class Main { int }", judge.CE},
		{"endless output", "2178", judge.C, cWithMain(`for (int i = 0; i < 50000000; i++) puts("0");`), judge.OLE},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			update := lastUpdate(submitJob(t.Context(), t, server, test.problem, test.language, test.source))
			if update.Err != nil {
				t.Fatal(update.Err)
			}
			local, err := judge.Run(t.Context(), program.Runner{}, judge.Submission{
				Spelling:     solver.Lookup(test.problem),
				Language:     test.language,
				Code:         []byte(test.source),
				ShrinkBudget: shrinkBudget,
			})
			if err != nil {
				t.Fatal(err)
			}
			got, want := summarize(update.Judgement), summarize(local)
			if got != want || local.Verdict != test.want {
				t.Errorf("the runner says\n%s\nand the local judge says\n%s\nwant %s", got, want, test.want)
			}
		})
	}
}

// summarize returns the parts of a judgement that do not depend on time, or on a tool's version.
func summarize(j *judge.Judgement) string {
	text := fmt.Sprintf("%s on %q after %d tests, %+v", j.Verdict, j.Test, j.Passed, j.Setup)
	if j.Failure != nil {
		text += fmt.Sprintf(", %q %q, with a log: %v", j.Failure.Failure, j.Failure.Detail, j.Failure.Stderr != "")
	}
	return text
}

func TestTheRunnerOutlivesFaultsAndGivesNoVerdictForThem(t *testing.T) {
	t.Parallel()
	socket := judgeSocket(t)
	server := listenAsTheBot(t, socket)
	r := startRunner(t, socket, "gcc")

	t.Run("a program that is killed, as for want of memory", func(t *testing.T) {
		got := lastUpdate(submitJob(t.Context(), t, server, "2178", judge.C, cWithMain("kill(getpid(), SIGKILL);")))
		if !errors.Is(got.Err, jobs.ErrMemory) {
			t.Errorf("got %+v", got)
		}
		expectStillWorking(t, server)
	})
	t.Run("a cancelled job", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		submitJob(ctx, t, server, "2178", judge.C, cWithMain("sleep(60);"))
		r.awaitProgram(t)
		cancel()
		expectStillWorking(t, server)
	})
	t.Run("a bot that restarts", func(t *testing.T) {
		submitJob(t.Context(), t, server, "2178", judge.C, cWithMain("sleep(60);"))
		r.awaitProgram(t)
		server.Close()
		expectStillWorking(t, listenAsTheBot(t, socket))
	})
	if status := r.stop(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	if left, _ := filepath.Glob(filepath.Join(r.tempDir, "mazebot-*")); len(left) > 0 {
		t.Errorf("the runner left %v", left)
	}
}

// awaitProgram waits until the runner is running a compiled program, and returns that process.
func (r *runnerProcess) awaitProgram(t *testing.T) (found procfs.Proc) {
	t.Helper()
	awaitCondition(t, "the program to start", func() bool {
		processes, _ := procfs.AllProcs()
		for _, found = range processes {
			if stat, err := found.Stat(); err == nil && stat.PPID == r.process.Pid && stat.Comm == "main.exe" {
				return true
			}
		}
		return false
	})
	return found
}

func TestAKilledRunnerTakesItsProgramWithIt(t *testing.T) {
	t.Parallel()
	socket := judgeSocket(t)
	server := listenAsTheBot(t, socket)
	r := startRunner(t, socket, "gcc")
	ticket := submitJob(t.Context(), t, server, "2206", judge.C, cWithMain("sleep(300);"))
	running := r.awaitProgram(t)
	if err := r.process.Kill(); err != nil {
		t.Fatal(err)
	}
	if got := lastUpdate(ticket); !errors.Is(got.Err, jobs.ErrRunnerDied) {
		t.Errorf("got %+v", got)
	}
	awaitCondition(t, "the program to end", func() bool {
		stat, err := running.Stat()
		return err != nil || stat.State == "Z"
	})
}

func TestTheRunnerExitsIfAJobLeavesSomethingBehind(t *testing.T) {
	t.Parallel()
	socket := judgeSocket(t)
	server := listenAsTheBot(t, socket)
	r := startRunner(t, socket, "gcc")
	folders, _ := filepath.Glob(filepath.Join(r.tempDir, "mazebot-runner-*"))
	if len(folders) != 1 {
		t.Fatalf("the runner's folders are %v", folders)
	}
	if err := os.WriteFile(filepath.Join(folders[0], "left"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	lastUpdate(submitJob(t.Context(), t, server, "2178", judge.C, "not C"))
	r.awaitLog("the runner cannot run.*left files behind")
	<-r.exited
	if r.status != 1 {
		t.Errorf("exit status %d", r.status)
	}
}

func TestAFullScratchFolderIsNoVerdict(t *testing.T) {
	t.Parallel()
	socket := judgeSocket(t)
	server := listenAsTheBot(t, socket)
	cmd := runnerCommand(t, socket, "gcc")
	if err := unix.Mount("tmpfs", cmd.Dir, "tmpfs", 0, "size=4m"); err != nil {
		t.Skip("cannot mount a small folder:", err)
	}
	t.Cleanup(func() { _ = unix.Unmount(cmd.Dir, unix.MNT_DETACH) })
	launchRunner(t, cmd).awaitLog("connected to the bot")

	got := lastUpdate(submitJob(t.Context(), t, server, "2178", judge.C, "char table[8 << 20] = {1};\n"+cWithMain("")))
	if !errors.Is(got.Err, jobs.ErrRunnerFailed) {
		t.Errorf("got %+v", got)
	}
	expectStillWorking(t, server)
}

func TestTheRunnerRefusesWhatWouldWeakenIt(t *testing.T) {
	t.Parallel()
	expectRefusal := func(r *runnerProcess, reason string) {
		t.Helper()
		r.awaitLog("the runner cannot run.*" + reason)
		<-r.exited
		if r.status != 1 {
			t.Errorf("%s: exit status %d", reason, r.status)
		}
	}
	expectRefusal(launchRunner(t, runnerCommand(t, judgeSocket(t))), "no language works")

	withToken := runnerCommand(t, judgeSocket(t), "gcc")
	withToken.Env = append(withToken.Env, "DISCORD_TOKEN=s3cret")
	expectRefusal(launchRunner(t, withToken), "unset DISCORD_TOKEN")

	if os.Getuid() == 0 {
		withCapability := runnerCommand(t, judgeSocket(t), "gcc")
		withCapability.SysProcAttr.AmbientCaps = []uintptr{unix.CAP_CHOWN}
		expectRefusal(launchRunner(t, withCapability), "no capabilities")
	}
}
