package discord

import (
	"context"
	"fmt"
	"net/http"

	"mazebot/adapters"
	"mazebot/bot"
)

// Doctor checks the token and the app's settings, without starting a session.
func Doctor(ctx context.Context, config Config) []adapters.Finding {
	rest := newRESTClient(config.withDefaults())
	defer rest.close()
	app, err := getApplication(ctx, rest)
	switch {
	case httpStatus(err) == http.StatusUnauthorized:
		return []adapters.Finding{{Text: errBadToken.Error()}}
	case err != nil:
		return []adapters.Finding{{Text: fmt.Sprintf("no answer from the API (%v): check the network and DISCORD_API_URL", err)}}
	}

	findings := []adapters.Finding{{OK: true, Text: "DISCORD_TOKEN works"}, contentIntentFinding(&app)}
	for _, problem := range app.settingProblems() {
		findings = append(findings, adapters.Finding{Text: problem})
	}
	if config.Judging {
		findings = append(findings, judgeMenuFinding(ctx, rest, app.ID))
	}
	invite := adapters.Finding{OK: true, Text: "invite link: " + inviteLink(app.ID)}
	return append(findings, invite, userInstallFinding(&app))
}

func contentIntentFinding(app *application) adapters.Finding {
	if app.hasContentIntent() {
		return adapters.Finding{OK: true, Text: "Message Content Intent is on"}
	}
	return adapters.Finding{Text: "the bot will answer only when addressed: " + contentIntentAdvice}
}

// judgeMenuFinding says whether Judge code is among the app's registered commands.
func judgeMenuFinding(ctx context.Context, rest *restClient, applicationID string) adapters.Finding {
	commands, err := getJSON[[]struct{ Name string }](ctx, rest, commandsPath(applicationID))
	if err != nil {
		return adapters.Finding{Text: fmt.Sprintf("no answer from the API (%v): check the network and DISCORD_API_URL", err)}
	}
	for _, command := range commands {
		if command.Name == bot.English.Label(judgeMenuLabel) {
			return adapters.Finding{OK: true, Text: "Judge code is in a message's menu"}
		}
	}
	return adapters.Finding{OK: true, Text: "Judge code will be added to a message's menu when the bot next starts"}
}

func userInstallFinding(app *application) adapters.Finding {
	if app.allowsUserInstall() {
		return adapters.Finding{OK: true, Text: "link to add it to one's own account: " + userInstallLink(app.ID)}
	}
	return adapters.Finding{
		OK:   true,
		Text: "optional: to let people use /maze in any server or direct message, turn on User Install, under Installation in the Developer Portal",
	}
}

// FindChannel returns [adapters.ErrOutside] if the bot can see no channel with this ID.
func FindChannel(ctx context.Context, config Config, id string) error {
	rest := newRESTClient(config.withDefaults())
	defer rest.close()
	_, err := getJSON[struct{}](ctx, rest, "/channels/"+id)
	switch httpStatus(err) {
	case http.StatusBadRequest, http.StatusForbidden, http.StatusNotFound:
		return adapters.ErrOutside
	default:
		return err
	}
}
