package render

import (
	"mazebot/internal/catalog"
	"mazebot/internal/draw"
	"mazebot/solver"
)

// Grid returns a code block with a maze for a person to solve. It is the judge's
// input, unless that is a function's argument on one line, which is shown as rows.
func Grid(m *solver.Maze) Part {
	if m.Spelling().Argument != solver.NoArgument {
		return Part{Code: m.String()}
	}
	return Input(m)
}

// WrapsOnPhone reports whether a maze's rows are too wide for a phone.
func WrapsOnPhone(m *solver.Maze) bool { return m.Cols() > phoneColumns }

// AttachUnsolvedPicture attaches a PNG of a maze that tells nothing about its
// answer. A maze that is too large to draw gets none.
func (m *Message) AttachUnsolvedPicture(maze *solver.Maze) error {
	if !canDraw(maze) {
		return nil
	}
	labels := draw.Labels{
		Title: shortTitle(m.lang, maze.Spelling()),
		Roles: roleLabels(m.lang, maze.Spelling()),
	}
	data, err := draw.Unsolved(maze, labels)
	if err != nil {
		return err
	}
	alt := m.lang.Say(catalog.UnsolvedAlt{Title: labels.Title})
	m.Attach(File{Name: "maze.png", ContentType: "image/png", Data: data, Alt: alt})
	return nil
}
