package discord

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mazebot/bot"
)

// maxSuggestions is the most choices that Discord shows for an option. We have more
// problems than that, so the kind option of /maze is completed as the user types.
const maxSuggestions = 25

type suggestion struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// onAutocomplete suggests problems for what has been typed into the kind option so far.
func (c *Client) onAutocomplete(in *interaction) {
	type suggestions struct {
		Choices []suggestion `json:"choices"`
	}
	inKorean := in.Locale == string(discordgo.Korean)
	body := &suggestions{Choices: suggestProblems(in.option(optionKind), inKorean)}
	r := &responder{rest: c.rest, interactionID: in.ID, token: in.Token}
	c.relay.Urgently(c, func(ctx context.Context) error {
		return sendCallback(ctx, r, discordgo.InteractionApplicationCommandAutocompleteResult, body)
	})
}

// suggestProblems returns the problems that have a text in their name, number or title.
func suggestProblems(typed string, inKorean bool) []suggestion {
	named := bot.Kind(typed)
	suggestions := []suggestion{} // Discord wants a list, even an empty one
	for _, choice := range bot.Kinds() {
		names := foldForSearch(choice.Value + "\n" + choice.English + "\n" + choice.Korean)
		if !strings.Contains(names, foldForSearch(typed)) && bot.Kind(choice.Value) != named {
			continue
		}
		title := choice.English
		if inKorean {
			title = choice.Korean
		}
		suggestions = append(suggestions, suggestion{Name: title, Value: choice.Value})
	}
	return suggestions[:min(len(suggestions), maxSuggestions)]
}

func foldForSearch(text string) string {
	return strings.ToLower(strings.ReplaceAll(text, " ", ""))
}
