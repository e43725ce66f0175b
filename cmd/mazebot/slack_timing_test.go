//go:build slow

package main

// These tests wait for Slack's rate limit, or for one of the adapter's time-outs, in real time.

import (
	"context"
	"log/slog"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"mazebot/adapters"
	"mazebot/adapters/chattest"
	"mazebot/adapters/slack"
)

// runWithShortTimeout runs the adapter with a time-out that a test can wait for. The
// channel gets the error with which Run ends.
func runWithShortTimeout(t *testing.T, server *chattest.Slack) <-chan error {
	log := slog.New(slog.DiscardHandler)
	relay := adapters.NewRelay(adapters.Options{Unasked: func(string) bool { return true }, Log: log, Metrics: prometheus.NewRegistry()})
	api, _ := url.Parse(server.URL() + "/api")
	config := slack.Config{
		BotToken: chattest.SlackBotToken,
		AppToken: chattest.SlackAppToken,
		APIURL:   api,
		Timeout:  500 * time.Millisecond,
	}
	client := slack.New(config, relay, log)
	ended := make(chan error, 1)
	go func() {
		defer close(ended)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		ended <- client.Run(ctx)
	}()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
		relay.Close(context.WithoutCancel(t.Context()))
		client.Close()
	})
	server.AwaitConnections(1)
	return ended
}

func TestSlackNoticesAnUninstallThatItIsNotToldOf(t *testing.T) {
	server := newSlack(t)
	ended := runWithShortTimeout(t, server)
	server.Uninstall()
	if err := <-ended; err == nil || !strings.Contains(err.Error(), "SLACK_BOT_TOKEN") {
		t.Errorf("Run ended with %v", err)
	}
}

func TestSlackReplacesASilentSocket(t *testing.T) {
	server := newSlack(t)
	runWithShortTimeout(t, server)
	server.Freeze()
	server.Send(message{Text: fireMaze, Direct: true})
	wantVerdicts(t, server.AwaitPosts(1), "4")
}

func TestSlackChannelTakesItsRepliesInTurn(t *testing.T) {
	slack := newSlack(t)
	slack.PostInterval = time.Second
	s := start(t, slack)
	const people = 5
	for user := range people {
		slack.Send(message{User: strconv.Itoa(user), Text: fireMaze})
	}
	slack.Send(message{Files: []chattest.File{textFile("a.txt", corridor(40))}})
	slack.Await("the picture", func(posts []chattest.Post) bool {
		return len(posts) > people && slices.ContainsFunc(posts, func(p chattest.Post) bool { return len(p.Files) > 0 })
	})
	// Only the reply at the head of the queue meets the limit, and then only once.
	if calls := slack.Calls("chat.postMessage") + slack.Calls("completeUpload"); calls > 2*(people+2) {
		t.Errorf("%d calls", calls)
	}
	wantVerdicts(t, s.finish(slack), "4", "4", "4", "4", "4", "39")
}
