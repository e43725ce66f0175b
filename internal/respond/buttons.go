package respond

import (
	"slices"

	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/solver"
)

// addMazeButtons adds the buttons that go with a request's mazes: the views of a
// single maze, or the problems to choose from if every grid is valid for several.
func (r *Reply) addMazeButtons(req Request) {
	grids := req.Mazes.Grids
	allAmbiguous := !slices.ContainsFunc(grids, func(g mazes.Grid) bool { return len(g.Candidates()) == 0 })
	switch {
	case len(grids) == 1 && grids[0].Valid(), req.Recipe != nil:
		r.addButtonsForMaze(req, grids[0].Found.Maze, viewVerbs...)
	case allAmbiguous:
		r.offerProblems(req, grids[0].Candidates())
	case r.Outcome == Refused && req.Origin.Detached:
		// Nobody else has seen this input. The reply carries it back, so that what
		// was typed into a box is not lost.
		r.Audience = AskerOnly
		r.linkButtons(req, req.Origin.text)
	}
}

// offerProblems adds a button for each problem, which repeats the request with its mazes read as that problem's.
func (r *Reply) offerProblems(req Request, problems []*solver.Spelling) {
	r.Audience = Everyone // a private question could only lead to a private answer
	r.addProblemButtons(repeatedCommand(req), problems)
	r.linkButtons(req, req.Origin.text)
}

// viewVerbs are the views that have a button.
var viewVerbs = []command.Verb{command.Steps, command.Times, command.Animate}

// addButtonsForMaze adds a button for each verb, which applies it to the request's maze.
func (r *Reply) addButtonsForMaze(req Request, maze *solver.Maze, verbs ...command.Verb) {
	r.addVerbButtons(commandForMaze(req, maze), verbs)
	r.linkButtons(req, func() string { return maze.Spelling().Input(maze) })
}

// commandForMaze returns a command, with no verb, that has what a button must
// remember about a maze: its recipe, or its problem unless the grid itself tells that.
func commandForMaze(req Request, maze *solver.Maze) command.Command {
	if req.Recipe != nil {
		return req.Recipe.Command(command.NoVerb)
	}
	gridTellsProblem := maze.Spelling().Problem.Unasked
	if gridTellsProblem && req.Command.Problem == nil && !req.Origin.ProblemChosen {
		return command.Command{}
	}
	return command.Command{Problem: maze.Spelling()}
}

// repeatedCommand returns the command to give again once a maze's problem is chosen.
// An answer that is too long for a button is dropped, and the maze is just solved.
func repeatedCommand(req Request) command.Command {
	c := req.Command
	if c.Verb == command.Quiz {
		return quizChoice(req, command.ChoiceForMaze)
	}
	if !req.Mazes.Empty() && slices.ContainsFunc(req.Mazes.Grids[0].Candidates(), command.HasSeveralNumbers) {
		c.Answer = c.WholeAnswer()
	}
	if c.Verb == command.NoVerb || len(c.Answer) > command.MaxEncodedLength/2 {
		return command.Command{Verb: command.Solve, Choice: command.ChoiceForMaze}
	}
	return command.Command{Verb: c.Verb, Answer: c.Answer, Choice: command.ChoiceForMaze}
}

// addViewButtons adds a button for each view of the maze that a command describes.
func (r *Reply) addViewButtons(c command.Command) { r.addVerbButtons(c, viewVerbs) }

// addVerbButtons adds a button for each verb, which gives a command with that verb.
func (r *Reply) addVerbButtons(c command.Command, verbs []command.Verb) {
	for _, verb := range verbs {
		c.Verb = verb
		r.addButton(c)
	}
}

// maxButtons is the most buttons that Discord and Slack allow in a message.
const maxButtons = 25

// addProblemButtons adds a button for each problem, which gives a command with that problem.
// Problems past maxButtons have to be named by typing.
func (r *Reply) addProblemButtons(c command.Command, problems []*solver.Spelling) {
	for _, problem := range problems[:min(len(problems), maxButtons)] {
		c.Problem = problem
		r.Buttons = append(r.Buttons, Button{Command: c.Encode(), Label: render.Title(r.Body.Language(), problem)})
	}
}

// linkButtons tells the reply's buttons where their maze is: in their recipe, in
// the message that it came from, or else in the reply itself. If it can be in none
// of those, the buttons are removed.
func (r *Reply) linkButtons(req Request, input func() string) {
	if req.Recipe != nil {
		return
	}
	if !req.Origin.Detached {
		r.LinksToOrigin = true
		return
	}
	if text := input(); req.canCarry(text) {
		r.CarriedInput = text
	} else {
		r.Buttons = nil
	}
}
