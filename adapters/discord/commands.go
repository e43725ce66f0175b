package discord

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

// These are the options of /maze. It has no subcommands, because a command that
// has any cannot be run on its own.
const (
	optionCommand = "command"
	optionKind    = "kind"
	optionText    = "text"
	optionFile    = "file"
)

// These are the keys of the labels that name the entries in a message's menu.
const (
	solveMenuLabel = "menu"
	judgeMenuLabel = "menu_judge"
)

// These are Discord's interaction contexts: the places in which a command can be used.
const (
	contextGuild     = 0
	contextBotDM     = 1
	contextOthersDMs = 2
)

// A command extends discordgo's JSON with two newer fields, which say where it can be used.
type command struct {
	discordgo.ApplicationCommand
	InstallTypes []int `json:"integration_types"`
	Contexts     []int `json:"contexts"`
}

func commandsPath(applicationID string) string {
	return "/applications/" + applicationID + "/commands"
}

// registerCommands replaces the application's global commands. Unchanged
// commands do not count against Discord's daily limit.
func (c *Client) registerCommands(ctx context.Context) error {
	app, err := getApplication(ctx, c.rest)
	if err != nil {
		return fmt.Errorf("reading the app's settings, to register /maze: %w", err)
	}
	for _, problem := range app.settingProblems() {
		c.log.Warn(problem)
	}
	commands := []command{
		newCommand(&app, slashCommand()),
		newCommand(&app, menuCommand(solveMenuLabel)),
	}
	if c.config.Judging {
		commands = append(commands, newCommand(&app, menuCommand(judgeMenuLabel)))
	}
	put := request{method: http.MethodPut, path: commandsPath(app.ID), repeat: web.Repeatable}
	if _, err := sendJSON(ctx, c.rest, put, commands); err != nil {
		return fmt.Errorf("registering /maze: %w", err)
	}
	return nil
}

// newCommand offers a command wherever the application's settings allow.
// Discord refuses a command that offers more.
func newCommand(app *application, definition discordgo.ApplicationCommand) command {
	contexts := []int{contextGuild, contextBotDM}
	if app.allowsUserInstall() {
		contexts = append(contexts, contextOthersDMs)
	}
	return command{ApplicationCommand: definition, InstallTypes: app.installTypes(), Contexts: contexts}
}

// slashCommand defines /maze.
func slashCommand() discordgo.ApplicationCommand {
	kind := newOption(optionKind, discordgo.ApplicationCommandOptionString)
	kind.Autocomplete = true
	return discordgo.ApplicationCommand{
		Type:                     discordgo.ChatApplicationCommand,
		Name:                     bot.English.Label("slash"),
		NameLocalizations:        new(koreanLabel("slash")),
		Description:              bot.English.Label("slash_help"),
		DescriptionLocalizations: new(koreanLabel("slash_help")),
		Options: []*discordgo.ApplicationCommandOption{
			newOption(optionCommand, discordgo.ApplicationCommandOptionString, bot.Commands()...),
			kind,
			newOption(optionText, discordgo.ApplicationCommandOptionString),
			newOption(optionFile, discordgo.ApplicationCommandOptionAttachment),
		},
	}
}

// menuCommand defines an entry in a message's menu, named by one of the bot's labels.
func menuCommand(label string) discordgo.ApplicationCommand {
	return discordgo.ApplicationCommand{
		Type:              discordgo.MessageApplicationCommand,
		Name:              bot.English.Label(label),
		NameLocalizations: new(koreanLabel(label)),
	}
}

// menuVerb returns the bot's command for the menu entry with this name.
func menuVerb(name string) string {
	if name == bot.English.Label(judgeMenuLabel) {
		return "judge"
	}
	return "solve"
}

func newOption(name string, kind discordgo.ApplicationCommandOptionType, choices ...bot.Choice) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{
		Type:                     kind,
		Name:                     name,
		NameLocalizations:        koreanLabel(name),
		Description:              bot.English.Label(name + "_help"),
		DescriptionLocalizations: koreanLabel(name + "_help"),
	}
	for _, choice := range choices {
		option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{
			Name:              choice.English,
			NameLocalizations: map[discordgo.Locale]string{discordgo.Korean: choice.Korean},
			Value:             choice.Value,
		})
	}
	return option
}

// koreanLabel returns one of the bot's labels as a table of localizations.
func koreanLabel(label string) map[discordgo.Locale]string {
	return map[discordgo.Locale]string{discordgo.Korean: bot.Korean.Label(label)}
}
