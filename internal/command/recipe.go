package command

import (
	"strconv"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// A Recipe is all that it takes to generate the same maze again. A button can
// hold a recipe, where it could not hold the maze.
type Recipe struct {
	Problem *solver.Spelling
	Size    string // "ROWSxCOLS", "max", or empty for a small maze
	Seed    uint64

	// Trap, if not 0, makes the maze the problem's trap with that number, and not a random one.
	Trap int

	// QuizLanguage is set if the maze is a quiz's, which has a generator of its own.
	QuizLanguage catalog.Language
}

// LargestSize is the Size for the largest maze that a problem's judge allows.
const LargestSize = "max"

// LargestSizeWord returns what a reader of a language would type for [LargestSize].
func LargestSizeWord(lang catalog.Language) string {
	first, _, _ := strings.Cut(lang.Text("words.max"), " | ")
	return first
}

// Recipe returns the command's recipe, or nil unless it has a problem and a seed or a trap.
func (c Command) Recipe() *Recipe {
	if c.Problem == nil || !c.HasSeed && c.Trap == 0 {
		return nil
	}
	return &Recipe{Problem: c.Problem, Size: c.Size, Seed: c.Seed, Trap: c.Trap, QuizLanguage: c.QuizLanguage}
}

// Command returns a command that applies a verb to the recipe's maze.
func (r *Recipe) Command(verb Verb) Command {
	return Command{
		Verb:         verb,
		Problem:      r.Problem,
		Size:         r.Size,
		Seed:         r.Seed,
		HasSeed:      r.Trap == 0,
		Trap:         r.Trap,
		QuizLanguage: r.QuizLanguage,
	}
}

// Dimensions returns the recipe's rows and columns, which are 0 if it leaves them
// to the generator. It reports whether the judge allows that size.
func (r *Recipe) Dimensions() (rows, cols int, allowed bool) {
	size := strings.ReplaceAll(strings.ToLower(r.Size), "×", "x")
	switch size {
	case "":
		return 0, 0, true
	case "max", "최대":
		return r.Problem.MaxSide, r.Problem.MaxSide, true
	}
	rowsText, colsText, _ := strings.Cut(size, "x")
	rows, rowsErr := strconv.Atoi(rowsText)
	cols, colsErr := strconv.Atoi(colsText)
	return rows, cols, rowsErr == nil && colsErr == nil && hunt.CanGenerate(r.Problem, rows, cols)
}

// Maze generates the recipe's maze. It returns nil if the judge does not allow its size.
func (r *Recipe) Maze() *solver.Maze {
	if r.Trap != 0 {
		return r.trapMaze()
	}
	rows, cols, allowed := r.Dimensions()
	switch {
	case !allowed:
		return nil
	case r.QuizLanguage != "":
		return hunt.Quiz(r.Problem, rows, cols, r.Seed)
	default:
		return hunt.Generate(r.Problem, rows, cols, r.Seed)
	}
}

// trapMaze returns the recipe's trap, or nil if the problem has none with that number.
func (r *Recipe) trapMaze() *solver.Maze {
	traps := hunt.Traps(r.Problem)
	if r.Trap < 1 || r.Trap > len(traps) {
		return nil
	}
	return traps[r.Trap-1].Maze
}
