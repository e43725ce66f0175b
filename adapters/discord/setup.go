package discord

import (
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// Setup is the steps to create the app.
const Setup = `1. Open https://discord.com/developers/applications and choose New Application.
2. Under Bot, choose Reset Token and copy the token into DISCORD_TOKEN.
3. On the same page, turn on Message Content Intent. Without it the bot answers only when addressed.
4. For the Add App button to work, ` + defaultInstallAdvice + `.
5. Run "mazebot doctor". It checks all three, and prints the invite link.
6. Open the link and pick your server.
7. Run "mazebot serve", and paste a maze in a channel.
`

const defaultInstallAdvice = "under Installation > Default Install Settings > Guild Install, add the bot scope, " +
	"with View Channels, Send Messages, Send Messages in Threads, Attach Files and Read Message History"

// permissions are all that the bot uses. It sends no embeds, so it needs no Embed Links.
const permissions int64 = discordgo.PermissionViewChannel |
	discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads |
	discordgo.PermissionAttachFiles |
	discordgo.PermissionReadMessageHistory

// inviteLink returns the address that adds the bot to a server.
func inviteLink(applicationID string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", applicationID, permissions)
}

// userInstallLink returns the address that adds the app to a user's own account.
func userInstallLink(applicationID string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=applications.commands&integration_type=%d", applicationID, userInstall)
}
