package discord

import (
	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/bot"
)

// textInputCapacity is the most characters that a modal's text input takes.
const textInputCapacity = 4000

// These component types are newer than our version of discordgo.
const (
	labelComponent      discordgo.ComponentType = 18
	fileUploadComponent discordgo.ComponentType = 19
)

// A modal is Discord's pop-up form. It shows a [bot.Box].
type modal struct {
	CustomID string          `json:"custom_id"`
	Title    string          `json:"title"`
	Inputs   []labelledInput `json:"components"`
}

type labelledInput struct {
	Type  discordgo.ComponentType `json:"type"`
	Label string                  `json:"label"`
	Input modalInput              `json:"component"`
}

// A modalInput is a text input or a file upload.
type modalInput struct {
	Type        discordgo.ComponentType  `json:"type"`
	CustomID    string                   `json:"custom_id"`
	Required    bool                     `json:"required"`
	Style       discordgo.TextInputStyle `json:"style,omitempty"`
	Placeholder string                   `json:"placeholder,omitempty"`
	MaxLength   int                      `json:"max_length,omitempty"`
}

func newModal(box *bot.Box) *modal {
	text := modalInput{
		Type:        discordgo.TextInputComponent,
		CustomID:    "maze",
		Required:    !box.File,
		Style:       discordgo.TextInputShort,
		Placeholder: box.Placeholder,
		MaxLength:   textInputCapacity,
	}
	if box.Lines {
		text.Style = discordgo.TextInputParagraph
	}
	inputs := []labelledInput{{Type: labelComponent, Label: box.Label, Input: text}}
	if box.File {
		inputs = append(inputs, labelledInput{
			Type:  labelComponent,
			Label: box.Language.Label("box_file"),
			Input: modalInput{Type: fileUploadComponent, CustomID: "file"},
		})
	}
	return &modal{CustomID: adapters.BoxID(box), Title: box.Title, Inputs: inputs}
}

// modalEntry returns the text and files that the user submitted in a modal.
func (in *interaction) modalEntry() adapters.Message {
	var entry adapters.Message
	for _, input := range interactiveComponents(in.Data.Components) {
		entry.Text += input.Value
		entry.Files = append(entry.Files, in.files(input.Values...)...)
	}
	return entry
}
