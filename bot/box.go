package bot

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// Box returns the box to open in place of a reply, or nil if there is none.
func (r *Reading) Box() *Box {
	l, pressed := r.Language(), r.in.Via == ViaButton && r.kind != nil
	var box Box
	switch {
	case pressed && r.verb.is("answer"):
		box = l.answerBox(r.order)
	case pressed && r.verb.is("outputs"), r.isBare() && r.verb.is("check") && !r.needsMaze():
		box = l.outputsBox(r.kind)
	case r.isBare() && r.needsMaze() && (r.verb == nil || r.means(true)):
		box = Box{Command: r.action(r.view()), Lines: true, File: true, Title: l.Label("box_title"), Label: l.Label("box_field"), Submit: l.Label("box_submit")}
	}
	if box.Title == "" || len(box.Command) > maxAction {
		return nil
	}
	box.Language = l
	return &box
}

func (l Language) outputsBox(s *solver.Spelling) Box {
	return Box{
		Command: order{kind: s}.action("outputs"), Lines: true, File: true,
		Title: l.Label("outputs"), Label: l.say(catalog.OutputsField{Traps: len(hunt.Traps(s))}), Placeholder: l.Label("outputs_hint"), Submit: l.Label("submit"),
	}
}

// Refusal returns what is wrong with the text entered in a box, as plain text, if
// that is all there is to say of it. A platform may then keep the box open.
func (r *Reading) Refusal() (text string, refused bool) {
	l := r.Language()
	var parts []Part
	switch {
	case r.in.Via != ViaBox || len(r.in.Attachments) > 0 || r.verb.is("answer"):
	case r.in.Full:
		parts = []Part{l.notice(Notice{Topic: BoxFull})}
	case r.verb.is("outputs"):
		if r.kind != nil {
			parts = l.miscount(r.kind, splitOutputs(r.outputs, r.kind))
		}
	case len(r.grids.list) == 0:
		parts = []Part{l.notice(Notice{Topic: NoMaze})}
	case !slices.ContainsFunc(r.grids.list, func(g grid) bool { return g.valid() || len(fits(g)) > 0 }):
		parts = l.Remarks(r.grids.list[0].Found)
	}
	return (&Markup{}).Render(parts...), parts != nil
}
