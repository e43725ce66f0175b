package discord

import (
	"cmp"
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// Setup is the steps to create the app.
const Setup = `1. Open https://discord.com/developers/applications and choose New Application.
2. Under Bot, choose Reset Token and copy the token into DISCORD_TOKEN.
3. On the same page, turn on Message Content Intent. Without it the bot answers only when addressed.
4. Run "mazebot doctor". It checks both, and prints the invite link.
5. Open the link and pick your server.
6. Run "mazebot serve", and paste a maze in a channel.
`

// permissions are all that the bot uses. It sends no embeds, so it needs no Embed Links.
const permissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory

func inviteLink(application string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, permissions)
}

// Doctor checks the token and the content intent, without spending an identify.
func Doctor(ctx context.Context, config Config) []adapters.Finding {
	config.Timeout = cmp.Or(config.Timeout, web.DefaultTimeout)
	r := newREST(config)
	defer r.session.Client.CloseIdleConnections()
	app, err := fetch[struct {
		ID    string
		Flags int64
	}](ctx, r, "/oauth2/applications/@me")
	switch {
	case statusOf(err) == http.StatusUnauthorized:
		return []adapters.Finding{{Text: errBadToken.Error()}}
	case err != nil:
		return []adapters.Finding{{Text: fmt.Sprintf("no answer from the API (%v): check the network and DISCORD_API_URL", err)}}
	}

	const contentIntent = 1<<18 | 1<<19 // for verified apps, and for the others
	intent := adapters.Finding{OK: true, Text: "Message Content Intent is on"}
	if app.Flags&contentIntent == 0 {
		intent = adapters.Finding{Text: "the bot will answer only when addressed: " + contentIntentMend}
	}
	return []adapters.Finding{{OK: true, Text: "DISCORD_TOKEN works"}, intent, {OK: true, Text: "invite link: " + inviteLink(app.ID)}}
}
