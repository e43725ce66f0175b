package discord

import (
	"context"
	"maps"
	"slices"
)

// These are the ways in which an app can be installed.
const (
	guildInstall = 0
	userInstall  = 1
)

// An application is the app's settings in the Developer Portal.
type application struct {
	ID                   string
	Flags                int64
	InteractionsEndpoint string           `json:"interactions_endpoint_url"`
	RequiresCodeGrant    bool             `json:"bot_require_code_grant"`
	Installs             map[int]struct{} `json:"integration_types_config"` // by install type
}

func getApplication(ctx context.Context, r *restClient) (application, error) {
	return getJSON[application](ctx, r, "/oauth2/applications/@me")
}

// installTypes returns the ways in which the app may be installed.
func (a *application) installTypes() []int {
	if len(a.Installs) == 0 {
		return []int{guildInstall}
	}
	return slices.Sorted(maps.Keys(a.Installs))
}

func (a *application) allowsUserInstall() bool {
	return slices.Contains(a.installTypes(), userInstall)
}

func (a *application) hasContentIntent() bool {
	const (
		approved = 1 << 18 // for an app that Discord has reviewed
		limited  = 1 << 19 // for a small app
	)
	return a.Flags&(approved|limited) != 0
}

// settingProblems describes each setting that breaks the bot without causing any
// error, and says how to fix it.
func (a *application) settingProblems() []string {
	var problems []string
	if a.InteractionsEndpoint != "" {
		problems = append(problems, "commands and buttons go elsewhere: clear Interactions Endpoint URL, under General Information in the Developer Portal")
	}
	if a.RequiresCodeGrant {
		problems = append(problems, "the invite link will not work: turn off Requires OAuth2 Code Grant, under Bot in the Developer Portal")
	}
	return problems
}
