package respond

import (
	"strconv"
	"strings"

	"mazebot/internal/command"
	"mazebot/internal/grid"
	"mazebot/solver"
)

// takesSeveralNumbers reports whether the answer to an input is a list of numbers.
func takesSeveralNumbers(input *solver.Maze) bool {
	return command.HasSeveralNumbers(input.Spelling()) || len(grid.Cases(input)) > 1
}

// givenAnswer returns a check's answer, with as many of the numbers after it as the input's problem prints.
func givenAnswer(req Request, input *solver.Maze) string {
	c := req.Command
	if labelled := command.LeadingLabelledOutput(c.Outputs); labelled != "" {
		return labelled
	}
	if takesSeveralNumbers(input) {
		inputIsElsewhere := req.Origin.Earlier || req.Recipe != nil
		if numbers := command.OnlyNumbers(c.Outputs); numbers != "" && inputIsElsewhere {
			return numbers
		}
		return c.WholeAnswer()
	}
	if c.Choice != command.NoChoice && !input.Spelling().Problem.Routed { // its button kept every number, for any problem
		first, _, _ := strings.Cut(c.Answer, " ")
		return first
	}
	return c.Answer
}

// isPartOfAnswer reports whether an answer is one number where several are due. The rest was
// probably left out or not understood, so the answer must not be called wrong.
func isPartOfAnswer(answer string, input *solver.Maze) bool {
	_, err := strconv.Atoi(answer)
	return err == nil && takesSeveralNumbers(input) && strings.Contains(grid.Answer(input), " ")
}

// asOutput returns a person's answer as a program would print it. It adds the labels that
// the judge wants, and drops the commas between numbers. It also drops a number that the
// parser took for the length of a route, if the maze's problem turns out to print no route.
func asOutput(answer string, maze *solver.Maze) string {
	verdict, length, _ := strings.Cut(answer, " ")
	if !maze.Spelling().Problem.Routed && command.ContinuesRoute([]string{verdict}, length) {
		return verdict
	}
	if takesSeveralNumbers(maze) {
		answer = strings.Join(strings.Fields(strings.ReplaceAll(answer, ",", " ")), " ")
	}
	return grid.WithLabels(answer, maze)
}
