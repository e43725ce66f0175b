package bot

import (
	"strings"

	"mazebot/internal/command"
	"mazebot/internal/respond"
	"mazebot/solver"
)

// The word "check" is followed either by one answer to a maze, or by a program's outputs
// for a problem's traps. Those may be in the text or in a file, and the problem may be
// that of an earlier list of traps. The functions here tell the cases apart.

// withOutputsFromFile returns a check that takes its outputs from the message's file,
// if the text gives none. Any other command is returned as it is.
func withOutputsFromFile(c command.Command, m *loadedMessage) command.Command {
	if c.Verb != command.Check || m.nonMazeFile == "" {
		return c
	}
	if !m.mazes.HasMaze() {
		c = c.WithAnswerAsProblem("")
	}
	if len(command.SplitOutputs(c.Outputs, nil)) == 0 {
		c.Outputs = m.nonMazeFile
		c.Answer, _ = command.TakeOutput("", m.nonMazeFile)
	}
	return c
}

// isCheckOfTraps reports whether a check that names no problem lists outputs for an
// earlier list of traps, which were of the given problem.
func isCheckOfTraps(c command.Command, trapsProblem *solver.Spelling) bool {
	if c.Verb != command.Check || c.Problem != nil {
		return false
	}
	return len(command.SplitOutputs(c.Outputs, trapsProblem)) > 1
}

// asCheckOfOutputs gives a check of a program's outputs its own verb, and its outputs
// from anywhere in the message. Any other command is returned as it is.
func asCheckOfOutputs(c command.Command, m *loadedMessage) command.Command {
	hasOnlyProblem := c.Verb == command.Check && c.Problem != nil && c.Answer == ""
	if hasOnlyProblem || respond.ListsTrapOutputs(c, m.mazes) {
		c.Verb = command.CheckOutputs
	}
	if c.Verb == command.CheckOutputs && command.IsBlank(c.Outputs) {
		c.Outputs = strings.TrimSpace(strings.Join(m.texts(), "\n\n"))
	}
	return c
}
