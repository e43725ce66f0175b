//go:build slow && linux

package main

// These tests put the real "mazebot runner", as an unprivileged user, behind the local
// Discord and Slack. They skip, and say so, where the kernel cannot confine.

import (
	"os"
	"strings"
	"testing"

	"github.com/prometheus/procfs"

	"mazebot/adapters/chattest"
)

// selfCheckingC solves BOJ 2178, but does not compile if its text has been changed on the way.
const selfCheckingC = `#include <stdio.h>
// 미로 탐색: s3cret
_Static_assert(sizeof "한글…“a.co” <@200> &lt; && 1000000007" == 46, "the text has changed");
struct { int co; } a;
int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}}, rows, cols, queue[10001], steps[10001];
char grid[101][102];
int main(void) {
	scanf("%d %d", &rows, &cols);
	for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
	steps[queue[a.co++]] = 1;
	for (int head = 0; head < a.co; head++)
		for (int i = 0; i < 4; i++) {
			int r = queue[head] / cols + d[i][0], c = queue[head] % cols + d[i][1];
			if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] == '1' && !steps[r * cols + c])
				steps[queue[a.co++] = r * cols + c] = steps[queue[head]] + 1;
		}
	printf("%d\n", steps[rows * cols - 1]);
}`

var offByOneC = strings.Replace(selfCheckingC, "cols - 1]);", "cols - 1] - 1);", 1)

func cRequest(code string) string { return "2178 왜 틀렸나요?\n```c\n" + code + "\n```" }

func TestTheRealRunnerJudgesInChat(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		runner := startRunner(t, c.socket, "gcc")
		c.awaitRunners(1)
		id := c.platform.Send(message{Mention: true, RichText: true, Text: cRequest(offByOneC)})
		report := c.awaitPost("the failing input", func(p chattest.Post) bool { return p.Buttons != nil })
		wantText(t, report.Text, "WA", "```\n2 2\n")
		c.platform.Press(report, "Steps")
		wantVerdicts(t, c.platform.AwaitPosts(2), "WA", "3")

		c.platform.Edit(id, cRequest(selfCheckingC))
		c.awaitReply(id, "AC")

		c.platform.Edit(id, cRequest(strings.Replace(selfCheckingC, "&lt;", "<", 1)))
		wantText(t, c.awaitReply(id, "CE").Text, "the text has changed")

		// A runner is killed while the program sleeps, and another takes the next job.
		sleeper := c.platform.Send(message{User: c.user(1), Mention: true, Text: cRequest(cWithMain("sleep(300);"))})
		runner.awaitProgram(t)
		next := c.platform.Send(message{User: c.user(2), Mention: true, Text: cRequest(selfCheckingC)})
		c.awaitReply(next, "Judging")
		if err := runner.process.Kill(); err != nil {
			t.Fatal(err)
		}
		c.wantNotJudged(sleeper, "says nothing about your code")
		startRunner(t, c.socket, "gcc")
		c.awaitReply(next, "AC")
	})
}

// TestThirtyPeopleAndRealRunners runs the bot as a process of its own, to measure its
// memory. To keep it short, most of the programs have a syntax error.
func TestThirtyPeopleAndRealRunners(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		c := newJudgingChat(t, p)
		var process *os.Process
		c.bot, process = spawn(t, serveEnv([]chattest.Platform{p}, c.settings()), builtMazebot(t), "serve")
		c.bot.awaitLog(`"connected"`)
		runners := byPlatform(p, 1, 3)
		for range runners {
			startRunner(t, c.socket, "gcc")
		}
		c.awaitRunners(runners)

		var messages, verdicts []string
		for person := range 30 {
			code, want := cWithMain("s3cret"), "CE"
			switch person {
			case 10:
				code, want = selfCheckingC, "AC"
			case 20:
				code, want = offByOneC, "WA"
			}
			messages = append(messages, p.Send(message{User: c.user(person), Mention: true, Text: cRequest(code)}))
			verdicts = append(verdicts, want)
		}
		c.awaitReply(p.Send(message{Text: fireMaze}), "4")
		for person, id := range messages {
			c.awaitReply(id, verdicts[person])
		}

		proc, err := procfs.NewProc(process.Pid)
		if err != nil {
			t.Fatal(err)
		}
		status, err := proc.NewStatus()
		if err != nil {
			t.Fatal(err)
		}
		peak := status.VmHWM >> 20
		t.Logf("the bot's peak memory is %d MB", peak)
		if peak >= 200 {
			t.Error("the bot took over 200 MB")
		}
	})
}
