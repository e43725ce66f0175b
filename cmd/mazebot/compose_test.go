//go:build slow && linux

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"mazebot/adapters/chattest"
)

// composeOverride is the only change to deploy/compose.yaml. It lets the bot reach
// the chat servers, which listen on this machine's loopback.
const composeOverride = `services:
  mazebot:
    network_mode: host
`

// An engine runs Docker's commands in the folder of the Compose file.
type engine struct {
	t   *testing.T
	dir string
}

func (e engine) try(args ...string) (string, error) {
	cmd := exec.Command("docker", args...)
	cmd.Dir = e.dir
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (e engine) run(args ...string) string {
	e.t.Helper()
	output, err := e.try(args...)
	if err != nil {
		e.t.Fatalf("docker %q: %v\n%s", args, err, output)
	}
	return output
}

// await polls, and waits far longer than chattest would: the machine is emulated.
func (e engine) await(what string, holds func() bool) {
	e.t.Helper()
	deadline := time.Now().Add(4 * time.Minute)
	for !holds() {
		if time.Now().After(deadline) {
			e.t.Fatal("still waiting for", what)
		}
		time.Sleep(5 * time.Second)
	}
}

func (e engine) awaitBotLog(text string, count int) {
	e.t.Helper()
	e.await(text, func() bool { return strings.Count(e.run("logs", "mazebot-mazebot-1"), text) >= count })
}

// TestCompose runs deploy/compose.yaml under a Docker engine that has both images: see .ci/compose.
func TestCompose(t *testing.T) {
	dir := os.Getenv("MAZEBOT_TEST_COMPOSE")
	if dir == "" {
		t.Skip("MAZEBOT_TEST_COMPOSE names no folder: see .ci/compose")
	}
	docker := engine{t: t, dir: dir}
	discord, slack := chattest.NewDiscord(t), chattest.NewSlack(t)
	example, exampleErr := os.ReadFile(filepath.Join(dir, ".env.example"))
	rightProgram, programErr := os.ReadFile(filepath.Join(dir, "2178.cpp"))
	if err := errors.Join(exampleErr, programErr); err != nil {
		t.Fatal(err)
	}
	settings := strings.Replace(string(example), "# MAZEBOT_JUDGE_SOCKET", "MAZEBOT_JUDGE_SOCKET", 1)
	settings += strings.Join(slices.Concat(discord.Env(), slack.Env(), []string{"MAZEBOT_HTTP_ADDR=127.0.0.1:8080"}), "\n")
	for name, text := range map[string]string{".env": settings, "compose.override.yaml": composeOverride} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	defer func() {
		logs, _ := docker.try("compose", "--profile", "judge", "logs")
		t.Log(logs)
	}()

	if services := docker.run("compose", "config", "--services"); services != "mazebot\n" {
		t.Errorf("without the profile, the services are %s", services)
	}
	t.Log(docker.run("compose", "--profile", "judge", "up", "--detach"))
	docker.awaitBotLog("runner connected", 1)
	findings := docker.run("compose", "exec", "-T", "mazebot", "/mazebot", "doctor")
	t.Log(findings)
	wantText(t, findings,
		"ok    judge: runners: 1, with C, C++, Java, Python, PyPy, JavaScript; jobs running: 0, waiting: 0")
	for line := range strings.Lines(docker.run("logs", "mazebot-runner-1")) {
		if strings.Contains(line, `"WARN"`) && !strings.Contains(line, "waiting for the bot") {
			t.Errorf("the runner warns: %s", line)
		}
	}

	right := fenceAs("cpp", string(rightProgram))
	docker.expectReply(discord, right, "AC", "")
	docker.expectReply(slack, fenceAs("python", "input()\nprint(424242)"), "WA", "424242")
	docker.expectReply(discord, fenceAs("c", startsThreads), "WA", "the container ran out of tasks")
	docker.expectReply(slack, fenceAs("c", takesMemory), "MLE", "")

	docker.run("restart", "mazebot-mazebot-1")
	docker.awaitBotLog("runner connected", 2)
	discord.AwaitConnections(2)
	if restarts := docker.inspectRunner("{{.RestartCount}}"); restarts != "0" {
		t.Errorf("the runner has restarted %s times", restarts)
	}

	// "docker kill" would count as stopping it on purpose, and the engine would not restart it.
	runnerPID, err := strconv.Atoi(docker.inspectRunner("{{.State.Pid}}"))
	if err != nil || runnerPID == 0 {
		t.Fatal("the runner has no process:", err)
	}
	id := discord.Send(message{Text: "judge 2178\n" + right, Mention: true})
	discord.Await("the job's first reply", func(posts []chattest.Post) bool { // polling could miss the whole job
		return slices.ContainsFunc(posts, func(post chattest.Post) bool { return post.ReplyTo == id })
	})
	if err := syscall.Kill(runnerPID, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	docker.awaitReply(discord, id, "Not judged")
	docker.await("the runner's restart", func() bool { return docker.inspectRunner("{{.RestartCount}}") == "1" })
}

const startsThreads = `#include <pthread.h>
#include <stdio.h>
#include <unistd.h>
void *rest(void *unused) { sleep(60); return unused; }
int main(void) {
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 1 << 17);
    pthread_t thread;
    int started = 0;
    while (started < 300 && pthread_create(&thread, &small, rest, NULL) == 0) started++;
    usleep(50000);
    getchar();
    printf("the container %s tasks\n", started < 256 ? "ran out of" : "has no limit on");
}`

const takesMemory = `#include <stdio.h>
#include <sys/mman.h>
int main(void) {
    getchar();
    mmap(NULL, 400 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
}`

func fenceAs(language, code string) string { return "```" + language + "\n" + code + "\n```" }

func (e engine) inspectRunner(format string) string {
	e.t.Helper()
	return strings.TrimSpace(e.run("inspect", "--format", format, "mazebot-runner-1"))
}

// awaitReply waits until the reply to a message holds a text, and returns the reply.
func (e engine) awaitReply(p chattest.Platform, id, text string) (reply chattest.Post) {
	e.t.Helper()
	e.await("a reply with "+strconv.Quote(text), func() bool {
		for _, reply = range p.Posts() {
			if reply.ReplyTo == id && strings.Contains(reply.Text, text) {
				return true
			}
		}
		return false
	})
	return reply
}

// expectReply has code judged as problem 2178, and waits for the verdict and then for a text in the report.
func (e engine) expectReply(p chattest.Platform, code, wantVerdict, text string) {
	e.t.Helper()
	id := p.Send(message{Text: "judge 2178\n" + code, Mention: true})
	e.await("a verdict", func() bool { return !strings.HasPrefix(verdict(e.awaitReply(p, id, "")), "Judging") })
	if reply := e.awaitReply(p, id, ""); verdict(reply) != wantVerdict {
		e.t.Errorf("want %s, got:\n%s", wantVerdict, reply.Text)
		return
	}
	e.t.Logf("on %s:\n%s", p.Name(), e.awaitReply(p, id, text).Text)
}
