package bot

import (
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/internal/respond"
)

// A Box is a dialog that asks the user for some text. Discord and Slack call it a
// modal. What the user enters comes back as an [Input] that came [ViaBox].
type Box struct {
	Command              string // it comes back as the input's Action, as a [Button]'s does
	Title, Label, Submit string // at most 24, 45 and 24 characters
	Placeholder          string // at most 100 characters
	Lines                bool   // it takes more than one line
	File                 bool   // it takes a file too, and then the text is optional
	Language             Language
}

// Box returns the box to open in place of a reply, or nil if there is none.
func (r *Reading) Box() *Box {
	if r.in.Via != ViaButton && !r.isBareSlashCommand() {
		return nil
	}
	lang := r.Language()
	c := r.parsed.Command
	if c.Verb.NeedsRunner() && !r.in.CanJudge {
		return nil
	}
	box := respond.BoxFor(lang.catalog(), c)
	if box == nil && r.isBareSlashCommand() && r.wantsMaze() {
		box = respond.MazeBox(lang.catalog(), c)
	}
	if box == nil {
		return nil
	}
	encoded := box.Command.Encode()
	if len(encoded) > command.MaxEncodedLength {
		return nil
	}
	return &Box{
		Command:     encoded,
		Title:       box.Title,
		Label:       box.Label,
		Submit:      box.Submit,
		Placeholder: box.Placeholder,
		Lines:       box.Multiline,
		File:        box.TakesFile,
		Language:    lang,
	}
}

// wantsMaze reports whether a maze is all that the input's command lacks.
func (r *Reading) wantsMaze() bool {
	c := r.parsed.Command
	const onceMazeIsGiven = true
	return c.NeedsMaze() && (c.Verb == command.NoVerb || r.parsed.MeansVerb(onceMazeIsGiven))
}

// Refusal returns what is wrong with the text entered in a box, as plain text, if
// that is all there is to say of it. A platform may then keep the box open.
func (r *Reading) Refusal() (text string, refused bool) {
	if r.in.Via != ViaBox || len(r.in.Attachments) > 0 {
		return "", false
	}
	entry := respond.Entry{Command: r.parsed.Command, Mazes: r.mazes, Full: r.in.Full}
	parts := respond.RefuseEntry(r.Language().catalog(), entry)
	return render.PlainText(parts...), parts != nil
}
