package jobs

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.uber.org/goleak"

	"mazebot/internal/judge"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	discardLog = slog.New(slog.DiscardHandler)
	problem    = solver.Lookup("2178")
)

func pythonJob(source string) Job {
	return Job{Problem: problem, Language: judge.Python, Source: []byte(source)}
}

// A bot is a Server on a socket of the test's own.
type bot struct {
	*Server
	t       *testing.T
	socket  string
	metrics *prometheus.Registry
	calls   chan *call // from all its runners
}

func newBot(t *testing.T) *bot {
	t.Helper()
	dir, err := os.MkdirTemp("", "jobs") //nolint:usetesting // t.TempDir can be too long for a socket's path
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	b := &bot{t: t, socket: filepath.Join(dir, "socket"), calls: make(chan *call)}
	b.listen()
	return b
}

func (b *bot) listen() {
	b.t.Helper()
	b.metrics = prometheus.NewRegistry()
	server, err := Listen(b.t.Context(), b.socket, discardLog, b.metrics)
	if err != nil {
		b.t.Fatal(err)
	}
	b.Server = server
	b.t.Cleanup(server.Close)
}

func (b *bot) setTimeouts(change func(*timeouts)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change(&b.timeouts)
}

func (b *bot) awaitRunners(count int) {
	b.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for b.Status().Runners != count {
		if time.Now().After(deadline) {
			b.t.Fatalf("there are %d runners, want %d", b.Status().Runners, count)
		}
		time.Sleep(time.Millisecond)
	}
}

func (b *bot) submit(user string, job Job) *Ticket {
	b.t.Helper()
	ticket, err := b.Submit(b.t.Context(), user, job)
	if err != nil {
		b.t.Fatalf("%s: %v", user, err)
	}
	return ticket
}

// A call is a job that a runner has taken, and that the test finishes.
type call struct {
	ctx       context.Context
	job       Job
	onVerdict func(*judge.Judgement)
	outcome   chan Update
}

func (c *call) finish(j *judge.Judgement, err error) { c.outcome <- Update{Judgement: j, Err: err} }

// startRunner connects a Worker whose jobs go to b.calls. Its stop returns what Run did.
func (b *bot) startRunner(languages ...judge.Language) (stop func() error) {
	b.t.Helper()
	worker := &Worker{Socket: b.socket, Languages: languages, Log: discardLog}
	worker.Judge = func(ctx context.Context, job Job, onVerdict func(*judge.Judgement)) (*judge.Judgement, error) {
		c := &call{ctx: ctx, job: job, onVerdict: onVerdict, outcome: make(chan Update, 1)}
		select {
		case b.calls <- c:
		case <-ctx.Done():
		}
		select {
		case outcome := <-c.outcome:
			return outcome.Judgement, outcome.Err
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	ctx, cancel := context.WithCancel(b.t.Context())
	before := b.Status().Runners
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		err = worker.Run(ctx)
	}()
	stop = func() error {
		cancel()
		<-done
		return err
	}
	b.t.Cleanup(func() { _ = stop() })
	b.awaitRunners(before + 1)
	return stop
}

// finalUpdate returns the last update of a job.
func finalUpdate(t *testing.T, ticket *Ticket) Update {
	t.Helper()
	var last Update
	for last = range ticket.Updates { //nolint:revive // only the last one is wanted
	}
	if !last.Final || (last.Err == nil) == (last.Judgement == nil) {
		t.Fatalf("the last update is %+v", last)
	}
	return last
}

func expectError(t *testing.T, ticket *Ticket, want error) {
	t.Helper()
	if got := finalUpdate(t, ticket); !errors.Is(got.Err, want) {
		t.Errorf("got %+v, want the error %q", got, want)
	}
}

func expectVerdict(t *testing.T, ticket *Ticket, want judge.Verdict) *judge.Judgement {
	t.Helper()
	got := finalUpdate(t, ticket)
	if got.Err != nil || got.Judgement.Verdict != want {
		t.Fatalf("got %+v, want %s", got, want)
	}
	return got.Judgement
}

// answers is a [judge.Runner] whose programs look up the output for each input.
type answers map[string]string

func (a answers) Build(context.Context, judge.Source) (judge.Program, error) { return a, nil }
func (answers) MainClass() string                                            { return "" }
func (answers) Close() error                                                 { return nil }

func (a answers) Run(_ context.Context, input string, _ judge.Limits) (*judge.Execution, error) {
	output := cmp.Or(a[input], "424242")
	return &judge.Execution{Output: output, Status: "exit status 0", Time: time.Millisecond, Memory: judge.MB}, nil
}

func judged(program answers) (early, final *judge.Judgement) {
	final, err := judge.Run(context.Background(), program, judge.Submission{
		Spelling:  problem,
		Language:  judge.Python,
		OnVerdict: func(j *judge.Judgement) { early = j },
	})
	if err != nil {
		panic(err)
	}
	return early, final
}

// rejected returns the early and the final judgement of a program that is always wrong.
func rejected() (early, final *judge.Judgement) { return judged(nil) }

// accepted returns the judgement of a program that is always right.
var accepted = sync.OnceValue(func() *judge.Judgement {
	right := answers{}
	for _, test := range hunt.Tests(problem) {
		maze := test.Mazes()[0]
		right[problem.Input(maze)] = maze.Output()
	}
	_, final := judged(right)
	return final
})
