package render

import (
	"mazebot/internal/catalog"
	"mazebot/internal/draw"
	"mazebot/internal/grid"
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

// IsEasyToRead reports whether a person can solve a maze from its [Grid] alone. They
// cannot if its rows wrap on a phone, or if it has only coordinates or unmarked layers.
func IsEasyToRead(m *solver.Maze) bool {
	format := grid.FormatOf(m.Spelling())
	switch {
	case format == nil, format.Cells == grid.Packed:
		return m.Cols() <= phoneColumns
	case format.Cells == grid.Spaced:
		return 2*m.Cols() <= phoneColumns && grid.BoardOf(m).Depth == 1
	default:
		return false
	}
}

// AttachUnsolvedPicture attaches a PNG of a maze that tells nothing about its
// answer. A maze that is too large to draw gets none.
func (m *Message) AttachUnsolvedPicture(maze *solver.Maze) error {
	if !canDraw(maze) {
		return nil
	}
	labels := draw.Labels{
		Title:    Title(m.lang, maze.Spelling()),
		Subtitle: dimensions(m.lang, maze),
		Roles:    roleLabels(m.lang, maze.Spelling()),
		Say:      func(fact grid.Fact) string { return sayFact(m.lang, maze.Spelling(), fact) },
	}
	data, err := draw.Unsolved(maze, labels)
	if err != nil {
		return err
	}
	alt := m.lang.Say(catalog.UnsolvedAlt{Title: labels.Title})
	m.Attach(File{Name: "maze.png", ContentType: "image/png", Data: data, Alt: alt})
	return nil
}
