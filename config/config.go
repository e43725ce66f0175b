// Package config reads the settings of "mazebot serve" from the environment.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/caarlos0/env/v11"
)

// Config is every setting, validated. A platform runs if its tokens are set.
type Config struct {
	DiscordToken      string  `env:"DISCORD_TOKEN"`
	DiscordShardID    int     `env:"DISCORD_SHARD_ID"    envDefault:"0"`
	DiscordShardCount int     `env:"DISCORD_SHARD_COUNT" envDefault:"1"`
	DiscordAPIURL     url.URL `env:"DISCORD_API_URL"     envDefault:"https://discord.com"`

	SlackBotToken string  `env:"SLACK_BOT_TOKEN"`
	SlackAppToken string  `env:"SLACK_APP_TOKEN"`
	SlackAPIURL   url.URL `env:"SLACK_API_URL" envDefault:"https://slack.com/api/"`

	Language      string     `env:"MAZEBOT_LANG"            envDefault:"auto"`
	Channels      []string   `env:"MAZEBOT_CHANNELS"        envDefault:"all"`
	MaxInputBytes int        `env:"MAZEBOT_MAX_INPUT_BYTES" envDefault:"4194304"`
	HTTPAddr      string     `env:"MAZEBOT_HTTP_ADDR"       envDefault:"127.0.0.1:8080"`
	LogLevel      slog.Level `env:"MAZEBOT_LOG_LEVEL"       envDefault:"info"`

	// JudgeSocket is the Unix socket on which runners connect. If it is empty, no code is judged in chat.
	JudgeSocket string `env:"MAZEBOT_JUDGE_SOCKET"`
}

// Load reads the settings from "NAME=value" strings. Its error names every
// variable that is wrong, and holds no token.
func Load(environ []string) (*Config, error) {
	vars := variables(environ)
	c, err := parse(vars)
	if err != nil {
		return nil, err
	}
	err = errors.Join(
		readToken(&c.DiscordToken, "DISCORD_TOKEN", vars),
		readToken(&c.SlackBotToken, "SLACK_BOT_TOKEN", vars),
		readToken(&c.SlackAppToken, "SLACK_APP_TOKEN", vars),
	)
	if err != nil {
		return nil, err
	}
	c.DiscordToken = strings.TrimPrefix(c.DiscordToken, "Bot ")
	for i, channel := range c.Channels {
		c.Channels[i] = strings.TrimSpace(channel)
	}
	return c, c.validate()
}

// HTTPAddr returns that one setting, which needs no token.
func HTTPAddr(environ []string) (string, error) {
	c, err := parse(variables(environ))
	if err != nil {
		return "", err
	}
	return c.HTTPAddr, nil
}

// SpeaksUnasked reports whether the bot may reply in a channel without being addressed.
func (c *Config) SpeaksUnasked(channel string) bool {
	return c.Channels[0] == "all" || slices.Contains(c.Channels, channel)
}

// variables returns the environment without the quotes around its values, which
// "docker run --env-file" and Windows's "set" leave there.
func variables(environ []string) map[string]string {
	vars := env.ToMap(environ)
	for name, value := range vars {
		value = strings.TrimSpace(value)
		if isQuoted(value) {
			vars[name] = value[1 : len(value)-1]
		}
	}
	return vars
}

func isQuoted(value string) bool {
	return len(value) >= 2 && value[0] == value[len(value)-1] && strings.ContainsAny(value[:1], `"'`)
}

func parse(vars map[string]string) (*Config, error) {
	c, err := env.ParseAsWithOptions[Config](env.Options{Environment: vars})
	all, _ := errors.AsType[env.AggregateError](err)
	// The library names the struct's field, which means nothing to an operator.
	for i, err := range all.Errors {
		if parseErr, ok := errors.AsType[env.ParseError](err); ok {
			field, _ := reflect.TypeFor[Config]().FieldByName(parseErr.Name)
			all.Errors[i] = fmt.Errorf("%s is not valid: %w", field.Tag.Get("env"), parseErr.Err)
		}
	}
	return &c, errors.Join(all.Errors...)
}

// readToken trims a token, after reading it from the file that NAME_FILE names, if that is set.
func readToken(token *string, name string, vars map[string]string) error {
	if path := vars[name+"_FILE"]; path != "" {
		if *token != "" {
			return fmt.Errorf("both %s and %[1]s_FILE are set: unset one", name)
		}
		data, err := os.ReadFile(path)
		if pathErr, ok := errors.AsType[*os.PathError](err); ok { // the path is left out: it may be a misplaced token
			return fmt.Errorf("the file that %s_FILE names cannot be read: %w", name, pathErr.Err)
		}
		*token = string(data)
		if strings.TrimSpace(*token) == "" {
			return fmt.Errorf("the file that %s_FILE names is empty", name)
		}
	}
	*token = strings.TrimSpace(*token)
	return nil
}
