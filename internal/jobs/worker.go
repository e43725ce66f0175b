package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"github.com/gorilla/websocket"

	"mazebot/internal/judge"
	"mazebot/solver"
)

// A Worker is a runner's end of the socket.
type Worker struct {
	Socket    string
	Languages []judge.Language
	Log       *slog.Logger

	// Judge judges one job, and returns soon after its context ends. It may call
	// onVerdict once before it returns. Its error goes to the log, so it must not
	// quote the source. The bot learns only whether the error is [ErrMemory].
	Judge func(ctx context.Context, job Job, onVerdict func(*judge.Judgement)) (*judge.Judgement, error)
}

// ErrUnfit marks an error of [Worker.Judge] after which the runner must take no more jobs.
var ErrUnfit = errors.New("the runner is not fit to go on")

// redialEvery is short and fixed, since the bot is on the same machine.
const redialEvery = 250 * time.Millisecond

// Run takes jobs, one at a time, and reconnects whenever the bot is away. It returns
// nil when the context ends, or else Judge's [ErrUnfit].
func (w *Worker) Run(ctx context.Context) error {
	lastProblem := ""
	for {
		err := w.connect(ctx)
		if errors.Is(err, ErrUnfit) {
			return err
		}
		if ctx.Err() != nil {
			return nil
		}
		if err.Error() != lastProblem {
			lastProblem = err.Error()
			w.Log.Warn("waiting for the bot", "reason", lastProblem)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(redialEvery):
		}
	}
}

// connect takes jobs over one connection, and returns the error that ended it.
func (w *Worker) connect(ctx context.Context) error {
	conn, err := dialBot(ctx, w.Socket, protocolVersion, w.Languages)
	if err != nil {
		return err
	}
	defer conn.Close()
	w.Log.Info("connected to the bot", "languages", w.Languages)

	// The end of the connection cancels the job under way, and the reverse.
	ctx, disconnect := context.WithCancelCause(ctx)
	defer disconnect(nil)
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	assignments := make(chan assignment)
	go func() {
		defer close(assignments)
		disconnect(readRequests(ctx, conn, assignments))
	}()
	for a := range assignments {
		if err := w.work(ctx, a, conn); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func dialBot(ctx context.Context, socket, version string, languages []judge.Language) (*websocket.Conn, error) {
	query := url.Values{"version": {version}}
	for _, language := range languages {
		query.Add("language", string(language))
	}
	client := websocket.Dialer{NetDialContext: dialer(socket), HandshakeTimeout: ioTimeout}
	//nolint:bodyclose // the library has already read the body
	conn, resp, err := client.DialContext(ctx, "ws://localhost"+workPath+"?"+query.Encode(), nil)
	if resp != nil && resp.StatusCode == http.StatusConflict {
		return nil, errors.New("the bot is of another version: give the bot and its runners the same one")
	}
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(maxRequestBytes)
	return conn, nil
}

// An assignment is a job, with the context that its deadline or a cancellation ends.
type assignment struct {
	ctx     context.Context
	cancel  context.CancelFunc
	request *jobRequest
}

// readRequests hands on the bot's jobs and applies its cancellations, until the connection ends.
func readRequests(ctx context.Context, conn *websocket.Conn, assignments chan<- assignment) error {
	var latest assignment
	for {
		var message request
		if err := conn.ReadJSON(&message); err != nil {
			return err
		}
		switch {
		case message.Cancel && latest.cancel != nil:
			latest.cancel()
		case message.Job != nil:
			jobCtx, cancel := context.WithTimeout(ctx, message.Job.Time)
			latest = assignment{ctx: jobCtx, cancel: cancel, request: message.Job}
			select {
			case assignments <- latest:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
}

// work judges a job and answers the bot. Its context is the connection's. After an
// error, the connection must be closed.
func (w *Worker) work(ctx context.Context, a assignment, conn *websocket.Conn) error {
	defer a.cancel()
	began := time.Now()
	result, err := w.judge(a, func(j *judge.Judgement) {
		// If the verdict cannot be sent, neither can the result, which reports that.
		if verdict, err := judge.Encode(j); err == nil {
			_ = writeResponse(conn, response{Verdict: verdict})
		}
	})
	log := w.Log.With("problem", a.request.Problem, "language", a.request.Language, "ms", time.Since(began).Milliseconds())
	switch { // a runner that is stopping gives no answer, or the bot would send it the next job
	case errors.Is(err, ErrUnfit):
		return err
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		log.Warn("could not judge", "reason", err.Error())
		return writeResponse(conn, response{Fault: faultOf(err)})
	}
	log.Info("judged", "verdict", result.Verdict)
	encoded, err := judge.Encode(result)
	if err != nil {
		return err
	}
	return writeResponse(conn, response{Result: encoded})
}

func (w *Worker) judge(a assignment, onVerdict func(*judge.Judgement)) (*judge.Judgement, error) {
	problem := solver.Lookup(a.request.Problem)
	if problem == nil {
		return nil, fmt.Errorf("this version has no problem %q", a.request.Problem)
	}
	job := Job{Problem: problem, Language: a.request.Language, Source: a.request.Source}
	result, err := w.Judge(a.ctx, job, onVerdict)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.Join(ErrDeadline, err)
	}
	return result, err
}

func writeResponse(conn *websocket.Conn, message response) error {
	_ = conn.SetWriteDeadline(time.Now().Add(ioTimeout)) // it only records the time
	return conn.WriteJSON(message)
}
