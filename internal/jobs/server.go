package jobs

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/net/netutil"
)

// A Server is the bot's end of the socket. Its methods may be called from any goroutine.
type Server struct {
	log         *slog.Logger
	http        *http.Server
	outcomes    *prometheus.CounterVec
	connections sync.WaitGroup

	mu       sync.Mutex
	timeouts timeouts
	runners  []*runner
	waiting  []*entry // in the order of their turns
	closed   bool
}

// timeouts bound every wait for a runner.
type timeouts struct {
	job       time.Duration // for a job's result
	cancel    time.Duration // for a cancelled job to stop
	reconnect time.Duration // for a waiting job's runner to come back
}

// Listen starts a Server on a Unix socket, and registers its metrics. The socket
// is open to every user, so its folder decides who may connect.
func Listen(ctx context.Context, socket string, log *slog.Logger, metrics prometheus.Registerer) (*Server, error) {
	if err := removeStaleSocket(ctx, socket); err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", socket)
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(socket, 0o666); err != nil {
		return nil, errors.Join(err, listener.Close())
	}

	s := &Server{log: log, timeouts: timeouts{job: JobTime, cancel: 10 * time.Second, reconnect: 30 * time.Second}}
	s.registerMetrics(metrics)
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+workPath, s.serveRunner)
	mux.HandleFunc("GET "+statusPath, s.serveStatus)
	s.http = &http.Server{
		Handler:        mux,
		ReadTimeout:    ioTimeout,
		WriteTimeout:   ioTimeout,
		MaxHeaderBytes: 4 << 10,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	s.connections.Go(func() {
		_ = s.http.Serve(netutil.LimitListener(listener, maxConnections)) // it ends only by Close
	})
	return s, nil
}

// maxConnections bounds the memory that runners can make the bot hold.
const maxConnections = 64

// removeStaleSocket removes the socket of a bot that was killed. It leaves any
// other file, and a socket that is in use, for Listen to fail on.
func removeStaleSocket(ctx context.Context, socket string) error {
	info, err := os.Lstat(socket)
	if err != nil || info.Mode().Type() != fs.ModeSocket {
		return nil
	}
	if conn, err := dial(ctx, socket); err == nil {
		return conn.Close()
	}
	return os.Remove(socket)
}

func dial(ctx context.Context, socket string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, "unix", socket)
}

// Close ends every job with [ErrClosed], disconnects the runners and removes the
// socket. It may be called more than once.
func (s *Server) Close() {
	s.mu.Lock()
	s.closed = true
	for _, e := range slices.Clone(s.waiting) {
		s.abandon(e, ErrClosed)
	}
	for _, r := range s.runners {
		if r.current != nil {
			s.end(r.current, nil, ErrClosed)
		}
		r.disconnect()
	}
	s.mu.Unlock()

	_ = s.http.Close() // its only error is the listener's, which changes nothing now
	s.connections.Wait()
}
