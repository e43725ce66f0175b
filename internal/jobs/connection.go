package jobs

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/websocket"

	"mazebot/internal/judge"
)

// A runner is the bot's connection to one runner.
type runner struct {
	conn      *websocket.Conn
	languages []judge.Language
	outbox    chan request
	current   *entry // nil if it is idle; guarded by the Server's mutex
}

// outboxSize has room for a job, its cancellation, and that of the job before.
const outboxSize = 3

func (r *runner) offers(language judge.Language) bool { return slices.Contains(r.languages, language) }

// send never waits. It disconnects a runner that has stopped reading.
func (r *runner) send(message request) {
	select {
	case r.outbox <- message:
	default:
		r.disconnect()
	}
}

func (r *runner) disconnect() { _ = r.conn.Close() } // it fails only if it is already closed

func (r *runner) writeRequests() {
	for message := range r.outbox {
		_ = r.conn.SetWriteDeadline(time.Now().Add(ioTimeout)) // it only records the time
		if r.conn.WriteJSON(message) != nil {
			r.disconnect()
		}
	}
}

// serveRunner holds a runner's connection for as long as it lasts.
func (s *Server) serveRunner(w http.ResponseWriter, req *http.Request) {
	query := req.URL.Query()
	if query.Get("version") != protocolVersion {
		s.log.Warn("refused a runner of another version: give the bot and its runners the same one")
		http.Error(w, "the bot speaks version "+protocolVersion+" of the protocol", http.StatusConflict)
		return
	}
	languages := slices.DeleteFunc(judge.Languages(), func(language judge.Language) bool {
		return !slices.Contains(query["language"], string(language))
	})
	conn, err := new(websocket.Upgrader).Upgrade(w, req, nil)
	if err != nil {
		return // Upgrade has answered
	}
	conn.SetReadLimit(maxResponseBytes)
	r := &runner{conn: conn, languages: languages, outbox: make(chan request, outboxSize)}
	if !s.add(r) {
		r.disconnect()
		return
	}
	defer s.connections.Done()
	defer func() { s.remove(r, cmp.Or(err, ErrBadResult)) }() // err is nil if checking a result panicked
	for err == nil {
		err = s.receive(r)
	}
}

// add reports false if the Server is closed.
func (s *Server) add(r *runner) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return false
	}
	s.connections.Add(1) // for serveRunner
	s.connections.Go(r.writeRequests)
	s.runners = append(s.runners, r)
	s.log.Info("runner connected", "languages", r.languages, "runners", len(s.runners))
	s.runnersChanged()
	return true
}

// remove forgets a runner, and ends its job with the reason.
func (s *Server) remove(r *runner, reason error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r.disconnect()
	close(r.outbox)
	if r.current != nil {
		s.end(r.current, nil, reason)
		s.release(r)
	}
	s.runners = slices.DeleteFunc(s.runners, func(other *runner) bool { return other == r })
	if !s.closed {
		s.log.Warn("runner disconnected", "reason", reason.Error(), "runners", len(s.runners))
	}
	s.runnersChanged()
}

// receive handles a runner's next message. After an error, the runner is of no more use.
func (s *Server) receive(r *runner) error {
	_, reader, err := r.conn.NextReader()
	if err != nil {
		return readError(err)
	}
	s.mu.Lock()
	e := r.current
	s.mu.Unlock()
	if e == nil {
		return badResult("it has no job")
	}
	data, err := io.ReadAll(reader)
	if err != nil {
		return readError(err)
	}
	// Checking may solve a full-size maze, so it is done without the mutex.
	update, err := checkResponse(data, e.job)
	if err != nil {
		return badResult(err.Error())
	}
	return s.deliver(e, update)
}

func badResult(reason string) error { return fmt.Errorf("%w: %s", ErrBadResult, reason) }

func readError(err error) error {
	if errors.Is(err, websocket.ErrReadLimit) {
		return badResult("it is too large")
	}
	return ErrRunnerDied
}

// checkResponse turns a runner's message into an update, if it is valid.
func checkResponse(data []byte, job Job) (Update, error) {
	var message response
	if json.Unmarshal(data, &message) != nil {
		return Update{}, errors.New("it is not a message of the protocol")
	}
	if message.Fault != "" {
		return Update{Err: message.Fault.err(), Final: true}, nil
	}
	if (message.Verdict == nil) == (message.Result == nil) {
		return Update{}, errors.New("it must hold either a verdict or a result")
	}
	final := message.Result != nil
	encoded := message.Verdict
	if final {
		encoded = message.Result
	}
	j, err := judge.Decode(encoded, job.Problem, job.Language)
	if err != nil {
		return Update{}, err
	}
	if final && j.Failure == nil && j.Verdict != judge.AC && j.Verdict != judge.CE {
		return Update{}, errors.New("it has no failing input")
	}
	return Update{Judgement: j, Final: final}, nil
}

// deliver passes on an update of a running job. After the final one, the runner takes the next job.
func (s *Server) deliver(e *entry, update Update) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if e.verdict != nil && update.Judgement != nil {
		if !update.Final || update.Judgement.Verdict != e.verdict.Verdict {
			return badResult("it gives a second verdict")
		}
	}
	if update.Final {
		s.end(e, update.Judgement, update.Err)
		s.release(e.runner)
		s.dispatch()
		return nil
	}
	verdict := *update.Judgement // a copy, since the receiver may change the other
	e.verdict = &verdict
	if !e.ended {
		e.updates <- update
	}
	return nil
}
