package respond

import (
	"cmp"
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
)

// This file sets a quiz. quiz_state.go has what its message records, quiz_message.go
// writes that message, and quiz_answer.go and quiz_reveal.go handle its buttons.

func init() {
	register(command.Quiz, handler{reply: setQuiz})
}

// setQuiz posts a maze with its answer hidden: the request's maze, or else a generated one.
func setQuiz(req Request) (*Reply, error) {
	choosesProblem := req.Command.Choice != command.NoChoice // for a quiz that has yet to be posted
	isAboutAQuiz := req.Quiz != nil || req.Origin.Earlier && req.Origin.setsQuiz() && !choosesProblem
	if isAboutAQuiz && !req.Mazes.Empty() && req.Mazes.Grids[0].Valid() {
		// Setting a quiz's maze again would let someone else reveal it to everyone,
		// so "quiz" in reply to a quiz sets another of the same problem.
		c := req.Command
		c.Problem = req.Mazes.FirstMaze().Spelling()
		return setGeneratedQuiz(req, c)
	}
	if !req.Mazes.HasMaze() && req.Command.Problem != nil {
		return setGeneratedQuiz(req, req.Command)
	}
	found, refusal := singleMaze(req)
	if refusal != nil {
		return refusal, nil
	}
	// A recipe with a QuizLanguage uses the generator for quizzes, which makes another maze from
	// the same seed. So only a quiz's own recipe can be kept, and a maze from gen is carried.
	if req.Recipe != nil && req.Recipe.QuizLanguage != "" {
		return postQuiz(req, req.Recipe.Command(command.AnswerQuiz), found)
	}
	return setPastedQuiz(req, found)
}

// setGeneratedQuiz sets a quiz with the problem, the size and the seed of a command.
func setGeneratedQuiz(req Request, c command.Command) (*Reply, error) {
	recipe := newRecipe(c)
	recipe.QuizLanguage = req.Language
	maze := recipe.Maze()
	if maze == nil {
		return usageReply(req, WrongSize(req.Language, recipe.Problem)), nil
	}
	return postQuiz(req, recipe.Command(command.AnswerQuiz), solver.Found{Maze: maze})
}

// setPastedQuiz sets a quiz whose maze has no recipe. The quiz carries the maze if it
// can, so that it does not depend on the message that set it.
func setPastedQuiz(req Request, found solver.Found) (*Reply, error) {
	problem := found.Maze.Spelling()
	input := problem.Input(found.Maze)
	carries := req.canCarry(input)
	if !carries && req.Origin.Detached {
		return usageReply(req, catalog.Text("quiz.too_large")), nil
	}
	button := command.Command{Verb: command.AnswerQuiz, Problem: problem}
	button.QuizFields.MazeDigest = mazeDigest(found.Maze)
	reply, err := postQuiz(req, button, found)
	if carries {
		reply.CarriedInput = input
	} else {
		reply.LinksToOrigin = true
	}
	return reply, err
}

// postQuiz returns the message of a new quiz, whose first button has the given command.
func postQuiz(req Request, button command.Command, found solver.Found) (*Reply, error) {
	maze := found.Maze
	warnings := append(quizWarnings(req.Language, found), req.answerNotes()...)
	quiz := Quiz{Button: button, Setter: quizSetter(req)}
	quiz.Button.QuizLanguage = req.Language
	quiz.Button.QuizFields.Warned = len(warnings) > 0
	quiz.reserveRoom(maze, req.Limits)

	reply := quiz.message(maze, warnings, req.Limits)
	if len(reply.Body.Files()) == 0 && render.IsEasyToRead(maze) {
		return reply, nil
	}
	return reply, reply.Body.AttachUnsolvedPicture(maze)
}

// quizSetter returns the user who asked for a quiz. If the bot had to ask for its
// problem, that need not be the one who pressed the problem's button.
func quizSetter(req Request) string {
	return cmp.Or(req.Command.QuizFields.Setter, req.Author)
}

// quizChoice returns the command, without its problem, for the buttons that choose a quiz's problem.
func quizChoice(req Request, choice command.Choice) command.Command {
	return command.Command{Verb: command.Quiz, Choice: choice, QuizFields: command.QuizFields{Setter: quizSetter(req)}}
}

// quizWarnings returns the reader's warnings about a maze, except those that tell its answer.
func quizWarnings(lang catalog.Language, found solver.Found) []render.Part {
	answerIsYesOrNo := found.Maze.Spelling().Problem.Success != ""
	tellsAnswer := func(w solver.Warning) bool {
		return w.Doubt == solver.NeverGiven || w.Doubt == solver.OtherAnswer && answerIsYesOrNo
	}
	found.Warnings = slices.DeleteFunc(slices.Clone(found.Warnings), tellsAnswer)
	return render.Remarks(lang, found)
}
