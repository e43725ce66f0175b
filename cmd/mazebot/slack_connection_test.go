package main

import (
	"net/http"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

// newSlack returns a local Slack for a parallel test.
func newSlack(t *testing.T) *chattest.Slack {
	t.Parallel()
	return chattest.NewSlack(t)
}

// removeScope takes a scope from the bot.
func removeScope(slack *chattest.Slack, scope string) {
	slack.Scopes = strings.Replace(slack.Scopes, ","+scope, "", 1)
}

func TestSlackReconnectsAndDeduplicates(t *testing.T) {
	slack := newSlack(t)
	s := start(t, slack)
	id := slack.Send(message{Text: fireMaze, Mention: true})
	slack.Redeliver(id)
	slack.Deliver("events_api", `{"type":"event_callback","event":{"type":"something_new"}}`)
	slack.Deliver("events_api", `{"type":"event_callback","event":{"type":"message","text":5}}`)
	slack.Deliver("something_new", `[]`)
	slack.AwaitAcknowledgements()

	slack.Disconnect(1)
	slack.Send(message{Text: iceMaze})
	slack.AwaitPosts(2)
	slack.Drop()
	slack.Send(message{Text: ghostMaze})
	wantVerdicts(t, s.finish(slack), "4", "14", "Yes")

	s = start(t, slack)
	slack.Redeliver(id) // to a replica that never saw it
	wantVerdicts(t, s.finish(slack), "4", "14", "Yes")
}

func TestSlackTokenRevokedWhileRunning(t *testing.T) {
	slack := newSlack(t)
	s := start(t, slack)
	slack.Inject(chattest.Fault{Route: "chat.postMessage", Status: 200, Body: `{"ok":false,"error":"token_revoked"}`})
	slack.Send(message{Text: fireMaze})
	s.awaitLog("platform stopped.*SLACK_BOT_TOKEN")
}

func TestSlackAppTokenWithoutItsScope(t *testing.T) {
	slack := newSlack(t)
	slack.Inject(chattest.Fault{Route: "apps.connections.open", Status: 200, Body: `{"ok":false,"error":"missing_scope"}`, Times: -1})
	s := launch(t, []chattest.Platform{slack})
	s.awaitLog("SLACK_APP_TOKEN.*connections:write")
	<-s.exited
	if s.status != 1 {
		t.Errorf("exit status %d", s.status)
	}
}

func TestSlackIsHeardWhileItsSocketIsReplaced(t *testing.T) {
	slack := newSlack(t)
	start(t, slack)
	release := make(chan struct{})
	slack.Inject(chattest.Fault{Route: "apps.connections.open", Hold: release, Times: -1})
	slack.Warn()
	slack.AwaitCalls("apps.connections.open", 2)
	slack.Slash(fireMaze)
	wantVerdicts(t, slack.AwaitPosts(1), "4")
	close(release)
	slack.AwaitConnections(2)
}

func TestSlackStopsWhenOnlyItsHostCanHelp(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		cause  func(*chattest.Slack)
		advice string
	}{
		"uninstalled":     {func(s *chattest.Slack) { s.Uninstall("app_uninstalled") }, "install it again"},
		"revoked":         {func(s *chattest.Slack) { s.Uninstall("tokens_revoked") }, "SLACK_BOT_TOKEN"},
		"any call fails":  {func(s *chattest.Slack) { s.Uninstall(); s.Slash("") }, "SLACK_BOT_TOKEN"},
		"Socket Mode off": {(*chattest.Slack).DisableSocketMode, "Socket Mode was turned off"},
	} {
		t.Run(name, func(t *testing.T) {
			slack := newSlack(t)
			s := launch(t, []chattest.Platform{slack, chattest.NewDiscord(t)})
			s.awaitLog(`"connected","platform":"slack`)
			test.cause(slack)
			s.awaitLog("platform stopped.*" + test.advice)
			status, body := s.get("/readyz")
			if status != http.StatusServiceUnavailable || !strings.Contains(body, `"slack":"stopped"`) {
				t.Errorf("/readyz: %d %s", status, body)
			}
		})
	}
}

func TestSlackOutlivesAnotherUsersToken(t *testing.T) {
	slack := newSlack(t)
	s := start(t, slack)
	slack.Deliver("events_api", `{"event":{"type":"tokens_revoked","tokens":{"oauth":["U200"]}}}`)
	slack.Send(message{Text: fireMaze})
	wantVerdicts(t, s.finish(slack), "4")
}

func TestSlackDoctorComparesTheTokensApps(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		change func(*chattest.Slack)
		status int
		want   string
	}{
		{func(*chattest.Slack) {}, 0, "ok    slack: both tokens belong to app A100"},
		{func(s *chattest.Slack) { s.SocketApp = "A999" }, 1, "MEND  slack: SLACK_BOT_TOKEN belongs to app A100, and SLACK_APP_TOKEN to app A999"},
		{func(s *chattest.Slack) { removeScope(s, "users:read") }, 0, "add users:read"},
	} {
		slack := chattest.NewSlack(t)
		test.change(slack)
		stdout, _, status := mazebot(t, slack.Env(), "doctor")
		wantText(t, stdout, test.want)
		if status != test.status {
			t.Errorf("exit status %d:\n%s", status, stdout)
		}
	}
}
