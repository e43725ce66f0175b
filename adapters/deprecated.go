package adapters

import "mazebot/bot"

// This file keeps working the platforms that were written before an
// [Interaction] had Via, Pressed, OpenBox and Refuse.

// NeedsBox reports whether a slash command asks for a maze and gives none, and
// returns the words to keep for when the paste box comes back.
//
// Deprecated: Set [Interaction.OpenBox], which does not read the command twice.
func NeedsBox(m *Message) (words string, ok bool) {
	input := bot.Input{
		Via:         bot.ViaSlash,
		Text:        cleanText(m.Text),
		Attachments: make([]bot.Attachment, len(m.Files)),
	}
	box := bot.Read(input).Box()
	if box == nil {
		return "", false
	}
	return box.Command, true
}

// Refusal returns what is wrong with the text of a paste box, if that is all
// there is to say of it.
//
// Deprecated: Set [Interaction.Refuse], which does not read the text twice.
func (r *Relay) Refusal(i *Interaction) (text string, refused bool) {
	input := bot.Input{
		Via:      bot.ViaBox,
		Action:   i.Words,
		Text:     cleanText(i.Message.Text),
		Full:     i.BoxFull,
		Language: r.options.Language,
		Locale:   i.Locale,
	}
	return bot.Read(input).Refusal()
}

// withInferredVia returns a copy of an interaction. If the platform left Via
// unset, the copy has the one that the other fields imply.
func withInferredVia(i Interaction) *Interaction {
	switch {
	case i.Via != bot.ViaMessage:
	case i.Digest != "":
		button := Button{Command: i.Words, Message: i.Message.ID, Digest: i.Digest}
		i.Via = bot.ViaButton
		i.Pressed = &Message{Ref: i.Message.Ref, Own: true, Button: button}
	case i.Message.ID != "":
		i.Via = bot.ViaMenu
	case i.Words != "" || i.BoxFull:
		i.Via = bot.ViaBox
	default:
		i.Via = bot.ViaSlash
	}
	return &i
}

// fillOldPressFields sets the Digest and the Message of a press. The relay does
// not read them, but a caller of [Button.Press] may.
func fillOldPressFields(i *Interaction) {
	reply := i.Pressed
	i.Digest = reply.Button.Digest
	i.Message.Ref = Ref{Channel: reply.Channel, Thread: reply.Thread, ID: reply.Button.Message}
	if reply.Button.Message == "" {
		i.Message.Text = reply.Text
		i.Message.Files = reply.Files
	}
}
