package slack

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

const (
	// Each of these is the ID of one of a modal's inputs, and of the block that holds it.
	textInputID = "maze"
	fileInputID = "file"

	textInputCapacity = 3000 // in characters
	maxMetadataLength = 3000
)

// modalMetadata is what a modal, Slack's form for a [bot.Box], carries from its
// opening to its submission. The submission tells nothing of where it was opened.
type modalMetadata struct {
	origin        // embedded, since its fields are at the top level of the JSON
	BoxID  string `json:"box"`

	// Reply is what the pressed message records, if that fits. It saves reading the
	// message again, which the bot cannot do where it is not a member.
	Reply *pressedReply `json:"reply,omitempty"`
}

type pressedReply struct {
	Button   adapters.Button `json:"button"`
	Input    string          `json:"input,omitempty"`
	Users    []string        `json:"users,omitempty"`
	Literals []string        `json:"literals,omitempty"`
}

// encode returns the metadata as JSON, without Reply if it would be too long.
func (m modalMetadata) encode() string {
	data, _ := json.Marshal(m) // cannot fail: it holds only strings and booleans
	if len(data) > maxMetadataLength && m.Reply != nil {
		m.Reply = nil
		return m.encode()
	}
	return string(data)
}

func decodeMetadata(text string) modalMetadata {
	// The first release wrote four lines: the channel, the response URL, the language and the command.
	if lines := strings.Split(text, "\n"); len(lines) == 4 {
		return modalMetadata{
			origin: origin{Message: adapters.Ref{Channel: lines[0]}, ResponseURL: lines[1]},
			BoxID:  adapters.BoxID(&bot.Box{Language: bot.Language(lines[2]), Command: lines[3]}),
		}
	}
	var m modalMetadata
	_ = json.Unmarshal([]byte(text), &m) // if it is not ours, BoxID stays empty and the submission is ignored
	return m
}

// pressedMessage returns the reply whose button opened the modal, or nil if a command did.
func (m *modalMetadata) pressedMessage() *adapters.Message {
	ref := m.Message
	switch {
	case ref.ID == "":
		return nil
	case m.Reply == nil:
		return &adapters.Message{Ref: ref}
	default:
		return &adapters.Message{
			Ref:      ref,
			Own:      true,
			Parent:   adapters.Ref{Channel: ref.Channel, ID: m.Reply.Button.Message, Thread: ref.Thread},
			Button:   m.Reply.Button,
			Text:     m.Reply.Input,
			Users:    m.Reply.Users,
			Literals: m.Reply.Literals,
		}
	}
}

// modalOpener returns an implementation of [adapters.Interaction.OpenBox].
// pressed is nil unless the interaction is a button press.
func (r *responder) modalOpener(triggerID string, pressed *adapters.Message) func(context.Context, *bot.Box) error {
	return func(ctx context.Context, box *bot.Box) error {
		metadata := modalMetadata{origin: r.origin, BoxID: adapters.BoxID(box)}
		if pressed != nil {
			metadata.Reply = &pressedReply{Button: pressed.Button, Input: pressed.Text, Users: pressed.Users, Literals: pressed.Literals}
		}
		modal := slack.ModalViewRequest{
			Type:            slack.VTModal,
			CallbackID:      metadata.BoxID,
			PrivateMetadata: metadata.encode(),
			Title:           plainText(box.Title),
			Submit:          plainText(box.Submit),
			Blocks:          slack.Blocks{BlockSet: r.client.inputBlocks(box)},
		}
		// A trigger works only once, so a repeat cannot open a second modal.
		return r.client.call(ctx, web.Repeatable, func() error {
			_, err := r.client.api.OpenViewContext(ctx, triggerID, modal)
			return err
		})
	}
}

func (c *Client) inputBlocks(box *bot.Box) []slack.Block {
	textInput := slack.NewPlainTextInputBlockElement(nil, textInputID).WithMultiline(box.Lines)
	textInput.FocusOnLoad = true
	if box.Placeholder != "" {
		textInput.Placeholder = plainText(box.Placeholder)
	}
	textBlock := slack.NewInputBlock(textInputID, plainText(box.Label), nil, textInput)

	// Without files:read, Slack refuses any modal that has a file input.
	if !box.File || c.grantedScopes.Load().lack("files:read") {
		return []slack.Block{textBlock}
	}
	fileInput := slack.NewFileInputBlockElement(fileInputID).WithMaxFiles(1)
	fileBlock := slack.NewInputBlock(fileInputID, plainText(box.Language.Label("box_file")), nil, fileInput)
	textBlock.Optional = true
	fileBlock.Optional = true
	return []slack.Block{textBlock, fileBlock}
}

// A submittedView is a modal as the user filled it in.
type submittedView struct {
	Metadata string `json:"private_metadata"`
	State    struct {
		Values map[string]map[string]struct { // by block ID, then by input ID
			Value string
			Files []file
		}
	}
}

// onSubmit hands a submitted modal to the relay. It returns the error to show in
// the modal, if the relay refuses it at once.
func (r *responder) onSubmit(view *submittedView) *slack.ViewSubmissionResponse {
	metadata := decodeMetadata(view.Metadata)
	box, ok := adapters.ParseButton(metadata.BoxID)
	if !ok {
		return nil
	}
	r.origin = metadata.origin
	entry := adapters.Message{
		Text:  view.State.Values[textInputID][textInputID].Value,
		Files: convertFiles(view.State.Values[fileInputID][fileInputID].Files),
	}
	out := box.Submit(entry, metadata.pressedMessage(), r.userID)
	out.BoxFull = adapters.FillsBox(entry.Text, textInputCapacity)
	if out.Pressed != nil {
		out.Update = r.updatePressedMessage
	}
	var refusal *slack.ViewSubmissionResponse
	out.Refuse = func(text string) {
		refusal = slack.NewErrorsViewSubmissionResponse(map[string]string{textInputID: text})
	}
	r.handToRelay(out)
	return refusal
}
