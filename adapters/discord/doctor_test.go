package discord

import (
	"encoding/json"
	"errors"
	"net/url"
	"testing"

	"mazebot/adapters"
	"mazebot/adapters/chattest"
)

// localConfig returns the configuration for a local Discord.
func localConfig(t *testing.T, server *chattest.Discord) Config {
	t.Helper()
	api, err := url.Parse(server.URL())
	if err != nil {
		t.Fatal(err)
	}
	return Config{Token: chattest.DiscordToken, APIURL: api}
}

func TestDoctor(t *testing.T) {
	config := localConfig(t, chattest.NewDiscord(t))
	for _, finding := range Doctor(t.Context(), config) {
		if !finding.OK {
			t.Errorf("a good app has the problem %q", finding.Text)
		}
	}
	config.Token = "wrong"
	findings := Doctor(t.Context(), config)
	if len(findings) != 1 || findings[0] != (adapters.Finding{Text: errBadToken.Error()}) {
		t.Errorf("a wrong token gives %v", findings)
	}
}

func TestFindChannel(t *testing.T) {
	config := localConfig(t, chattest.NewDiscord(t))
	for id, want := range map[string]error{"100": nil, "5": adapters.ErrOutside} {
		if err := FindChannel(t.Context(), config, id); !errors.Is(err, want) {
			t.Errorf("channel %s: got %v, want %v", id, err, want)
		}
	}
}

func TestAddAppOmitsBot(t *testing.T) {
	for _, test := range []struct {
		name, params, customURL string
		want                    bool
	}{
		{name: "a new app", params: `{"scopes":["applications.commands"],"permissions":"0"}`, want: true},
		{name: "too few permissions", params: `{"scopes":["bot"],"permissions":"2048"}`, want: true},
		{name: "the permissions that we ask for", params: `{"scopes":["bot"],"permissions":"274878008320"}`},
		{name: "an administrator", params: `{"scopes":["bot"],"permissions":"8"}`},
		{name: "no button", params: `null`},
		{name: "a link of the host's own", params: `{"scopes":[],"permissions":"0"}`, customURL: "https://example.com"},
	} {
		app := application{CustomInstallURL: test.customURL}
		settings := `{"integration_types_config":{"0":{"oauth2_install_params":` + test.params + `}}}`
		if err := json.Unmarshal([]byte(settings), &app); err != nil {
			t.Fatal(err)
		}
		if got := app.addAppOmitsBot(); got != test.want {
			t.Errorf("%s: got %v", test.name, got)
		}
	}
}
