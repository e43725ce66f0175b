package respond

import (
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
)

// maxSolvers is the most solvers that a quiz lists.
const maxSolvers = 40

// A Quiz is what the message of a quiz records. The bot stores nothing, so that
// message is the quiz's only record.
type Quiz struct {
	// Button is the command of the quiz's first button. It names the problem and
	// the quiz's language, and has the recipe of a generated maze.
	Button command.Command

	Setter  string // the ID of the user who set the quiz
	Solvers []string
}

// ParseQuiz reads a quiz from one of the bot's messages, given the command of its
// first button and the users that it names. It returns nil if the message is no quiz.
func ParseQuiz(firstButton command.Command, users []string) *Quiz {
	if firstButton.Verb != command.AnswerQuiz {
		return nil
	}
	quiz := &Quiz{Button: firstButton}
	if len(users) > 0 {
		quiz.Setter = users[0]
		quiz.Solvers = users[1:]
	}
	return quiz
}

// message writes the quiz for its maze, in the form that [ParseQuiz] reads.
func (q *Quiz) message(maze *solver.Maze, limits render.Limits) *Reply {
	lang := q.Button.QuizLanguage
	problem := maze.Spelling()
	body := render.NewMessage(lang, limits)
	body.Add(render.Headline(lang, lang.Text("quiz.title"), maze))
	body.Say(catalog.Quiz{Routed: problem.Problem.Routed, Rules: command.Rules.WithProblem(lang, problem)})
	body.Add(render.LineWithUsers(lang, catalog.Text("quiz.set_by"), q.Setter))

	// The grid must leave room for a full list, since it cannot move to a file later.
	longestID := strings.Repeat("0", 20)
	fullList := solverList(lang, slices.Repeat([]string{longestID}, maxSolvers))
	body.AddOrAttach("input.txt", body.Size(fullList...), render.Input(maze))
	body.Add(solverList(lang, q.Solvers)...)

	reply := &Reply{Body: body, Outcome: Answered, ProblemName: problem.Problem.Name}
	for _, verb := range []command.Verb{command.AnswerQuiz, command.RevealQuiz} {
		button := q.Button
		button.Verb = verb
		reply.addButton(button)
	}
	return reply
}

// solverList names the solvers of a quiz, and says so if there is no room for more.
func solverList(lang catalog.Language, solvers []string) []render.Part {
	if len(solvers) == 0 {
		return nil
	}
	parts := []render.Part{render.LineWithUsers(lang, catalog.Solvers{Count: len(solvers)}, solvers...)}
	if len(solvers) >= maxSolvers {
		parts = append(parts, render.Line(lang, catalog.Text("quiz.others")))
	}
	return parts
}
