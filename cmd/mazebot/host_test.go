package main

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mazebot/adapters/chattest"
	"mazebot/adapters/slack"
)

// These tests are about what a host does before the bot runs.

func TestDoctorFindsMistakesInTheSettings(t *testing.T) {
	t.Parallel()
	both := []chattest.Platform{chattest.NewDiscord(t), chattest.NewSlack(t)}
	for _, test := range []struct {
		setting string
		status  int
		want    string
	}{
		{"MAZEBOT_CHANNEL=100", 1, "MEND  settings: MAZEBOT_CHANNEL is not a setting: did you mean MAZEBOT_CHANNELS?"},
		{"MAZEBOT_DISCORD_TOKEN=s3cret", 1, "did you mean DISCORD_TOKEN?"},
		{"MAZEBOT_SERVICE_HOST=x", 0, "all valid"},
		{"MAZEBOT_CHANNELS=100, C100", 0, "channel 100 can be read\nok    channels: channel C100 can be read"},
		{"MAZEBOT_CHANNELS=404", 1, "there is no channel 404"},
		{"MAZEBOT_CHANNELS=C404", 1, "there is no channel C404"},
		{`DISCORD_TOKEN="` + chattest.DiscordToken + `"`, 0, "DISCORD_TOKEN works"},
		{`SLACK_BOT_TOKEN='` + chattest.SlackBotToken + `'`, 0, "SLACK_BOT_TOKEN works"},
	} {
		stdout, _, status := mazebot(t, serveEnv(both, []string{test.setting}), "doctor")
		wantText(t, stdout, test.want)
		if status != test.status || strings.Contains(stdout, "s3cret") {
			t.Errorf("%s: exit status %d:\n%s", test.setting, status, stdout)
		}
	}
	stdout, _, _ := mazebot(t, serveEnv(both[:1], []string{"MAZEBOT_CHANNELS=C100"}), "doctor")
	wantText(t, stdout, "C100 is of a platform that has no token")
}

func TestAnEnvFileComesAfterTheEnvironment(t *testing.T) {
	t.Parallel()
	d, path := chattest.NewDiscord(t), filepath.Join(t.TempDir(), ".env")
	doctor := func(file string, env ...string) (string, int) {
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
		stdout, stderr, status := mazebot(t, env, "doctor", "--env-file", path)
		return stdout + stderr, status
	}
	file := "# ours\r\nexport " + strings.Join(d.Env(), "\r\n") + "\r\nSLACK_BOT_TOKEN=\r\n"
	fromPowerShell, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	for _, saved := range []string{file, "\ufeff" + file, fromPowerShell} {
		if said, status := doctor(saved, "DISCORD_TOKEN="); status != 0 {
			t.Errorf("exit status %d: %s", status, said)
		}
	}
	said, _ := doctor(file, "DISCORD_TOKEN=other")
	wantText(t, said, "was refused")
	if said, status := doctor(`DISCORD_TOKEN="s3cret`); status != 2 || strings.Contains(said, "s3cret") {
		t.Errorf("exit status %d: %s", status, said)
	}
}

func TestTheDocsLinkToTheManifest(t *testing.T) {
	t.Parallel()
	link, err := url.Parse(manifestLink())
	want := slack.Setup[strings.LastIndex(slack.Setup, "\n\n")+2:]
	if manifest := link.Query().Get("manifest_yaml"); err != nil || !strings.HasPrefix(manifest, "display_information:") || manifest != want {
		t.Errorf("the link holds %q", manifest)
	}
	doc, _ := os.ReadFile("../../docs/slack.md")
	wantText(t, string(doc), manifestLink())
}
