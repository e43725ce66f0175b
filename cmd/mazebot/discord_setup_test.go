package main

import (
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

func TestDiscordOffersAUserInstallIfTheAppDoes(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		allowed        bool
		places, advice string
	}{
		{false, `"integration_types":[0],"contexts":[0,1]}`, "turn on User Install"},
		{true, `"integration_types":[0,1],"contexts":[0,1,2]}`, "client_id=901&scope=applications.commands&integration_type=1"},
	} {
		d := chattest.NewDiscord(t)
		d.UserInstall = test.allowed
		start(t, d)
		if strings.Count(d.Commands(), test.places) != 2 {
			t.Errorf("want %s twice in %s", test.places, d.Commands())
		}
		stdout, _, status := mazebot(t, d.Env(), "doctor")
		wantText(t, stdout, test.advice)
		if status != 0 {
			t.Errorf("exit status %d", status)
		}
	}
}

func TestDiscordSettingsThatBreakTheBot(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.InteractionsEndpoint, d.RequireCodeGrant = d.URL()+"/s3cret", true
	stdout, _, status := mazebot(t, d.Env(), "doctor")
	wantText(t, stdout, "clear Interactions Endpoint URL", "turn off Requires OAuth2 Code Grant")
	if status != 1 {
		t.Errorf("exit status %d", status)
	}
	start(t, d).awaitLog("clear Interactions Endpoint URL")
}

func TestDiscordAddAppButtonWithoutTheBot(t *testing.T) {
	t.Parallel()
	const advice = "Default Install Settings > Guild Install, add the bot scope"
	steps, _, _ := mazebot(t, nil, "setup", "discord")
	wantText(t, steps, advice)

	d := chattest.NewDiscord(t)
	d.AddAppOmitsBot = true
	stdout, _, status := mazebot(t, d.Env(), "doctor")
	wantText(t, stdout, advice)
	if status != 1 {
		t.Errorf("exit status %d", status)
	}
	start(t, d).awaitLog("Add App button")
}

func TestDiscordOffersJudgeCodeOnlyWhenJudgingIsOn(t *testing.T) {
	t.Parallel()
	off := chattest.NewDiscord(t)
	start(t, off)
	if strings.Contains(off.Commands(), "Judge code") {
		t.Errorf("with no runner, the commands are %s", off.Commands())
	}

	on := chattest.NewDiscord(t)
	setting := "MAZEBOT_JUDGE_SOCKET=" + judgeSocket(t)
	before, _, _ := mazebot(t, append(on.Env(), setting), "doctor")
	wantText(t, before, "Judge code will be added")
	start(t, on, setting)
	wantText(t, on.Commands(), `"name":"Judge code"`, `"ko":"코드 채점"`)
	after, _, _ := mazebot(t, append(on.Env(), setting), "doctor")
	wantText(t, after, "Judge code is in a message's menu")
}
