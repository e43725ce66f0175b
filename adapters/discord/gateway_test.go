package discord_test

import (
	"context"
	"log/slog"
	"net/url"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"mazebot/adapters"
	"mazebot/adapters/chattest"
	"mazebot/adapters/discord"
)

func TestASlowReadyIsAwaited(t *testing.T) {
	d := chattest.NewDiscord(t)
	release := make(chan struct{})
	d.Heartbeat = time.Second
	d.HoldReady(release)
	log := slog.New(slog.DiscardHandler)
	relay := adapters.NewRelay(adapters.Options{Log: log, Metrics: prometheus.NewRegistry()})
	defer relay.Close(t.Context())
	api, _ := url.Parse(d.URL())
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	config := discord.Config{Token: chattest.DiscordToken, APIURL: api, Timeout: d.Heartbeat}
	go func() { ended <- discord.New(config, relay, log).Run(ctx) }()

	d.AwaitCalls("heartbeat", 3) // by now, twice the time-out has passed
	close(release)
	d.Commands()
	cancel()
	if err := <-ended; err != nil || d.Identifies() != 1 {
		t.Errorf("%d identifies, and the error %v", d.Identifies(), err)
	}
}
