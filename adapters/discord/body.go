package discord

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/bot"
)

// inputFile is the attachment in which a reply carries its maze, when no
// message in the chat holds that maze.
const inputFile = "maze.txt"

// A messageBody is the JSON that creates or replaces a message. We declare our
// own because discordgo's has no nonce and no alt text.
type messageBody struct {
	Content         string                       `json:"content"`
	AllowedMentions noMentions                   `json:"allowed_mentions"`
	Components      []discordgo.MessageComponent `json:"components"`
	Attachments     []upload                     `json:"attachments"` // an edit removes the files that are not listed
	Flags           discordgo.MessageFlags       `json:"flags"`

	Reference    *messageReference `json:"message_reference,omitempty"`
	Nonce        string            `json:"nonce,omitempty"`
	EnforceNonce bool              `json:"enforce_nonce,omitempty"`
}

// A contentEdit changes a message's text, and leaves its files and buttons alone.
type contentEdit struct {
	Content         string     `json:"content"`
	AllowedMentions noMentions `json:"allowed_mentions"`
}

// noMentions stops a message from pinging anyone. Discord needs it again with every edit.
type noMentions struct {
	Parse       [0]string `json:"parse"`
	RepliedUser bool      `json:"replied_user"`
}

type messageReference struct {
	MessageID string `json:"message_id"`
}

// An upload describes one of the files that are sent along with a messageBody.
type upload struct {
	ID       string `json:"id"` // the file's index in the request
	Filename string `json:"filename"`
	Alt      string `json:"description,omitempty"`
}

// newMessageBody returns a post's JSON, and the files to send with it.
func newMessageBody(post *adapters.Post) (*messageBody, []bot.File) {
	files := post.Files
	if post.Input != "" {
		input := bot.File{Name: inputFile, ContentType: "text/plain; charset=utf-8", Data: []byte(post.Input)}
		files = append(slices.Clip(files), input)
	}
	uploads := []upload{}
	for i, file := range files {
		uploads = append(uploads, upload{ID: strconv.Itoa(i), Filename: file.Name, Alt: file.Alt})
	}
	body := &messageBody{
		Content:     markup.Render(post.Parts...),
		Components:  buttonRows(post),
		Attachments: uploads,
		Flags:       discordgo.MessageFlagsSuppressEmbeds, // or every link would get a preview card
	}
	return body, files
}

// buttonRows lays out a post's buttons. The result is never nil, so that an
// edit with no buttons removes the old ones.
func buttonRows(post *adapters.Post) []discordgo.MessageComponent {
	const buttonsPerRow = 5
	rows := []discordgo.MessageComponent{}
	for buttons := range slices.Chunk(post.Buttons, buttonsPerRow) {
		var row discordgo.ActionsRow
		for _, button := range buttons {
			row.Components = append(row.Components, discordgo.Button{
				Label:    button.Label,
				Style:    discordgo.SecondaryButton,
				CustomID: post.ButtonID(button),
			})
		}
		rows = append(rows, row)
	}
	return rows
}

// markFilesRefused wraps the error of a request that had files in
// [adapters.ErrFilesRefused], so that the relay tries again without them.
func markFilesRefused(err error, files []bot.File) error {
	if err == nil || len(files) == 0 || errors.Is(err, adapters.ErrGone) {
		return err
	}
	return fmt.Errorf("%w: %w", adapters.ErrFilesRefused, err)
}
