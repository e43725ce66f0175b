package main

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"mazebot/bot"
	"mazebot/solver"
)

func (t *terminal) genCommand() *cobra.Command {
	var size string
	var seed uint64
	cmd := kindCommand("gen KIND", "Print a random input; its seed and answer go to standard error", func(_ *cobra.Command, s *solver.Spelling) error {
		maze, remark := t.language().Generate(s, size, seed)
		if maze == nil {
			t.warn(plain.Render(remark))
			return badInput
		}
		_, _ = t.out.WriteString(s.Input(maze)) // an error shows when the output is flushed
		t.warn(plain.Render(remark))
		return nil
	})
	cmd.Flags().StringVar(&size, "size", "", "`ROWSxCOLS`, or max (default: a small one)")
	seedFlag(cmd, &seed)
	return cmd
}

// seedFlag adds --seed, whose default is random.
func seedFlag(cmd *cobra.Command, seed *uint64) {
	*seed = bot.NewSeed()
	cmd.Flags().Func("seed", "repeat the run that had this seed `N` (default: a random one)", func(text string) error {
		// A seed is decimal, as in chat. pflag's own integers would read 010 as octal.
		parsed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return errors.New("a seed is a whole number, 0 or more")
		}
		*seed = parsed
		return nil
	})
}
