package config

import (
	"errors"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// channelList matches all, none, or a list of Discord's or Slack's channel IDs.
var channelList = regexp.MustCompile(`^(all|none|(([0-9]+|[CDG][0-9A-Z]+)(,|$))+)$`)

// validate returns an error with a line for everything that is wrong.
func (c *Config) validate() error {
	var errs []error
	if c.DiscordToken == "" && c.SlackBotToken == "" && c.SlackAppToken == "" {
		errs = append(errs, errors.New("no token is set: set DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN"))
	}
	errs = append(errs, c.validateSlackTokens())
	if c.DiscordShardID < 0 || c.DiscordShardID >= c.DiscordShardCount {
		errs = append(errs, errors.New("DISCORD_SHARD_ID must be from 0 to one less than DISCORD_SHARD_COUNT"))
	}
	if !isHTTP(c.DiscordAPIURL) {
		errs = append(errs, errors.New("DISCORD_API_URL must be an http or https URL"))
	}
	if !isHTTP(c.SlackAPIURL) {
		errs = append(errs, errors.New("SLACK_API_URL must be an http or https URL"))
	}
	if !slices.Contains([]string{"auto", "en", "ko"}, c.Language) {
		errs = append(errs, errors.New("MAZEBOT_LANG must be auto, en or ko"))
	}
	if !channelList.MatchString(strings.Join(c.Channels, ",")) {
		errs = append(errs, errors.New("MAZEBOT_CHANNELS takes all, none, or channel IDs, not names"))
	}
	if c.MaxInputBytes <= 0 || c.MaxInputBytes > 64<<20 {
		errs = append(errs, errors.New("MAZEBOT_MAX_INPUT_BYTES must be from 1 to 67108864"))
	}
	if _, _, err := net.SplitHostPort(c.HTTPAddr); err != nil {
		errs = append(errs, errors.New("MAZEBOT_HTTP_ADDR must be HOST:PORT or :PORT"))
	}
	return errors.Join(errs...)
}

func (c *Config) validateSlackTokens() error {
	var errs []error
	if c.SlackBotToken != "" && c.SlackAppToken == "" {
		errs = append(errs, errors.New("SLACK_APP_TOKEN (xapp-…) is missing: Slack needs both of its tokens"))
	}
	if c.SlackAppToken != "" && c.SlackBotToken == "" {
		errs = append(errs, errors.New("SLACK_BOT_TOKEN (xoxb-…) is missing: Slack needs both of its tokens"))
	}
	if strings.HasPrefix(c.SlackBotToken, "xapp-") {
		errs = append(errs, errors.New("SLACK_BOT_TOKEN holds an app-level token: it takes the one that begins with xoxb-"))
	}
	if strings.HasPrefix(c.SlackAppToken, "xoxb-") {
		errs = append(errs, errors.New("SLACK_APP_TOKEN holds a bot token: it takes the one that begins with xapp-"))
	}
	return errors.Join(errs...)
}

func isHTTP(u url.URL) bool {
	return (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}
