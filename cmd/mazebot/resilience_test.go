package main

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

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
		p.Await("the edits", func(posts []chattest.Post) bool { return strings.Count(fmt.Sprint(posts), "Ice (BOJ") == 20 })
		for _, replica := range []*service{first, second} {
			replica.awaitLog("replied")
			replica.stop()
		}
		wantVerdicts(t, p.Posts(), want...)
	})
}

func TestDiscordResumes(t *testing.T) {
	t.Parallel()
	for name, disrupt := range map[string]func(*chattest.Discord){
		"dropped socket":      (*chattest.Discord).Drop,
		"op 7":                func(d *chattest.Discord) { d.Disrupt(chattest.Reconnect) },
		"op 7 as first frame": func(d *chattest.Discord) { d.Script(chattest.Reconnect); d.Drop() },
		"resumable op 9":      func(d *chattest.Discord) { d.Disrupt(chattest.Mishap{Frame: `{"op":9,"d":true}`}) },
		"close 4000":          func(d *chattest.Discord) { d.Disrupt(chattest.Mishap{Close: 4000}) },
		"missed heartbeats":   func(d *chattest.Discord) { d.Disrupt(chattest.Mishap{Mute: true}) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := chattest.NewDiscord(t)
			d.Heartbeat = 500 * time.Millisecond
			s := start(t, d)
			d.Send(message{Text: fireMaze})
			d.AwaitPosts(1)
			disrupt(d)
			d.Send(message{Text: iceMaze}) // while it is away
			s.awaitLog(`(?s)"connected".*"connected"`)
			_, metrics := s.get("/metrics")
			wantVerdicts(t, s.finish(d), "4", "14")
			if d.Identifies() != 1 || strings.Contains(metrics, `mazebot_reconnects_total{platform="discord"} 0`) {
				t.Errorf("%d identifies, and these metrics:\n%s", d.Identifies(), metrics)
			}
		})
	}
}

func TestDiscordKeepsAHealthyConnection(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.Heartbeat = 500 * time.Millisecond
	start(t, d)
	if d.AwaitCalls("heartbeat", 3); d.Calls("/resume") != 0 {
		t.Error("it reconnected")
	}
}

func TestDiscordStartsANewSession(t *testing.T) {
	t.Parallel()
	for name, mishap := range map[string]chattest.Mishap{"op 9": chattest.InvalidSession, "4007": {Close: 4007}, "4009": {Close: 4009}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := chattest.NewDiscord(t)
			s := start(t, d)
			d.Send(message{Text: fireMaze})
			d.Disrupt(mishap)
			d.AwaitConnections(2)
			d.Send(message{Text: iceMaze})
			wantVerdicts(t, s.finish(d), "4", "14")
			if d.Identifies() != 2 || d.Calls("/resume") != 0 || d.Calls("/commands") != 1 {
				t.Errorf("%d identifies, %d resumes, %d registrations", d.Identifies(), d.Calls("/resume"), d.Calls("/commands"))
			}
		})
	}
}

func TestDiscordWithoutItsIntentOrPermissions(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.DenyContentIntent, d.DenyHistory = true, true
	s := start(t, d)
	s.awaitLog("turn on Message Content Intent")
	s.awaitLog(`oauth2/authorize\?client_id=901`)
	d.Send(message{Text: iceMaze})
	d.Send(message{Text: fireMaze, Mention: true})
	wantVerdicts(t, s.finish(d), "4")
}

func TestDiscordsOwnWays(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.Locale = "ko"
	s := start(t, d, "MAZEBOT_CHANNELS=100")
	wantText(t, d.Commands(), `"name":"maze"`, `"ko":"미로"`, `"value":"5427"`, `"type":11`, `"name":"Solve maze"`)

	d.Dispatch("MESSAGE_CREATE", `{"id":5}`)
	d.Dispatch("INTERACTION_CREATE", `{"id":"6","type":99}`)
	d.Dispatch("SOMETHING_NEW", `[]`)
	d.Dispatch("MESSAGE_CREATE", `{"id":"7","author":{"id":"8","bot":true},"components":[{"type":17,"components":[{"type":10}]}]}`)
	d.Dispatch("THREAD_CREATE", `{"id":"101","parent_id":"100"}`)
	inThread := d.Send(message{Channel: "101", Text: fireMaze})
	d.Send(message{Channel: "5", Text: "<@&" + chattest.DiscordRole + "> N.D"})
	d.Send(message{Files: []chattest.File{textFile("SPOILER_quiz.txt", iceMaze)}})
	d.SlashOptions(map[string]string{"command": "steps", "kind": "ice"}, textFile("a.txt", iceMaze))
	d.SlashOptions(map[string]string{"command": "gen", "kind": "fire", "text": "1x1 5"})
	posts := d.AwaitPosts(4)
	wantText(t, replyTo(t, posts, inThread).Text, "불 (BOJ 4179)")
	wantVerdicts(t, posts, "4", "Yes", "14", "1")

	d.Dispatch("MESSAGE_DELETE_BULK", `{"channel_id":"101","ids":["`+inThread+`"]}`)
	wantVerdicts(t, s.finish(d), "Yes", "14", "1")
}

func TestSlackReconnectsAndDeduplicates(t *testing.T) {
	t.Parallel()
	slack := chattest.NewSlack(t)
	s := start(t, slack)
	id := slack.Send(message{Text: fireMaze, Mention: true})
	slack.Redeliver(id)
	slack.Deliver("events_api", `{"type":"event_callback","event":{"type":"something_new"}}`)
	slack.Deliver("events_api", `{"type":"event_callback","event":{"type":"message","text":5}}`)
	slack.Deliver("something_new", `[]`)
	slack.AwaitAcknowledgements()

	slack.Disconnect(2)
	slack.Send(message{Text: iceMaze})
	slack.AwaitPosts(2)
	slack.Drop()
	slack.Send(message{Text: ghostMaze})
	wantVerdicts(t, s.finish(slack), "4", "14", "Yes")

	s = start(t, slack)
	slack.Redeliver(id) // to a replica that never saw it
	wantVerdicts(t, s.finish(slack), "4", "14", "Yes")
}

func TestSlackWithoutAScope(t *testing.T) {
	t.Parallel()
	slack := chattest.NewSlack(t)
	slack.Scopes = strings.Replace(slack.Scopes, "files:read,", "", 1)
	s := start(t, slack)
	s.awaitLog("add files:read")
	slack.Send(message{Files: []chattest.File{textFile("unasked.txt", fireMaze)}})
	slack.Send(message{Mention: true, Files: []chattest.File{textFile("asked.txt", fireMaze)}})
	posts := s.finish(slack)
	if len(posts) != 1 {
		t.Fatalf("%+v", posts)
	}
	wantText(t, posts[0].Text, "asked.txt", "files:read")
}

func TestSlashWhereSlackBotIsNotAMember(t *testing.T) {
	t.Parallel()
	slack := chattest.NewSlack(t)
	slack.NotInChannel = true
	start(t, slack)
	slack.Slash(corridor(40))
	post := slack.AwaitPosts(1)[0]
	if wantText(t, post.Text, "*39*", "could not attach"); post.Private {
		t.Error("the answer is private")
	}
	slack.Menu(slack.Send(message{Text: "N.D"}))
	if post := slack.AwaitPosts(2)[1]; verdict(post) != "Yes" || post.Buttons != nil {
		t.Errorf("want no button, since none could read the message: %+v", post)
	}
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

func TestSlackTokenRevokedWhileRunning(t *testing.T) {
	t.Parallel()
	slack := chattest.NewSlack(t)
	s := start(t, slack)
	slack.Inject(chattest.Fault{Route: "chat.postMessage", Status: 200, Body: `{"ok":false,"error":"token_revoked"}`})
	slack.Send(message{Text: fireMaze})
	s.awaitLog("platform stopped.*SLACK_BOT_TOKEN")
}

func TestSlackAppTokenWithoutItsScope(t *testing.T) {
	t.Parallel()
	slack := chattest.NewSlack(t)
	slack.Inject(chattest.Fault{Route: "apps.connections.open", Status: 200, Body: `{"ok":false,"error":"missing_scope"}`, Times: -1})
	s := launch(t, []chattest.Platform{slack})
	s.awaitLog("SLACK_APP_TOKEN.*connections:write")
	if <-s.exited; s.status != 1 {
		t.Errorf("exit status %d", s.status)
	}
}

func TestItCanBeWatched(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		release := make(chan struct{})
		p.Inject(chattest.Fault{Route: byPlatform(p, "/v9/gateway", "auth.test"), Hold: release})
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
		if wantText(t, stdout, parts...); status != wantStatus || strings.Contains(stdout, "s3cret") {
			t.Errorf("exit status %d:\n%s", status, stdout)
		}
	}
	doctor(0, nil, "client_id=901", "permissions=274878008320", "every scope")
	doctor(1, []string{"DISCORD_TOKEN=x", "SLACK_APP_TOKEN=x"}, "MEND  discord: the token in DISCORD_TOKEN", "MEND  slack: the token in SLACK_APP_TOKEN")

	d, slack = chattest.NewDiscord(t), chattest.NewSlack(t)
	d.DenyContentIntent, slack.Scopes = true, "chat:write"
	doctor(1, nil, "turn on Message Content Intent", "add commands, files:read")
}
