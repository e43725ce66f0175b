package main

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

func TestFailedCallsAreRetriedWithoutPostingTwice(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		for i, fault := range []chattest.Fault{
			{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"1"}}, Body: byPlatform(p, `{"retry_after":0.1,"global":true}`, "")},
			{Status: http.StatusBadGateway, Times: 2},
			{Status: http.StatusInternalServerError, TakesEffect: true},
		} {
			fault.Route = postRoute(p)
			p.Inject(fault)
			p.Send(message{Text: corridor(10 + i)})
			p.AwaitPosts(i + 1)
		}
		wantVerdicts(t, s.finish(p), "9", "10", "11")
	})
}

func TestRetriesAreBounded(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		p.Inject(chattest.Fault{Route: postRoute(p), Status: http.StatusServiceUnavailable, Times: -1})
		p.Send(message{Text: fireMaze})
		s.awaitLog("request failed")
		if calls := p.Calls(postRoute(p)); calls != 4 {
			t.Errorf("%d calls", calls)
		}
		_, metrics := s.get("/metrics")
		wantText(t, metrics, `outcome="failed"`)
	})
}

func TestErrorsKeepInteractionTokensOutOfTheLog(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p) // which checks the log when it ends
		p.Inject(chattest.Fault{Route: byPlatform(p, "/callback", "/respond/"), Status: http.StatusBadGateway, Times: -1})
		p.Slash("help")
		s.awaitLog("request failed.*HTTP 502")
	})
}

func TestSlowWorkHoldsUpNobodyElse(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		release := make(chan struct{})
		p.Inject(chattest.Fault{Route: postRoute(p), Hold: release})
		p.Inject(chattest.Fault{Route: "/attachments/", Hold: release})
		for i := range 300 { // more than there are workers
			p.Send(message{Channel: "1", User: strconv.Itoa(i), Text: fireMaze})
		}
		p.AwaitCalls(postRoute(p), 1)
		p.Send(message{Channel: "2", Files: []chattest.File{textFile("a.txt", ghostMaze)}})
		p.Send(message{Channel: "2", Text: iceMaze})
		wantVerdicts(t, p.AwaitPosts(1), "14")
		close(release)
		if posts := s.finish(p); len(posts) != 302 {
			t.Errorf("%d replies", len(posts))
		}
	})
}

func TestTwoReplicasAnswerEachMessageOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		first := start(t, p, "DISCORD_SHARD_ID=0", "DISCORD_SHARD_COUNT=2")
		second := start(t, p, "DISCORD_SHARD_ID=1", "DISCORD_SHARD_COUNT=2")
		var ids, want []string
		for i := range 20 {
			m := message{Channel: strconv.Itoa(i), User: strconv.Itoa(i), Guild: uint64(i+1) << 22, Text: fireMaze}
			ids, want = append(ids, p.Send(m)), append(want, "14")
		}
		p.AwaitPosts(20)
		for _, id := range ids { // on Slack, either connection may get an edit
			p.Edit(id, iceMaze)
		}
		p.Await("the edits", func(posts []chattest.Post) bool { return strings.Count(fmt.Sprint(posts), "BOJ 20926") == 20 })
		for _, replica := range []*service{first, second} {
			replica.awaitLog("replied")
			replica.stop()
		}
		wantVerdicts(t, p.Posts(), want...)
	})
}

func TestBadTokenStopsOnlyItsPlatform(t *testing.T) {
	t.Parallel()
	for _, variable := range []string{"DISCORD_TOKEN", "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"} {
		t.Run(variable, func(t *testing.T) {
			t.Parallel()
			both := []chattest.Platform{chattest.NewDiscord(t), chattest.NewSlack(t)}
			broken, working := both[1], both[0]
			if variable == "DISCORD_TOKEN" {
				broken, working = working, broken
			}
			s := launch(t, both, variable+"=wrong-s3cret")
			s.awaitLog("platform stopped.*" + variable)
			s.awaitLog(`"connected","platform":"` + working.Name())
			if status, body := s.get("/readyz"); status != http.StatusServiceUnavailable || !strings.Contains(body, broken.Name()+`":"stopped"`) {
				t.Errorf("/readyz: %d %s", status, body)
			}
			wantVerdicts(t, s.finish(working))

			alone := launch(t, []chattest.Platform{broken}, variable+"=wrong-s3cret")
			if <-alone.exited; alone.status != 1 {
				t.Errorf("with no platform left, exit status %d", alone.status)
			}
		})
	}
}

func TestItCanBeWatched(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		release := make(chan struct{})
		p.Inject(chattest.Fault{Route: byPlatform(p, "/gateway", "auth.test"), Hold: release})
		s := launch(t, []chattest.Platform{p})
		if status, body := s.get("/readyz"); status != http.StatusServiceUnavailable || body != `{"`+p.Name()+`":"connecting"}`+"\n" {
			t.Errorf("/readyz while connecting: %d %s", status, body)
		}
		health := func() int {
			_, _, status := mazebot(t, []string{"MAZEBOT_HTTP_ADDR=" + strings.TrimPrefix(s.address, "127.0.0.1")}, "health")
			return status
		}
		if health() != 0 {
			t.Error("unhealthy while connecting")
		}
		close(release)
		s.awaitLog(`"connected"`)
		if status, _ := s.get("/readyz"); status != http.StatusOK {
			t.Errorf("/readyz once connected: %d", status)
		}
		p.Send(message{Text: iceMaze})
		s.awaitLog("replied")
		_, metrics := s.get("/metrics")
		wantText(t, metrics, `mazebot_requests_total{kind="ice",outcome="answered",platform="`+p.Name()+`"} 1`,
			"mazebot_request_duration_seconds_count", "mazebot_queue_depth 0", "mazebot_reconnects_total", "mazebot_drops_total")
	})
}

func TestDoctor(t *testing.T) {
	t.Parallel()
	d, slack := chattest.NewDiscord(t), chattest.NewSlack(t)
	doctor := func(wantStatus int, env []string, parts ...string) {
		t.Helper()
		stdout, _, status := mazebot(t, serveEnv([]chattest.Platform{d, slack}, env), "doctor")
		wantText(t, stdout, parts...)
		if status != wantStatus || strings.Contains(stdout, "s3cret") {
			t.Errorf("exit status %d:\n%s", status, stdout)
		}
	}
	doctor(0, nil, "client_id=901", "permissions=274878008320", "every scope")
	doctor(1, []string{"DISCORD_TOKEN=x", "SLACK_APP_TOKEN=x"}, "MEND  discord: the token in DISCORD_TOKEN", "MEND  slack: the token in SLACK_APP_TOKEN")

	d, slack = chattest.NewDiscord(t), chattest.NewSlack(t)
	d.DenyContentIntent, slack.Scopes = true, "chat:write"
	doctor(1, nil, "turn on Message Content Intent", "add commands, files:read")
}
