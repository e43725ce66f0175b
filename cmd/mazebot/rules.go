package main

import (
	"github.com/spf13/cobra"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/respond"
	"mazebot/solver"
)

func (t *terminal) problemsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "problems",
		Short: "List the problems, in an order to learn them",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return t.answerCommand(command.Command{Verb: command.Problems})
		},
	}
}

func (t *terminal) rulesCommand() *cobra.Command {
	return kindCommand("rules KIND", "Print a problem's rules, limits and input format", func(_ *cobra.Command, s *solver.Spelling) error {
		return t.answerCommand(command.Command{Verb: command.Rules, Problem: s})
	})
}

// answerCommand prints the reply to a command that takes no maze.
func (t *terminal) answerCommand(c command.Command) error {
	return t.answer(respond.Request{Command: c, Language: catalog.Language(t.language())})
}
