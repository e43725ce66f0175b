package respond

import (
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
)

// message writes the quiz for its maze, in the form that [ParseQuiz] reads.
func (q Quiz) message(maze *solver.Maze, warnings []render.Part, limits render.Limits) *Reply {
	body := render.NewMessage(q.Button.QuizLanguage, limits)
	body.Add(q.heading(maze)...)
	lists := q.lists()

	grid := render.Grid(maze)
	spare := body.Size(lists...) + body.Size(q.shortWarnings()...)
	if q.Button.QuizFields.GridInFile {
		spare = body.Room()
	}
	body.AddOrAttach("input.txt", spare, grid)
	if body.Size(warnings...)+body.Size(lists...)+render.NotesRoom/2 > body.Room() {
		warnings = q.shortWarnings()
	}
	body.Add(warnings...)
	body.Add(lists...)

	reply := &Reply{Body: body, Outcome: Answered, ProblemName: maze.Spelling().Problem.Name}
	button := q.firstButton()
	if !q.IsClosed() {
		reply.addButton(button)
	}
	button.Verb = command.RevealQuiz
	reply.addButton(button)
	return reply
}

// reserveRoom moves a new quiz's grid to a file if it would fit the message now,
// but not once the lists are full. An update cannot attach a file.
func (q *Quiz) reserveRoom(maze *solver.Maze, limits render.Limits) {
	longestID := strings.Repeat("0", 20)
	fullest := *q
	fullest.Solvers = slices.Repeat([]string{longestID}, maxListed/2)
	fullest.Revealers = fullest.Solvers

	body := render.NewMessage(q.Button.QuizLanguage, limits)
	body.Add(q.heading(maze)...)
	body.Add(render.Grid(maze))
	fitsNow := body.Room() >= 0
	body.Add(q.shortWarnings()...)
	body.Add(fullest.lists()...)
	q.Button.QuizFields.GridInFile = fitsNow && body.Room() < 0
}

// heading returns the lines above the grid. They are longest while the quiz is open.
func (q Quiz) heading(maze *solver.Maze) []render.Part {
	lang := q.Button.QuizLanguage
	problem := maze.Spelling()
	var task catalog.Message = catalog.Quiz{Routed: problem.Problem.Routed, Rules: command.Rules.WithProblem(lang, problem)}
	if q.IsClosed() {
		task = catalog.Text("quiz.closed")
	}
	return []render.Part{
		render.Headline(lang, lang.Text("quiz.title"), maze),
		render.Line(lang, task),
		render.LineWithUsers(lang, catalog.Text("quiz.set_by"), q.Setter),
	}
}

// lists names the quiz's solvers and revealers, and says so if there is no room for more.
func (q Quiz) lists() []render.Part {
	lang := q.Button.QuizLanguage
	var parts []render.Part
	if len(q.Solvers) > 0 {
		parts = append(parts, render.LineWithUsers(lang, catalog.Solvers{Count: len(q.Solvers)}, q.Solvers...))
	}
	if len(q.Revealers) > 0 {
		parts = append(parts, render.LineWithUsers(lang, catalog.Text("quiz.revealers"), q.Revealers...))
	}
	if q.isFull() && !q.IsClosed() {
		parts = append(parts, render.Line(lang, catalog.Text("quiz.others")))
	}
	return parts
}

// laterWarnings returns the warnings for an update of the quiz. Its maze has then
// been read from the quiz's clean copy, which shows none of the faults of the paste.
func (q Quiz) laterWarnings(found solver.Found) []render.Part {
	if warnings := quizWarnings(q.Button.QuizLanguage, found); warnings != nil {
		return warnings
	}
	return q.shortWarnings()
}

// shortWarnings returns the one line that stands for the warnings with which the
// quiz was set, or nothing if there were none.
func (q Quiz) shortWarnings() []render.Part {
	if !q.Button.QuizFields.Warned {
		return nil
	}
	return []render.Part{render.Line(q.Button.QuizLanguage, catalog.Text("quiz.warned"))}
}
