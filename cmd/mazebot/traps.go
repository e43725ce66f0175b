package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"mazebot/internal/command"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func (t *terminal) trapsCommand() *cobra.Command {
	var dir string
	cmd := kindCommand("traps KIND", "Print small inputs that expose the known mistakes", func(_ *cobra.Command, s *solver.Spelling) error {
		if dir != "" {
			if err := writeTraps(dir, s); err != nil {
				return err
			}
		}
		return t.answerCommand(command.Command{Verb: command.Traps, Problem: s})
	})
	cmd.Flags().StringVar(&dir, "out", "", "also write them in `DIR`, as NN.in and NN.out")
	return cmd
}

// writeTraps writes a problem's traps in a folder, as NN.in and NN.out.
func writeTraps(dir string, s *solver.Spelling) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for i, trap := range hunt.Traps(s) {
		if err := writeTest(filepath.Join(dir, fmt.Sprintf("%02d", i+1)), s, trap.Maze); err != nil {
			return err
		}
	}
	return nil
}
