package main

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"mazebot/adapters/chattest"
)

var (
	hangul = regexp.MustCompile(`\p{Hangul}`)
	// englishWord matches words that are in most English sentences, and in no command line or name.
	englishWord = regexp.MustCompile(`(^|[ (])([Tt]he|an?|is|are|was|of|to|for|not?|or|and|must|cannot|takes|invalid|unknown|default)[ :]`)
)

// isKorean reports whether a line has Korean, and no English sentence beside it.
func isKorean(line string) bool {
	return hangul.MatchString(line) && !englishWord.MatchString(line)
}

// wantKorean checks every line of a text, except indented ones, which show commands.
func wantKorean(t *testing.T, text string) {
	t.Helper()
	if strings.TrimSpace(text) == "" {
		t.Error("nothing was printed")
	}
	for line := range strings.Lines(text) {
		isFlag := strings.HasPrefix(strings.TrimSpace(line), "-")
		isCommand := !isFlag && strings.ContainsAny(line[:1], " \t\n#")
		if !isCommand && !isKorean(line) {
			t.Errorf("not in Korean: %s", line)
		}
	}
}

// eachCommand runs a subtest for every command, with the words that name it.
func eachCommand(t *testing.T, test func(t *testing.T, cmd *cobra.Command, words []string)) {
	root := new(terminal).rootCommand()
	root.InitDefaultCompletionCmd()
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		if !cmd.Hidden {
			t.Run(cmd.CommandPath(), func(t *testing.T) { test(t, cmd, strings.Fields(cmd.CommandPath())[1:]) })
		}
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit(root)
}

func TestHelpInKorean(t *testing.T) {
	t.Parallel()
	eachCommand(t, func(t *testing.T, cmd *cobra.Command, words []string) {
		help, _, _ := mazebot(t, []string{"LANG=ko_KR.UTF-8"}, append(words, "--help")...)
		wantKorean(t, help)
		for _, child := range cmd.Commands() {
			if strings.Contains(help, child.Short) {
				t.Errorf("not in Korean: %s", child.Short)
			}
		}
	})
}

// wantKoreanRefusal runs a command line with --lang ko last, where parsing may never reach it.
func wantKoreanRefusal(t *testing.T, args ...string) {
	t.Helper()
	_, stderr, status := mazebot(t, nil, append(args, "--lang", "ko")...)
	if status != int(badInput) {
		t.Errorf("%q: exit status %d", args, status)
	}
	wantKorean(t, stderr)
}

func TestFlagErrorsInKorean(t *testing.T) {
	t.Parallel()
	eachCommand(t, func(t *testing.T, cmd *cobra.Command, words []string) {
		wantKoreanRefusal(t, append(words, "--nonsense=1")...)
		wantKoreanRefusal(t, append(words, "---x")...)
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			for _, value := range []string{"x", "2", "-1", "2x", "99999999999999999999"} {
				if flag.Value.Set(value) != nil {
					wantKoreanRefusal(t, append(words, "--"+flag.Name+"="+value)...)
				}
			}
		})
	})
}

func TestUsageErrorsInKorean(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "binary.py"), []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), 0o600); err != nil {
		t.Fatal(err)
	}
	lines := []string{
		"nonsense", "solv", "help nonsense", "version x", "problems x", "setup", "setup irc",
		"solve -x", "solve --view x", "solve --json --judge", "solve --kind x", "solve DIR/absent",
		"check", "check - -", "check 4 DIR/absent", "rules", "rules x", "gen fire --seed x", "gen fire --size x",
		"judge", "judge DIR/absent/4179.py", "judge fire DIR/binary.py", "judge fire a.rb", "judge 4179.py --time-limit 0s",
		"stress", "stress fire a.py --runs -1", "tests fire", "doctor --env-file DIR/absent", "doctor --env-file DIR/binary.py",
	}
	if runtime.GOOS != "windows" { // which words these errors in its own ways
		lines = append(lines, "solve DIR", "traps fire --out DIR/binary.py/x", "tests fire --out DIR/binary.py")
	}
	for _, line := range lines {
		t.Run(line, func(t *testing.T) {
			args := strings.Fields(line)
			for i := range args {
				args[i] = strings.Replace(args[i], "DIR", dir, 1)
			}
			wantKoreanRefusal(t, args...)
		})
	}
	for _, line := range []string{"solve --lang=ko --view", "stress fire --lang ko -- no-such-command", "stress fire --lang ko -- ./absent"} {
		_, stderr, _ := mazebot(t, nil, strings.Fields(line)...)
		wantKorean(t, stderr)
	}
}

func TestSetupAndDoctorInKorean(t *testing.T) {
	t.Parallel()
	for _, platform := range []string{"discord", "slack"} {
		steps, _, _ := mazebot(t, nil, "setup", platform, "--lang", "ko")
		steps = strings.Replace(steps, "From a manifest", "", 1) // the label of a button
		wantKorean(t, strings.Join(regexp.MustCompile(`(?m)^(\d\.|#) .*$`).FindAllString(steps, -1), "\n"))
	}

	d, s := chattest.NewDiscord(t), chattest.NewSlack(t)
	doctor := func(env ...string) {
		t.Helper()
		stdout, stderr, _ := mazebot(t, serveEnv([]chattest.Platform{d, s}, env), "doctor", "--lang", "ko")
		wantKorean(t, stdout+stderr)
		if strings.Contains(stdout, "MEND") || strings.Contains(stdout, "settings") {
			t.Errorf("an English label in:\n%s", stdout)
		}
	}
	doctor("MAZEBOT_CHANNELS=100,404")
	doctor("DISCORD_TOKEN=x", "SLACK_BOT_TOKEN=x", "SLACK_APP_TOKEN=x", "MAZEBOT_CHANNELS=100", "MAZEBOT_LANGUAGE=ko")
	doctor("SLACK_APP_TOKEN=", "DISCORD_SHARD_ID=9", "DISCORD_API_URL=x", "MAZEBOT_LANG=x", "MAZEBOT_CHANNELS=x", "MAZEBOT_MAX_INPUT_BYTES=0", "MAZEBOT_HTTP_ADDR=x")
	doctor("SLACK_BOT_TOKEN=xapp-", "SLACK_APP_TOKEN=xoxb-")
	doctor("DISCORD_TOKEN_FILE=x", "SLACK_APP_TOKEN=", "SLACK_APP_TOKEN_FILE=x")
	doctor("DISCORD_SHARD_COUNT=x", "MAZEBOT_LOG_LEVEL=x", "SLACK_API_URL=:")
	doctor("DISCORD_TOKEN=", "DISCORD_TOKEN_FILE=absent")

	d, s = chattest.NewDiscord(t), chattest.NewSlack(t)
	d.DenyContentIntent, d.RequireCodeGrant, d.UserInstall, d.InteractionsEndpoint, s.Scopes = true, true, true, d.URL(), "chat:write"
	doctor()
	s = chattest.NewSlack(t)
	s.SocketApp = "A999"
	doctor()
}
