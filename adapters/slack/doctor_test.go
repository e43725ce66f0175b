package slack

import (
	"errors"
	"net/url"
	"slices"
	"testing"

	"mazebot/adapters"
	"mazebot/adapters/chattest"
)

// localConfig returns the configuration for a local Slack.
func localConfig(t *testing.T, server *chattest.Slack) Config {
	t.Helper()
	api, err := url.Parse(server.URL() + "/api/")
	if err != nil {
		t.Fatal(err)
	}
	return Config{BotToken: chattest.SlackBotToken, AppToken: chattest.SlackAppToken, APIURL: api}
}

func TestDoctor(t *testing.T) {
	isProblem := func(f adapters.Finding) bool { return !f.OK }
	config := localConfig(t, chattest.NewSlack(t))
	findings := Doctor(t.Context(), config)
	if len(findings) == 0 || slices.ContainsFunc(findings, isProblem) {
		t.Errorf("a good app gives %v", findings)
	}
	config.AppToken = "xapp-wrong"
	findings = Doctor(t.Context(), config)
	if !slices.ContainsFunc(findings, isProblem) {
		t.Errorf("a wrong app token gives %v", findings)
	}
}

func TestFindChannel(t *testing.T) {
	config := localConfig(t, chattest.NewSlack(t))
	for id, want := range map[string]error{"C100": nil, "C5": adapters.ErrOutside} {
		if err := FindChannel(t.Context(), config, id); !errors.Is(err, want) {
			t.Errorf("channel %s: got %v, want %v", id, err, want)
		}
	}
}
