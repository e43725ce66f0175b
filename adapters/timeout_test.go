package adapters_test

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.uber.org/goleak"

	"mazebot/adapters"
	"mazebot/adapters/chattest"
	"mazebot/adapters/discord"
	"mazebot/adapters/slack"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// These tests wait out time-outs, so they wire the adapters with a short one.
const timeout = 700 * time.Millisecond

// connect runs a relay with a platform's real adapter, against its local server.
func connect(t *testing.T, p chattest.Platform, address string) (stop func(context.Context)) {
	log := slog.New(slog.DiscardHandler)
	relay := adapters.NewRelay(adapters.Options{
		Unasked: func(string) bool { return true },
		Log:     log,
		Metrics: prometheus.NewRegistry(),
	})
	api, _ := url.Parse(address)
	var client interface {
		Run(context.Context) error
		Close()
	}
	if p.Name() == "discord" {
		config := discord.Config{Token: chattest.DiscordToken, APIURL: api, Timeout: timeout}
		client = discord.New(config, relay, log)
	} else {
		config := slack.Config{
			BotToken: chattest.SlackBotToken,
			AppToken: chattest.SlackAppToken,
			APIURL:   api.JoinPath("api"),
			Timeout:  timeout,
		}
		client = slack.New(config, relay, log)
	}
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		if err := client.Run(ctx); err != nil {
			t.Error(err)
		}
	})
	return func(grace context.Context) {
		cancel()
		running.Wait()
		relay.Close(grace)
		client.Close()
	}
}

func TestSilentGateway(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.Heartbeat = timeout
	d.Inject(chattest.Fault{Route: "GET /gateway/", Hold: make(chan struct{})}) // no handshake
	d.Script(chattest.Mishap{Mute: true})                                       // no READY
	stop := connect(t, d, d.URL())
	d.AwaitConnections(1)
	d.Script(chattest.Mishap{Mute: true}) // no RESUMED
	d.Drop()
	d.Send(chattest.Message{Text: "1 2\nJ."})
	d.AwaitPosts(1)
	stop(t.Context())
	if len(d.Posts()) != 1 {
		t.Errorf("%+v", d.Posts())
	}
}

func TestTimedOutPostIsNotRepeated(t *testing.T) {
	t.Parallel()
	d, s := chattest.NewDiscord(t), chattest.NewSlack(t)
	for p, address := range map[chattest.Platform]string{d: d.URL(), s: s.URL()} {
		stop := connect(t, p, address)
		p.AwaitConnections(1)
		for _, route := range []string{"/messages", "chat.postMessage"} {
			p.Inject(chattest.Fault{Route: route, TakesEffect: true, Hold: make(chan struct{})})
		}
		p.Send(chattest.Message{Text: "1 2\nJ."})
		p.AwaitPosts(1)
		stop(t.Context())
		if retries := p.Calls("/messages") + p.Calls("conversations.replies"); len(p.Posts()) != 1 || retries == 0 {
			t.Errorf("%s: %+v", p.Name(), p.Posts())
		}
	}
}

func TestStoppingTellsAChannelOnce(t *testing.T) {
	t.Parallel()
	d, s := chattest.NewDiscord(t), chattest.NewSlack(t)
	for p, address := range map[chattest.Platform]string{d: d.URL(), s: s.URL()} {
		t.Run(p.Name(), func(t *testing.T) {
			t.Parallel()
			stop := connect(t, p, address)
			p.AwaitConnections(1)
			route := map[string]string{"discord": "/messages", "slack": "chat.postMessage"}[p.Name()]
			p.Inject(chattest.Fault{Route: route, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"3600"}}})
			for range 5 {
				p.Send(chattest.Message{Text: "왜 틀리죠?\n1 2\nJ."})
			}
			p.AwaitCalls(route, 1)
			p.Send(chattest.Message{Channel: "2", Text: "1 2\nJ."})
			p.AwaitPosts(1)

			ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
			defer cancel()
			stop(ctx)
			if posts := p.Posts(); len(posts) != 2 || posts[1].ReplyTo != "" || posts[1].Private || !strings.Contains(posts[1].Text, "요청 5개") {
				t.Errorf("%+v", posts)
			}
		})
	}
}
