package slack

import (
	"cmp"
	"context"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/bot"
)

type slashCommand struct {
	Text        string
	ChannelID   string `json:"channel_id"`
	UserID      string `json:"user_id"`
	UserName    string `json:"user_name"`
	TriggerID   string `json:"trigger_id"`
	ResponseURL string `json:"response_url"`
}

func (c *Client) onSlashCommand(in *slashCommand) {
	if !c.relay.FirstSight(c, in.TriggerID) {
		return
	}
	c.users.setNameIfUnknown(in.UserID, in.UserName)
	r := &responder{
		client: c,
		userID: in.UserID,
		origin: origin{Message: adapters.Ref{Channel: in.ChannelID}, ResponseURL: in.ResponseURL},
	}
	r.handToRelay(&adapters.Interaction{
		Via:     bot.ViaSlash,
		Message: adapters.Message{Text: unescape(in.Text)},
		OpenBox: r.modalOpener(in.TriggerID, nil),
	})
}

// An interaction has the fields that we read from a choice in a message's menu,
// a button press or a submitted modal.
type interaction struct {
	Type        slack.InteractionType
	CallbackID  string `json:"callback_id"` // of the entry in a message's menu
	TriggerID   string `json:"trigger_id"`
	ResponseURL string `json:"response_url"`
	User        struct{ ID, Username string }
	Channel     struct{ ID string }
	Message     message
	Actions     []element
	Container   struct {
		MessageTS string `json:"message_ts"`
		ThreadTS  string `json:"thread_ts"`
		Private   bool   `json:"is_ephemeral"`
	}
	View submittedView
}

// onInteraction hands an interaction to the relay. For a modal it may return an
// error to show there, and the modal then stays open with the user's text in it.
func (c *Client) onInteraction(in *interaction) *slack.ViewSubmissionResponse {
	if !c.relay.FirstSight(c, in.TriggerID) {
		return nil
	}
	c.users.setNameIfUnknown(in.User.ID, in.User.Username)
	r := &responder{client: c, userID: in.User.ID, origin: origin{ResponseURL: in.ResponseURL}}
	switch {
	case in.Type == slack.InteractionTypeMessageAction:
		c.relay.Urgently(c, func(ctx context.Context) error {
			r.onMenu(ctx, in)
			return nil
		})
	case in.Type == slack.InteractionTypeBlockActions && len(in.Actions) > 0:
		r.onPress(in)
	case in.Type == slack.InteractionTypeViewSubmission:
		return r.onSubmit(&in.View)
	}
	return nil
}

// onMenu handles a choice in a message's menu, which Slack calls a message
// shortcut. It calls Slack, so it cannot run on the socket's read loop.
func (r *responder) onMenu(ctx context.Context, in *interaction) {
	r.client.fillFileStubs(ctx, &in.Message)
	target := r.client.convert(&in.Message, in.Channel.ID)
	r.origin.Message = target.Ref
	verb := "solve"
	if in.CallbackID == judgeShortcutID {
		verb = "judge"
	}
	r.handToRelay(&adapters.Interaction{
		Via:      bot.ViaMenu,
		Words:    verb,
		Message:  target,
		Detached: !r.client.canRead(ctx, target.Ref),
	})
}

func (r *responder) onPress(in *interaction) {
	action := in.Actions[0]
	button, ok := adapters.ParseButton(action.ActionID)
	if !ok {
		return
	}
	id := cmp.Or(in.Message.TS, in.Container.MessageTS)
	thread := cmp.Or(in.Message.ThreadTS, in.Container.ThreadTS, id)
	r.origin.Message = adapters.Ref{Channel: in.Channel.ID, ID: id, Thread: thread}
	r.origin.Marker = in.Message.marker()
	r.origin.Private = in.Container.Private

	// The action is read too, because for a private message Slack sends no blocks.
	pressed := adapters.Message{Ref: r.origin.Message, Own: true}
	r.client.readOwnReply(append(in.Message.Blocks, action), &pressed)
	out := button.Press(&pressed, r.userID, "")
	out.OpenBox = r.modalOpener(in.TriggerID, &pressed)
	out.Update = r.updatePressedMessage
	r.handToRelay(out)
}

// handToRelay fills in the fields that all interactions have, and passes one on.
func (r *responder) handToRelay(out *adapters.Interaction) {
	out.User = r.userID
	out.Channel = r.origin.Message.Channel
	out.Scattered = true
	out.Respond = r.respond
	out.Revise = r.revise
	r.client.relay.Interact(r.client, out)
}
