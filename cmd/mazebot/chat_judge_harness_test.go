package main

import (
	"context"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"mazebot/adapters/chattest"
	"mazebot/internal/jobs"
	"mazebot/internal/judge"
	"mazebot/solver"
)

// A judgingPlatform is a local platform with the controls that reach the judge.
type judgingPlatform interface {
	chattest.Platform
	PressAs(user string, post chattest.Post, label string)
	SubmitBoxAs(user, text string, files ...chattest.File)
	JudgeMenuAs(user, id string)
}

// A judgingChat is a bot that has judging turned on, and the platform that it is on.
type judgingChat struct {
	t        *testing.T
	platform judgingPlatform
	bot      *service
	socket   string
	taken    chan *heldJob // the jobs that its scripted runners take
}

// newJudgingChat returns a chat whose bot has not been started.
func newJudgingChat(t *testing.T, p chattest.Platform) *judgingChat {
	return &judgingChat{t: t, platform: p.(judgingPlatform), socket: judgeSocket(t), taken: make(chan *heldJob)}
}

func (c *judgingChat) settings() []string {
	return []string{"MAZEBOT_JUDGE_SOCKET=" + c.socket, "MAZEBOT_LANG=en"}
}

func (c *judgingChat) startBot() { c.bot = start(c.t, c.platform, c.settings()...) }

// onBothJudging runs a test on each platform, with a bot that has no runner yet.
func onBothJudging(t *testing.T, test func(*testing.T, *judgingChat)) {
	t.Helper()
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		c := newJudgingChat(t, p)
		c.startBot()
		test(t, c)
	})
}

// user returns the ID of one of many people.
func (c *judgingChat) user(n int) string {
	return byPlatform(c.platform, "", "U") + strconv.Itoa(1000+n)
}

// ask has a user send a program for BOJ 2178, and returns the message's ID.
func (c *judgingChat) ask(user int, code string) string {
	return c.platform.Send(message{User: c.user(user), Mention: true, Text: judgeRequest(code)})
}

func judgeRequest(code string) string { return "judge 2178\n" + fenced(code) }

// pythonProgram returns a program that differs with its label. Like every program in
// these tests it has the word s3cret, which fails the test if it reaches the log.
func pythonProgram(label string) string {
	return "import sys\nfor line in sys.stdin:\n    pass\nprint('s3cret " + label + "')"
}

// awaitPost waits until a post that has not been deleted meets a condition, and returns it.
func (c *judgingChat) awaitPost(what string, matches func(chattest.Post) bool) chattest.Post {
	c.t.Helper()
	standing := func(p chattest.Post) bool { return !p.Deleted && matches(p) }
	posts := c.platform.Await(what, func(posts []chattest.Post) bool { return slices.ContainsFunc(posts, standing) })
	return posts[slices.IndexFunc(posts, standing)]
}

// awaitReply waits until the reply to a message begins with a headline, such as "AC".
func (c *judgingChat) awaitReply(id, headline string) chattest.Post {
	c.t.Helper()
	return c.awaitPost(headline+" in reply to "+id, func(p chattest.Post) bool {
		return p.ReplyTo == id && verdict(p) == headline
	})
}

// awaitRunners waits until the bot has so many runners.
func (c *judgingChat) awaitRunners(count int) {
	c.t.Helper()
	for {
		log, changed := c.bot.log.snapshot()
		if strings.Count(log, `"runner connected"`)-strings.Count(log, `"runner disconnected"`) == count {
			return
		}
		select {
		case <-changed:
		case <-time.After(time.Minute):
			c.t.Fatalf("still waiting for %d runners", count)
		}
	}
}

// A heldJob is a job that a scripted runner has taken, and that the test finishes.
type heldJob struct {
	source      string
	language    judge.Language
	cancelled   <-chan struct{}
	sendVerdict func(*judge.Judgement)
	result      chan *judge.Judgement
}

func (j *heldJob) accept() { j.result <- acceptedJudgement().final }
func (j *heldJob) reject() { j.result <- rejectedJudgement().final }

// startScriptedRunner connects a runner that speaks the real protocol, but runs no code:
// its jobs go to nextJob. The function that it returns cuts its connection for good.
func (c *judgingChat) startScriptedRunner() (kill func()) {
	worker := &jobs.Worker{Socket: c.socket, Languages: judge.Languages(), Log: slog.New(slog.DiscardHandler)}
	worker.Judge = func(ctx context.Context, job jobs.Job, onVerdict func(*judge.Judgement)) (*judge.Judgement, error) {
		held := &heldJob{
			source:      string(job.Source),
			language:    job.Language,
			cancelled:   ctx.Done(),
			sendVerdict: onVerdict,
			result:      make(chan *judge.Judgement, 1),
		}
		select {
		case c.taken <- held:
		case <-ctx.Done():
		}
		select {
		case result := <-held.result:
			return inLanguage(result, job.Language), nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	ctx, cancel := context.WithCancel(c.t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		if err := worker.Run(ctx); err != nil {
			c.t.Error(err)
		}
	})
	kill = func() {
		cancel()
		running.Wait()
	}
	c.t.Cleanup(kill)
	return kill
}

// startScriptedRunners gives a bot that has no runners so many, and waits for them.
func (c *judgingChat) startScriptedRunners(count int) {
	c.t.Helper()
	for range count {
		c.startScriptedRunner()
	}
	c.awaitRunners(count)
}

// nextJob waits for a scripted runner to take a job.
func (c *judgingChat) nextJob() *heldJob {
	c.t.Helper()
	select {
	case job := <-c.taken:
		return job
	case <-time.After(time.Minute):
		c.t.Fatalf("no job came, and the posts are %+v", c.platform.Posts())
		return nil
	}
}

func inLanguage(j *judge.Judgement, language judge.Language) *judge.Judgement {
	changed := *j
	changed.Language = string(language)
	return &changed
}

// A stagedJudgement is what the judge reports before and after it looks for the smallest failing input.
type stagedJudgement struct{ early, final *judge.Judgement }

// These are the real judge's reports on a right and a wrong solution of BOJ 2178.
var (
	acceptedJudgement = sync.OnceValue(func() stagedJudgement { return judgeSolution(0) })
	rejectedJudgement = sync.OnceValue(func() stagedJudgement { return judgeSolution(-1) })
)

func judgeSolution(offBy int) stagedJudgement {
	var staged stagedJudgement
	final, err := judge.Run(context.Background(), offsetSolution{offBy: offBy}, judge.Submission{
		Spelling:  solver.Lookup("2178"),
		Language:  judge.Python,
		OnVerdict: func(j *judge.Judgement) { staged.early = j },
	})
	if err != nil {
		panic(err)
	}
	staged.final = final
	return staged
}

// An offsetSolution is a [judge.Runner] and its program, which prints the right answer
// to BOJ 2178 plus a constant.
type offsetSolution struct{ offBy int }

func (s offsetSolution) Build(context.Context, judge.Source) (judge.Program, error) { return s, nil }
func (offsetSolution) MainClass() string                                            { return "" }
func (offsetSolution) Close() error                                                 { return nil }

func (s offsetSolution) Run(_ context.Context, input string, _ judge.Limits) (*judge.Execution, error) {
	run := &judge.Execution{Status: "exit status 0", Time: time.Millisecond, Memory: judge.MB}
	for found := range solver.ScanAs(input, solver.Lookup("2178")) {
		if found.Maze != nil {
			answer, _ := strconv.Atoi(found.Maze.Judge()) // this problem's answers are all numbers
			run.Output = strconv.Itoa(answer+s.offBy) + "\n"
		}
	}
	return run, nil
}
