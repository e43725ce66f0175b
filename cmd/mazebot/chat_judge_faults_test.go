package main

import (
	"bytes"
	"context"
	"net"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"mazebot/adapters/chattest"
	"mazebot/internal/judge"
)

// wantNotJudged waits until the reply to a message says that there is no verdict, and
// checks that it gives a reason and offers the traps.
func (c *judgingChat) wantNotJudged(id, reason string) {
	c.t.Helper()
	wantText(c.t, c.awaitReply(id, "Not judged").Text, reason, "`traps ")
}

func TestCodeWithNoRunnerIsNotJudged(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		c.ask(1, pythonProgram(""))
		reply := c.platform.AwaitPosts(1)[0]
		wantText(t, reply.Text, "Not judged", "no runner")
		c.platform.Press(reply, "Traps")
		wantText(t, c.platform.AwaitPosts(2)[1].Text, "traps", "2178")
	})
}

func TestARunnerThatDiesGivesNoVerdict(t *testing.T) {
	onBothJudging(t, func(_ *testing.T, c *judgingChat) {
		kill := c.startScriptedRunner()
		c.awaitRunners(1)
		running := c.ask(1, pythonProgram("running"))
		c.nextJob()
		waiting := c.ask(2, pythonProgram("waiting"))
		c.awaitReply(waiting, "Judging")
		kill()
		c.wantNotJudged(running, "says nothing about your code")

		c.startScriptedRunners(1) // as its container does
		c.nextJob().accept()
		c.awaitReply(waiting, "AC")
	})
}

func TestAVerdictOutlivesItsRunner(t *testing.T) {
	onBothJudging(t, func(_ *testing.T, c *judgingChat) {
		kill := c.startScriptedRunner()
		c.awaitRunners(1)
		id := c.ask(1, pythonProgram(""))
		c.nextJob().sendVerdict(rejectedJudgement().early)
		c.awaitReply(id, "WA")
		kill()
		c.awaitPost("the end of the search", func(p chattest.Post) bool {
			return verdict(p) == "WA" && strings.Contains(p.Text, "before it could send the failing input")
		})
	})
}

func TestARestartLeavesNobodyWaiting(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		c.startScriptedRunners(1)
		running := c.ask(1, pythonProgram("running"))
		job := c.nextJob()
		c.ask(2, pythonProgram("waiting"))
		c.platform.Slash("judge 2178")
		c.platform.SubmitBox(pythonProgram("waiting, from a box"))
		c.platform.AwaitPosts(3)

		c.bot.stop()
		<-job.cancelled
		posts := c.platform.Posts()
		wantVerdicts(t, posts, "Not judged", "Not judged", "Not judged")
		for _, post := range posts {
			wantText(t, post.Text, "restarting")
		}

		// The runner comes back by itself, and an edit replaces the old reply.
		c.startBot()
		c.awaitRunners(1)
		c.platform.Edit(running, judgeRequest(pythonProgram("edited")))
		c.nextJob().accept()
		c.awaitReply(running, "AC")
		wantVerdicts(t, c.bot.finish(c.platform), "AC", "Not judged", "Not judged")
	})
}

// connectRawRunner connects to the bot as a runner of Python, with no protocol beyond the handshake.
func (c *judgingChat) connectRawRunner() *websocket.Conn {
	c.t.Helper()
	dialer := websocket.Dialer{NetDialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", c.socket)
	}}
	address := "ws://localhost/work?version=1&language=" + string(judge.Python)
	conn, _, err := dialer.DialContext(c.t.Context(), address, nil) //nolint:bodyclose // gorilla's response needs no closing
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { _ = conn.Close() })
	c.awaitRunners(1)
	return conn
}

func resultMessage(t *testing.T, j *judge.Judgement) []byte {
	t.Helper()
	encoded, err := judge.Encode(j)
	if err != nil {
		t.Fatal(err)
	}
	return []byte(`{"result":` + string(encoded) + `}`)
}

func TestABadResultIsNoVerdict(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		valid := resultMessage(t, acceptedJudgement().final)
		answerWith := func(user int, result []byte) (id string) {
			conn := c.connectRawRunner()
			id = c.ask(user, pythonProgram(""))
			if _, _, err := conn.ReadMessage(); err != nil {
				t.Fatal(err)
			}
			_ = conn.WriteMessage(websocket.TextMessage, result) // the bot hangs up on one that is too long
			return id
		}
		for user, result := range [][]byte{
			[]byte("s3cret, and not JSON"),
			[]byte(`{}`),
			valid[:len(valid)/2],
			bytes.Replace(valid, []byte(`"AC"`), []byte(`"s3cret"`), 1),
			resultMessage(t, rejectedJudgement().early), // it has no failing input
			append(bytes.Repeat([]byte(" "), 9<<20), valid...),
		} {
			c.wantNotJudged(answerWith(user, result), "says nothing about your code")
			c.awaitRunners(0)
		}
		c.awaitReply(answerWith(99, valid), "AC")
	})
}

// The local platforms fail the test if a message is too long, or could ping.
func TestAProgramsOutputIsInertAndCutShort(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		c.startScriptedRunners(1)
		id := c.ask(1, pythonProgram(""))
		report := *rejectedJudgement().final
		failure := *report.Failure
		failure.Stdout = strings.Repeat("``` <@1001> @everyone s3cret\n", 1000)
		report.Failure = &failure
		c.nextJob().result <- &report

		text := c.awaitReply(id, "WA").Text
		wantText(t, text, "s3cret")
		for i, piece := range strings.Split(text, "```") {
			if inProse := i%2 == 0; inProse && strings.Contains(piece, "s3cret") {
				t.Errorf("the output left its code block:\n%s", text)
			}
		}
	})
}
