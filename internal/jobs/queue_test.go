package jobs

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/internal/judge"
	"mazebot/solver"
)

func TestAJobGetsItsVerdictAndThenItsResult(t *testing.T) {
	b := newBot(t)
	b.startRunner(judge.Python)
	const source = "\tint d[] = {{0,1},{1,0}}; // 한글 <&>\r\n\xff"
	ticket := b.submit("ann", pythonJob(source))
	c := <-b.calls
	if ticket.Place != 0 || string(c.job.Source) != source || c.job.Problem != problem || c.job.Language != judge.Python {
		t.Errorf("place %d, and the runner got %+v", ticket.Place, c.job)
	}

	early, final := rejected()
	c.onVerdict(early)
	if update := <-ticket.Updates; update.Final || update.Judgement.Verdict != judge.WA {
		t.Errorf("the first update is %+v", update)
	}
	c.finish(final, nil)
	got := expectVerdict(t, ticket, judge.WA)
	if got.Failure.Stdout != final.Failure.Stdout || got.Failure.Mazes[0].String() != final.Failure.Mazes[0].String() {
		t.Errorf("the failure is %+v", got.Failure)
	}
}

func TestRefusals(t *testing.T) {
	b := newBot(t)
	expectRefusal := func(user string, job Job, want error) {
		t.Helper()
		if _, err := b.Submit(t.Context(), user, job); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	expectRefusal("ann", pythonJob(""), ErrNoRunner)
	b.startRunner(judge.Python, judge.C)
	expectRefusal("ann", Job{Problem: problem, Language: judge.Rust}, ErrNoLanguage)
	expectRefusal("ann", Job{Problem: problem, Language: "COBOL"}, judge.ErrUnknownLanguage)
	expectRefusal("ann", Job{Problem: solver.Lookup("1844"), Language: judge.C}, judge.ErrCannotCall)
	expectRefusal("ann", pythonJob(strings.Repeat("#", MaxSourceBytes+1)), ErrTooLarge)

	running := b.submit("ann", pythonJob(strings.Repeat("#", MaxSourceBytes)))
	<-b.calls
	waiting := b.submit("ann", pythonJob(""))
	expectRefusal("ann", pythonJob(""), ErrUserLimit)
	for i := 1; i < MaxWaiting; i++ {
		b.submit(fmt.Sprint(i), pythonJob(""))
	}
	expectRefusal("bob", pythonJob(""), ErrQueueFull)

	b.Close()
	expectError(t, running, ErrClosed)
	expectError(t, waiting, ErrClosed)
	expectRefusal("bob", pythonJob(""), ErrClosed)
}

func TestUsersTakeTurns(t *testing.T) {
	b := newBot(t)
	b.startRunner(judge.Python)
	var places []int
	for _, name := range []string{"ann 1", "ann 2", "bob 1", "cat 1"} {
		places = append(places, b.submit(name[:3], pythonJob(name)).Place)
	}
	var order []string
	for range places {
		c := <-b.calls
		order = append(order, string(c.job.Source))
		c.finish(accepted(), nil)
	}
	if !slices.Equal(order, []string{"ann 1", "bob 1", "cat 1", "ann 2"}) || !slices.Equal(places, []int{0, 1, 1, 2}) {
		t.Errorf("the order was %q, and the places %v", order, places)
	}
}

func TestAUserHasOneJobRunningEvenIfARunnerIsIdle(t *testing.T) {
	b := newBot(t)
	b.startRunner(judge.Python)
	b.startRunner(judge.Python)
	b.submit("ann", pythonJob(""))
	b.submit("ann", pythonJob(""))
	if got := b.Status(); got.Running != 1 || got.Waiting != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestAJobGoesOnlyToARunnerWithItsLanguage(t *testing.T) {
	b := newBot(t)
	b.startRunner(judge.Python)
	b.startRunner(judge.C)
	places := []int{
		b.submit("ann", pythonJob("")).Place,
		b.submit("bob", pythonJob("")).Place,
		b.submit("cat", Job{Problem: problem, Language: judge.C}).Place,
	}
	if !slices.Equal(places, []int{0, 1, 0}) {
		t.Errorf("the places are %v", places)
	}
}

func TestThirtyUsersAreAllAnsweredInTurn(t *testing.T) {
	for _, runners := range []int{1, 3} {
		t.Run(fmt.Sprint(runners, " runners"), func(t *testing.T) {
			b := newBot(t)
			for range runners {
				b.startRunner(judge.Python)
			}
			var tickets []*Ticket
			for user := range 30 {
				ticket := b.submit(fmt.Sprint(user), pythonJob(fmt.Sprint(user)))
				if want := max(user-runners+1, 0); ticket.Place != want {
					t.Errorf("user %d has place %d, want %d", user, ticket.Place, want)
				}
				tickets = append(tickets, ticket)
			}
			running := map[string]*call{}
			for user, ticket := range tickets {
				for len(running) < min(runners, len(tickets)-user) {
					c := <-b.calls
					running[string(c.job.Source)] = c
				}
				c := running[fmt.Sprint(user)]
				if c == nil {
					t.Fatalf("user %d was passed over for %v", user, running)
				}
				delete(running, fmt.Sprint(user))
				c.finish(accepted(), nil)
				expectVerdict(t, ticket, judge.AC)
			}
		})
	}
}

func TestCancelledJobsMakeRoomAtOnce(t *testing.T) {
	b := newBot(t)
	b.startRunner(judge.Python)
	submit := func(source string) (*Ticket, context.CancelFunc) {
		ctx, cancel := context.WithCancel(t.Context())
		ticket, err := b.Submit(ctx, "ann", pythonJob(source))
		if err != nil {
			t.Fatal(err)
		}
		return ticket, cancel
	}
	running, cancelRunning := submit("running")
	first := <-b.calls
	waiting, cancelWaiting := submit("waiting")
	cancelWaiting()
	replacement := b.submit("ann", pythonJob("replacement"))
	cancelRunning()

	expectError(t, waiting, context.Canceled)
	expectError(t, running, context.Canceled)
	<-first.ctx.Done()
	next := <-b.calls
	if string(next.job.Source) != "replacement" {
		t.Fatalf("the next job is %q", next.job.Source)
	}
	next.finish(accepted(), nil)
	expectVerdict(t, replacement, judge.AC)
}

func TestWaitingJobsOutliveARunnersRestartButNotItsAbsence(t *testing.T) {
	b := newBot(t)
	stop := b.startRunner(judge.Python)
	ann, bob, cat := b.submit("ann", pythonJob("")), b.submit("bob", pythonJob("")), b.submit("cat", pythonJob(""))
	<-b.calls
	_ = stop()
	expectError(t, ann, ErrRunnerDied)

	stop = b.startRunner(judge.Python)
	<-b.calls
	b.startRunner(judge.C)
	b.setTimeouts(func(limits *timeouts) { limits.reconnect = time.Millisecond })
	_ = stop()
	expectError(t, bob, ErrRunnerDied)
	expectError(t, cat, ErrNoLanguage)
}

func TestAVerdictOutlivesItsRunner(t *testing.T) {
	b := newBot(t)
	stop := b.startRunner(judge.Python)
	ticket := b.submit("ann", pythonJob(""))
	early, _ := rejected()
	(<-b.calls).onVerdict(early)
	<-ticket.Updates
	_ = stop()
	if j := expectVerdict(t, ticket, judge.WA); j.Failure != nil {
		t.Errorf("the failure is %+v", j.Failure)
	}
}
