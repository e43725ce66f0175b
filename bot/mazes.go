package bot

import (
	"iter"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/internal/respond"
	"mazebot/solver"
)

// The functions here work on one maze at a time, with no chat and no limit on length.

// Scan streams the mazes in a clean text, and the grids that fail to be mazes,
// for someone who asked. If kind is not nil, they are read as that problem's.
func Scan(text string, kind *solver.Spelling) iter.Seq[solver.Found] { return mazes.Stream(text, kind) }

// Explain returns all that is said of one maze. The view is "steps", "times" or empty.
// The number is the maze's place among several, or 0 if it is the only one.
func (l Language) Explain(f solver.Found, view string, number int) []Part {
	return render.Explain(l.catalog(), f, render.View(view), number)
}

// Remarks returns the error of a broken maze, or the warnings of a valid one.
func (l Language) Remarks(f solver.Found) (parts []Part) { return render.Remarks(l.catalog(), f) }

// Draw returns the PNG of a maze, or its GIF, with a note if that leaves out frames.
// A grid that is too large to draw gives an error in this language.
func (l Language) Draw(m *solver.Maze, animated bool) (File, []Part, error) {
	if animated {
		return render.Picture(l.catalog(), m, render.AnimationView)
	}
	return render.Picture(l.catalog(), m, render.PictureView)
}

// NewSeed returns a random seed that is short enough to type again.
func NewSeed() uint64 { return respond.NewSeed() }

// Generate returns a random maze of a size ("ROWSxCOLS", "max" or empty for a
// small one) and a line with its seed and answer. If the judge does not allow
// the size, the maze is nil and the line says so.
func (l Language) Generate(s *solver.Spelling, size string, seed uint64) (*solver.Maze, Part) {
	lang := l.catalog()
	recipe := command.Recipe{Problem: s, Size: size, Seed: seed}
	maze := recipe.Maze()
	if maze == nil {
		return nil, render.Line(lang, respond.WrongSize(lang, s))
	}
	return maze, render.Line(lang, catalog.Seed{Seed: seed, Answer: render.ShortOutput(maze)})
}
