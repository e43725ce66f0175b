package config

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDefaultsAndTokenFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(path, []byte("Bot s3cret\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	// An env file leaves unused settings empty.
	c, err := Load([]string{"DISCORD_TOKEN_FILE=" + path, "DISCORD_TOKEN=", "SLACK_BOT_TOKEN=", "MAZEBOT_CHANNELS=", "MAZEBOT_LANG="})
	if err != nil {
		t.Fatal(err)
	}
	if c.DiscordToken != "s3cret" || c.DiscordAPIURL.Host != "discord.com" || c.MaxInputBytes != 4<<20 || c.HTTPAddr != "127.0.0.1:8080" || !c.SpeaksUnasked("1") {
		t.Errorf("%+v", c)
	}
}

func TestErrorsNameTheVariable(t *testing.T) {
	for settings, want := range map[string]string{
		"DISCORD_TOKEN=":                                          "set DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN",
		"SLACK_BOT_TOKEN=xoxb-s3cret":                             "SLACK_APP_TOKEN (xapp-…) is missing",
		"SLACK_APP_TOKEN=xapp-s3cret":                             "SLACK_BOT_TOKEN (xoxb-…) is missing",
		"SLACK_BOT_TOKEN=xapp-s3cret SLACK_APP_TOKEN=xoxb-s3cret": "SLACK_BOT_TOKEN holds an app-level token",
		"DISCORD_TOKEN_FILE=x":                                    "both DISCORD_TOKEN and DISCORD_TOKEN_FILE",
		"SLACK_BOT_TOKEN_FILE=xoxb-s3cret":                        "SLACK_BOT_TOKEN_FILE names cannot be read",
		"DISCORD_SHARD_ID=1":                                      "DISCORD_SHARD_ID must be",
		"DISCORD_SHARD_COUNT=many":                                "DISCORD_SHARD_COUNT is not valid",
		"DISCORD_API_URL=discord.com":                             "DISCORD_API_URL must be",
		"MAZEBOT_LANG=fr":                                         "MAZEBOT_LANG must be",
		"MAZEBOT_CHANNELS=#general":                               "channel IDs, not names",
		"MAZEBOT_CHANNELS=ALL":                                    "MAZEBOT_CHANNELS takes",
		"MAZEBOT_CHANNELS=5,all":                                  "MAZEBOT_CHANNELS takes",
		"MAZEBOT_MAX_INPUT_BYTES=0":                               "MAZEBOT_MAX_INPUT_BYTES must be",
		"MAZEBOT_HTTP_ADDR=8080":                                  "MAZEBOT_HTTP_ADDR must be",
		"MAZEBOT_LOG_LEVEL=loud":                                  "MAZEBOT_LOG_LEVEL is not valid",
	} {
		_, err := Load(strings.Fields("DISCORD_TOKEN=s3cret " + settings))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s: %v", settings, err)
		}
	}
}

func TestQuotesAroundAValueAreDropped(t *testing.T) {
	c, err := Load([]string{`DISCORD_TOKEN="s3cret" `, "MAZEBOT_LANG='ko'"})
	if err != nil || c.DiscordToken != "s3cret" || c.Language != "ko" {
		t.Errorf("%+v, %v", c, err)
	}
}

func TestHTTPAddrNeedsNoToken(t *testing.T) {
	for setting, want := range map[string]string{"MAZEBOT_HTTP_ADDR=": "127.0.0.1:8080", `MAZEBOT_HTTP_ADDR=":9000"`: ":9000"} {
		if got, err := HTTPAddr([]string{setting}); got != want || err != nil {
			t.Errorf("%s: %q, %v", setting, got, err)
		}
	}
	if _, err := HTTPAddr([]string{"MAZEBOT_LOG_LEVEL=loud"}); err == nil {
		t.Error("a setting that cannot be parsed was accepted")
	}
}

func TestSpeaksUnasked(t *testing.T) {
	for channels, want := range map[string]bool{"all": true, "none": false, "12": true, "C5A, 12": true, "1,123": false} {
		c, err := Load([]string{"DISCORD_TOKEN=s3cret", "MAZEBOT_CHANNELS=" + channels})
		if err != nil {
			t.Fatal(err)
		}
		if got := c.SpeaksUnasked("12"); got != want {
			t.Errorf("%s: %t in channel 12", channels, got)
		}
	}
}

func TestMisspelt(t *testing.T) {
	got := errors.Join(Misspelt([]string{
		"MAZEBOT_LANGUAGE=ko", "MAZEBOT_CHANNEL=1", "MAZEBOT_DISCORD_TOKEN=s3cret",
		"MAZEBOT_LANG=ko", "MAZEBOT_PORT_8080_TCP=tcp://host", "MAZEBOT_SERVICE_HOST=host", "HOME=/",
	})...)
	const want = `MAZEBOT_CHANNEL is not a setting: did you mean MAZEBOT_CHANNELS?
MAZEBOT_DISCORD_TOKEN is not a setting: did you mean DISCORD_TOKEN?
MAZEBOT_LANGUAGE is not a setting: did you mean MAZEBOT_LANG?`
	if got == nil || got.Error() != want {
		t.Errorf("got:\n%v", got)
	}
}
