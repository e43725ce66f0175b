package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
)

// kind returns the problem that a KIND argument names.
func kind(word string) (*solver.Spelling, error) {
	if s := command.LookupProblem(word); s != nil {
		return s, nil
	}
	return nil, fmt.Errorf(`unknown kind %q: "mazebot problems" lists the problems that are supported`, word)
}

// kindWords returns the shortest KIND argument for each problem.
func kindWords() []string {
	var words []string
	for _, s := range solver.Spellings() {
		words = append(words, command.ProblemWord(s))
	}
	return words
}

// kindCommand makes a command whose one argument is a KIND, which may be several words.
func kindCommand(use, short string, run func(*cobra.Command, *solver.Spelling) error) *cobra.Command {
	return &cobra.Command{
		Use:               use,
		Short:             short,
		ValidArgsFunction: completeKind,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return fmt.Errorf("%s takes a KIND: %s (see %q)", cmd.Name(), strings.Join(kindWords(), ", "), cmd.CommandPath()+" --help")
			}
			s, err := kind(strings.Join(args, " "))
			if err != nil {
				return err
			}
			return run(cmd, s)
		},
	}
}

// completeKind gives a shell's completions for a KIND.
func completeKind(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return kindWords(), cobra.ShellCompDirectiveNoFileComp
}

// offerKinds lists the flags that would settle which of some problems a grid is for.
func (t *terminal) offerKinds(lang catalog.Language, candidates []*solver.Spelling) {
	for _, s := range solver.Spellings() {
		if slices.Contains(candidates, s) {
			t.warn(fmt.Sprintf("  --kind %-10s %s", command.ProblemWord(s), render.Title(lang, s)))
		}
	}
}
