package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// An amendmentBody replaces a message's text and buttons. It lists no attachments,
// so the message keeps its files.
type amendmentBody struct {
	Content         string                       `json:"content"`
	AllowedMentions noMentions                   `json:"allowed_mentions"`
	Components      []discordgo.MessageComponent `json:"components"`
}

func newAmendmentBody(post *adapters.Post) amendmentBody {
	return amendmentBody{Content: markup.Render(post.Parts...), Components: buttonRows(post)}
}

// Amend implements [adapters.Amender].
func (c *Client) Amend(ctx context.Context, reply adapters.Ref, post *adapters.Post) error {
	edit := request{method: http.MethodPatch, path: messagePath(reply), repeat: web.Repeatable}
	_, err := sendJSON(ctx, c.rest, edit, newAmendmentBody(post))
	return err
}
