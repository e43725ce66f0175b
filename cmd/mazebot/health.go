package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/spf13/cobra"

	"mazebot/adapters"
	"mazebot/config"
	"mazebot/internal/jobs"
)

// readiness is the body of /readyz. A platform that is not configured is left out.
type readiness struct {
	Discord adapters.State `json:"discord,omitempty"`
	Slack   adapters.State `json:"slack,omitempty"`
	Judge   *jobs.Status   `json:"judge,omitempty"` // only shown: the bot is ready without a runner
}

// monitoringHandler serves the health checks and the metrics. Its judges may be nil.
func monitoringHandler(relay *adapters.Relay, judges *jobs.Server, metrics prometheus.Gatherer) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		states := relay.States()
		code := http.StatusOK
		for _, state := range states {
			if state != adapters.Connected {
				code = http.StatusServiceUnavailable
			}
		}
		body := readiness{Discord: states["discord"], Slack: states["slack"]}
		if judges != nil {
			body.Judge = new(judges.Status())
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(code)
		_ = json.NewEncoder(w).Encode(body)
	})
	mux.Handle("GET /metrics", promhttp.HandlerFor(metrics, promhttp.HandlerOpts{}))
	return mux
}

func (t *terminal) healthCommand() *cobra.Command {
	return t.withEnvFile(&cobra.Command{
		Use:   "health",
		Short: "Ask the running bot whether it works, for a container's health check",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := t.askHealth(cmd.Context()); err != nil {
				return t.fail(fmt.Errorf("the bot at MAZEBOT_HTTP_ADDR is not healthy: %w", err))
			}
			t.println("ok")
			return nil
		},
	})
}

// askHealth asks /healthz and not /readyz, since restarting does not end a
// platform's outage, and uses up Discord's daily allowance of logins.
func (t *terminal) askHealth(ctx context.Context) error {
	address, err := config.HTTPAddr(t.environ)
	if err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return err
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/healthz", http.NoBody)
	if err != nil {
		return err
	}
	// Unlike the default transport, this one ignores HTTP_PROXY.
	client := http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("HTTP %d", resp.StatusCode)
	}
	return nil
}
