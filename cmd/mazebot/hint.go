package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
)

func (t *terminal) hintCommand() *cobra.Command {
	var step int
	cmd := kindCommand("hint KIND", "Print a hint on how to solve a problem", func(_ *cobra.Command, s *solver.Spelling) error {
		return t.printHint(s, step)
	})
	cmd.Flags().IntVar(&step, "step", 1, "print hint `N`: 1 what to notice, 2 the technique, 3 the steps")
	return cmd
}

// printHint prints one of a problem's hints, and the command for the next.
func (t *terminal) printHint(s *solver.Spelling, step int) error {
	if step < 1 || step > render.HintCount {
		return fmt.Errorf("--step takes 1 to %d, not %d", render.HintCount, step)
	}
	lang := catalog.Language(t.language())
	t.show(render.Hint(lang, s, step)...)
	if step < render.HintCount {
		next := fmt.Sprintf("mazebot %s --step %d", command.Hint.WithProblem(lang, s), step+1)
		t.show(render.Line(lang, catalog.NextHint{Command: next}))
	}
	return nil
}
