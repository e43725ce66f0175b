package main

import (
	"fmt"
	"os"

	"github.com/joho/godotenv"
	"github.com/spf13/cobra"

	"mazebot/adapters/paste"
	"mazebot/config"
)

// withEnvFile gives a command --env-file.
func (t *terminal) withEnvFile(cmd *cobra.Command) *cobra.Command {
	path := cmd.Flags().String("env-file", "", "read settings from this `FILE` too; the environment comes first")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *path == "" {
			return nil
		}
		return t.readEnvFile(*path)
	}
	return cmd
}

func (t *terminal) readEnvFile(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	text, _ := paste.Decode(string(data)) // Notepad and PowerShell write a byte order mark
	settings, err := godotenv.Unmarshal(text)
	isBinary := text == "" && len(data) > 0
	if err != nil || isBinary { // the library's error is left out: it quotes the file, with its tokens
		return fmt.Errorf("%s is not a file of NAME=value lines", path)
	}
	delete(settings, "GOMEMLIMIT") // the Go runtime has already read it from the real environment
	for name, value := range settings {
		if t.getenv(name) == "" {
			t.environ = append(t.environ, name+"="+value)
		}
	}
	return nil
}

func (t *terminal) loadConfig() (*config.Config, error) {
	c, err := config.Load(t.environ)
	if err != nil {
		return nil, t.fail(fmt.Errorf("%w\n%s", err, `"mazebot setup discord" and "mazebot setup slack" show how to get tokens. "mazebot solve" needs none.`))
	}
	return c, nil
}
