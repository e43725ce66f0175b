package respond

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/grid"
	"mazebot/internal/render"
	"mazebot/solver"
)

func init() {
	register(command.Generate, handler{reply: generate})
}

// generate gives a random input with its answer, and the command that repeats it.
func generate(req Request) (*Reply, error) {
	lang := req.Language
	recipe := newRecipe(req.Command)
	reply := newReply(req, Answered)
	reply.ProblemName = recipe.Problem.Problem.Name

	maze := recipe.Maze()
	if maze == nil {
		reply.Outcome = Usage
		reply.Body.Say(WrongSize(lang, recipe.Problem))
		return reply, nil
	}
	again := fmt.Sprintf("%s %s %d", command.Generate.WithProblem(lang, recipe.Problem), recipe.Size, recipe.Seed)
	reply.Body.Add(render.Headline(lang, render.ShortOutput(maze), maze))
	reply.Body.Say(catalog.Generated{Again: render.OneLine(again)})
	reply.Body.AddOrAttach("input.txt", 0, render.Input(maze))
	reply.addViewButtons(recipe.Command(command.NoVerb))
	return reply, nil
}

// NewSeed returns a random seed that is short enough to type again.
func NewSeed() uint64 { return rand.Uint64N(1_000_000) }

// newRecipe returns the recipe for a command that names a problem. It draws a seed
// if the command has none, and shortens the size so that it fits a button.
func newRecipe(c command.Command) *command.Recipe {
	recipe := &command.Recipe{Problem: c.Problem, Size: c.Size, Seed: c.Seed}
	if !c.HasSeed {
		recipe.Seed = NewSeed()
	}
	rows, cols, allowed := recipe.Dimensions()
	if allowed && strings.ContainsAny(c.Size, "0123456789") {
		recipe.Size = fmt.Sprintf("%dx%d", rows, cols)
	}
	return recipe
}

// WrongSize returns the message for a size that a problem's judge does not allow.
func WrongSize(lang catalog.Language, problem *solver.Spelling) catalog.Message {
	return catalog.WrongSize{
		Problem: render.Title(lang, problem),
		Least:   problem.MinSide,
		Most:    problem.MaxSide,
		Square:  grid.FormatOf(problem).Has(grid.Side),
	}
}
