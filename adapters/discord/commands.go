package discord

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

// The options of /maze. It has no subcommands, since those cannot be run bare.
const (
	optionCommand = "command"
	optionKind    = "kind"
	optionText    = "text"
	optionFile    = "file"
)

func korean(text string) map[discordgo.Locale]string {
	return map[discordgo.Locale]string{discordgo.Korean: text}
}

func option(name string, kind discordgo.ApplicationCommandOptionType, choices ...bot.Choice) *discordgo.ApplicationCommandOption {
	o := &discordgo.ApplicationCommandOption{
		Type: kind, Name: name, NameLocalizations: korean(bot.Korean.Label(name)),
		Description: bot.English.Label(name + "_help"), DescriptionLocalizations: korean(bot.Korean.Label(name + "_help")),
	}
	for _, c := range choices {
		o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: c.English, NameLocalizations: korean(c.Korean), Value: c.Value})
	}
	return o
}

// register replaces the application's global commands, which is free when they are unchanged.
func (c *Client) register(ctx context.Context, application string) error {
	commands := []discordgo.ApplicationCommand{{
		Type: discordgo.ChatApplicationCommand,
		Name: bot.English.Label("slash"), NameLocalizations: new(korean(bot.Korean.Label("slash"))),
		Description: bot.English.Label("slash_help"), DescriptionLocalizations: new(korean(bot.Korean.Label("slash_help"))),
		Options: []*discordgo.ApplicationCommandOption{
			option(optionCommand, discordgo.ApplicationCommandOptionString, bot.Commands()...),
			option(optionKind, discordgo.ApplicationCommandOptionString, bot.Kinds()...),
			option(optionText, discordgo.ApplicationCommandOptionString),
			option(optionFile, discordgo.ApplicationCommandOptionAttachment),
		},
	}, {
		Type: discordgo.MessageApplicationCommand,
		Name: bot.English.Label("menu"), NameLocalizations: new(korean(bot.Korean.Label("menu"))),
	}}
	put := call{method: http.MethodPut, path: "/applications/" + application + "/commands", repeat: web.Repeatable}
	if _, err := submit(ctx, c.rest, put, commands); err != nil {
		return fmt.Errorf("registering /maze: %w", err)
	}
	return nil
}
