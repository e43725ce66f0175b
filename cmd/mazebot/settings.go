package main

import (
	"fmt"
	"os"

	"github.com/joho/godotenv"
	"github.com/spf13/cobra"

	"mazebot/adapters/paste"
	"mazebot/config"
)

// usualEnvFile is the file that Docker Compose reads by itself, so people expect us to.
const usualEnvFile = ".env"

// withEnvFile gives a command --env-file.
func (t *terminal) withEnvFile(cmd *cobra.Command) *cobra.Command {
	path := cmd.Flags().String("env-file", "", "read settings from this `FILE` too; the environment comes first")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *path == "" {
			return nil
		}
		return t.addEnvFile(*path)
	}
	return cmd
}

// addEnvFile adds a file's settings to those of the environment.
func (t *terminal) addEnvFile(path string) error {
	settings, err := readEnvFile(path)
	if err != nil {
		return err
	}
	delete(settings, "GOMEMLIMIT") // the Go runtime has already read it from the real environment
	for name, value := range settings {
		if t.getenv(name) == "" {
			t.environ = append(t.environ, name+"="+value)
		}
	}
	return nil
}

func readEnvFile(path string) (map[string]string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _ := paste.Decode(string(data)) // Notepad and PowerShell write a byte order mark
	settings, err := godotenv.Unmarshal(text)
	isBinary := text == "" && len(data) > 0
	if err != nil || isBinary { // the library's error is left out: it quotes the file, with its tokens
		return nil, fmt.Errorf("%s is not a file of NAME=value lines", path)
	}
	return settings, nil
}

// loadConfig returns the settings. If they are wrong, it prints why and what to do next.
func (t *terminal) loadConfig() (*config.Config, error) {
	c, err := config.Load(t.environ)
	if err == nil {
		return c, nil
	}
	t.complain(err)
	if t.hasUnreadTokens(usualEnvFile) {
		t.warn(t.translate(fmt.Sprintf("The tokens in %s were not read. To use that file, add: --env-file %[1]s", usualEnvFile)))
	} else {
		t.warn(t.translate(`"mazebot setup discord" and "mazebot setup slack" show how to get tokens. "mazebot solve" needs none.`))
	}
	return nil, failed
}

// hasUnreadTokens reports whether a file of settings has a token that the environment lacks.
func (t *terminal) hasUnreadTokens(path string) bool {
	settings, _ := readEnvFile(path) // a file that is absent or malformed has none
	for _, token := range []string{"DISCORD_TOKEN", "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"} {
		inFile := settings[token] != "" || settings[token+"_FILE"] != ""
		inEnvironment := t.getenv(token) != "" || t.getenv(token+"_FILE") != ""
		if inFile && !inEnvironment {
			return true
		}
	}
	return false
}
