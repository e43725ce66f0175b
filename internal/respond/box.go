package respond

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
)

// A Box is a dialog that asks the user for some text. Discord and Slack call it a modal.
type Box struct {
	Command command.Command // what to do with the text that is entered

	Title, Label, Submit string // at most 24, 45 and 24 characters
	Placeholder          string // at most 100 characters
	Multiline            bool
	TakesFile            bool // a file may be given in place of the text
}

// BoxFor returns the box that a command's button opens, or nil if the button
// leads straight to a reply. A slash command with no input opens that box too.
func BoxFor(lang catalog.Language, c command.Command) *Box {
	box := handlers[c.Verb].box
	if box == nil {
		return nil
	}
	return box(lang, c)
}

// MazeBox returns the box in which to paste the maze for a command.
func MazeBox(lang catalog.Language, c command.Command) *Box {
	return &Box{
		Command:   c,
		Title:     lang.Label("box_title"),
		Label:     lang.Label("box_field"),
		Submit:    lang.Label("box_submit"),
		Multiline: true,
		TakesFile: true,
	}
}

// An Entry is what a user has entered in a box.
type Entry struct {
	Command command.Command // the box's, with the text as its Outputs
	Mazes   mazes.List      // those in the text
	Full    bool            // the text fills the box, so it may have been cut
}

// RefuseEntry says what is wrong with the text entered in a box, if that is all
// there is to say about it. It returns nil if the text calls for a reply.
func RefuseEntry(lang catalog.Language, entry Entry) []render.Part {
	verb := entry.Command.Verb
	checkOutputs := handlers[verb].checkOutputs
	switch {
	case verb.BoxTakesText() && checkOutputs == nil:
		return nil
	case entry.Full:
		return []render.Part{render.NoticeLine(lang, render.Notice{Topic: render.BoxFull})}
	case verb.BoxTakesText():
		return checkOutputs(lang, entry.Command)
	case entry.Mazes.Empty():
		return []render.Part{render.NoticeLine(lang, render.Notice{Topic: render.NoMaze})}
	case !slices.ContainsFunc(entry.Mazes.Grids, canBeAnswered):
		return render.Remarks(lang, entry.Mazes.Grids[0].Found)
	default:
		return nil
	}
}

// canBeAnswered reports whether a grid is a maze, or will be one once its problem is chosen.
func canBeAnswered(g mazes.Grid) bool { return g.Valid() || len(g.Candidates()) > 0 }
