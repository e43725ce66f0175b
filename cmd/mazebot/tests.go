package main

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

func (t *terminal) testsCommand() *cobra.Command {
	var dir string
	cmd := kindCommand("tests KIND --out DIR", "Write the judge's tests as NAME.in and NAME.out", func(cmd *cobra.Command, s *solver.Spelling) error {
		if dir == "" {
			return errors.New("tests needs a folder to write in, as in: mazebot tests fire --out tests")
		}
		cases := hunt.Tests(s)
		if err := writeCases(dir, s, cases); err != nil {
			return err
		}
		t.show(t.language(cmd.Flags().Args()...).WroteTests(s, len(cases), dir))
		return nil
	})
	cmd.Flags().StringVar(&dir, "out", "", "write them in `DIR`")
	return cmd
}

func writeCases(dir string, s *solver.Spelling, cases []hunt.Case) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, c := range cases {
		if err := writeTest(filepath.Join(dir, c.Name), s, c.Mazes()...); err != nil {
			return err
		}
	}
	return nil
}

// writeTest writes an input as STEM.in, and what the judge expects as STEM.out.
func writeTest(stem string, s *solver.Spelling, mazes ...*solver.Maze) error {
	var output []byte
	for _, m := range mazes {
		output = append(output, m.Output()+"\n"...)
	}
	if err := os.WriteFile(stem+".in", []byte(s.Input(mazes...)), 0o666); err != nil {
		return err
	}
	return os.WriteFile(stem+".out", output, 0o666)
}
