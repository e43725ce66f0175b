package jobs

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"

	"mazebot/internal/judge"
)

// A Status describes the runners and the queue.
type Status struct {
	Runners   int              `json:"runners"`
	Languages []judge.Language `json:"languages"` // those that at least one runner has
	Running   int              `json:"running"`
	Waiting   int              `json:"waiting"`
}

// Status returns the present status.
func (s *Server) Status() Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	status := Status{Runners: len(s.runners), Languages: []judge.Language{}, Waiting: len(s.waiting)}
	for _, language := range judge.Languages() {
		if s.checkOffered(language) == nil {
			status.Languages = append(status.Languages, language)
		}
	}
	for _, r := range s.runners {
		if r.current != nil {
			status.Running++
		}
	}
	return status
}

func (s *Server) serveStatus(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(s.Status()) // it fails only if the client has left
}

// FetchStatus asks the Server of another process for its status.
func FetchStatus(ctx context.Context, socket string) (Status, error) {
	transport := &http.Transport{DialContext: dialer(socket), DisableKeepAlives: true}
	client := &http.Client{Transport: transport, Timeout: ioTimeout}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://localhost"+statusPath, http.NoBody)
	if err != nil {
		return Status{}, err
	}
	resp, err := client.Do(req)
	if err != nil {
		return Status{}, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return Status{}, fmt.Errorf("HTTP %d", resp.StatusCode)
	}
	var status Status
	err = json.NewDecoder(resp.Body).Decode(&status)
	return status, err
}

// dialer returns a function that dials the socket, whatever address it is given.
func dialer(socket string) func(context.Context, string, string) (net.Conn, error) {
	return func(ctx context.Context, _, _ string) (net.Conn, error) { return dial(ctx, socket) }
}
