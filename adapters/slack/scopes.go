package slack

import (
	"slices"
	"strings"
)

// requiredScopes are those without which a feature fails. app_mentions:read is
// not among them, because the history scopes deliver mentions too.
const requiredScopes = "chat:write, commands, files:read, files:write, channels:history, groups:history, im:history, mpim:history"

// usersScope gives users' languages and names. The bot works without it.
const usersScope = "users:read"

// scopes are what a token may do. They are empty if Slack has not listed them.
type scopes []string

// parseScopes reads the X-OAuth-Scopes header.
func parseScopes(header string) scopes {
	return strings.Fields(strings.ReplaceAll(header, ",", " "))
}

// lack reports whether a scope is known to be missing.
func (s scopes) lack(scope string) bool { return len(s) > 0 && !slices.Contains(s, scope) }

// missing returns the required scopes that are known to be missing.
func (s scopes) missing() []string {
	var missing []string
	for scope := range strings.SplitSeq(requiredScopes, ", ") {
		if s.lack(scope) {
			missing = append(missing, scope)
		}
	}
	return missing
}

func addScopesAdvice(missing ...string) string {
	return "add " + strings.Join(missing, ", ") + " to the bot's scopes, under OAuth & Permissions, and reinstall the app"
}
