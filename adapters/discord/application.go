package discord

import (
	"context"
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"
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
	InteractionsEndpoint string                  `json:"interactions_endpoint_url"`
	RequiresCodeGrant    bool                    `json:"bot_require_code_grant"`
	Installs             map[int]installSettings `json:"integration_types_config"` // by install type
	CustomInstallURL     string                  `json:"custom_install_url"`
}

// installSettings are the Default Install Settings, which Discord's Add App button uses.
type installSettings struct {
	// Params is nil if the app has no Add App button.
	Params *struct {
		Scopes      []string
		Permissions int64 `json:",string"`
	} `json:"oauth2_install_params"`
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

// addAppOmitsBot reports whether the Add App button installs the commands without
// the bot, or the bot without the permissions that it needs. A new app's does.
func (a *application) addAppOmitsBot() bool {
	params := a.Installs[guildInstall].Params
	if params == nil || a.CustomInstallURL != "" {
		return false
	}
	isAdministrator := params.Permissions&discordgo.PermissionAdministrator != 0
	hasPermissions := isAdministrator || params.Permissions&permissions == permissions
	return !slices.Contains(params.Scopes, "bot") || !hasPermissions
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
	if a.addAppOmitsBot() {
		problems = append(problems, "a server that uses the Add App button gets no reply to pastes or mentions: "+defaultInstallAdvice)
	}
	return problems
}
