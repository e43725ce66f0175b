package main

import (
	"cmp"
	"errors"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/internal/respond"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func (t *terminal) checkCommand() *cobra.Command {
	var kindWord string
	cmd := &cobra.Command{
		Use:   "check ANSWER [FILE] | check KIND OUTPUT...",
		Short: "Judge your answer to a maze, or your program's outputs for the traps",
		Long: `Judge your answer to a maze, or your program's outputs for "mazebot traps KIND",
and name the known mistakes that would give them. Write crash, timeout or none
for a missing output. A - in place of ANSWER or OUTPUT reads standard input, which
suits a long route.`,
		Example: `  mazebot check 4 maze.txt
  ./a.out < maze.txt | mazebot check - maze.txt --kind labyrinth
  for f in traps/*.in; do ./a.out < $f; done | mazebot check fire -`,
		DisableFlagParsing: true, // cobra would take the answer -1 for a flag
		RunE: func(cmd *cobra.Command, args []string) error {
			words, flags := splitFlags(args)
			cmd.DisableFlagParsing = false
			if err := cmd.ParseFlags(flags); err != nil {
				return err
			}
			if help, _ := cmd.Flags().GetBool("help"); help {
				return cmd.Help()
			}
			if err := t.checkLanguage(); err != nil {
				return err
			}
			return t.check(words, kindWord)
		},
	}
	cmd.Flags().StringVar(&kindWord, "kind", "", "the problem that the maze is read as")
	return cmd
}

// splitFlags separates check's flags from its other words, which may be negative numbers.
func splitFlags(args []string) (words, flags []string) {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		switch {
		case arg == "--":
			return append(words, args[i+1:]...), flags
		case (arg == "--lang" || arg == "--kind") && i+1 < len(args):
			flags = append(flags, arg, args[i+1])
			i++
		case arg == "-h" || strings.HasPrefix(arg, "--"):
			flags = append(flags, arg)
		default:
			words = append(words, arg)
		}
	}
	return words, flags
}

var errCheckUsage = errors.New("check takes ANSWER [FILE], or KIND and an output for each trap")

// check runs either form of the command: KIND OUTPUT..., or ANSWER [FILE].
func (t *terminal) check(words []string, kindWord string) error {
	if len(words) == 0 {
		return errCheckUsage
	}
	first, rest := words[0], words[1:]
	problem := command.LookupProblem(first)
	if problem != nil && areOutputs(first, rest) {
		return t.checkTraps(problem, words)
	}
	answerIsMissing := !isInteger(first) && (problem != nil || exists(first))
	for len(rest) > 0 && isInteger(rest[0]) && !exists(rest[0]) { // the answer has several numbers
		first += " " + rest[0]
		rest = rest[1:]
	}
	if len(rest) > 1 || answerIsMissing {
		return errCheckUsage
	}
	file := standardInput
	if len(rest) == 1 {
		file = rest[0]
	}
	return t.checkAnswer(first, file, kindWord)
}

// areOutputs reports whether the words after a KIND are outputs. A number such as 4179
// is a KIND, but before a file, or a maze on standard input, it is an answer.
func areOutputs(kindWord string, words []string) bool {
	switch {
	case len(words) != 1:
		return len(words) > 1
	case exists(words[0]):
		return false
	default:
		return words[0] != standardInput || !isInteger(kindWord)
	}
}

func isInteger(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// checkTraps marks a program's outputs for a problem's traps. The words are the KIND,
// and then the outputs.
func (t *terminal) checkTraps(problem *solver.Spelling, words []string) error {
	outputs, err := t.readOutput(strings.Join(words[1:], "\n"))
	if err != nil {
		return err
	}
	return t.answer(respond.Request{
		Command:  command.Command{Verb: command.CheckOutputs, Problem: problem, Outputs: outputs},
		Language: catalog.Language(t.language(words[0], outputs)),
	})
}

// checkAnswer marks one answer to the maze in a file. The KIND may be empty.
func (t *terminal) checkAnswer(answer, file, kindWord string) error {
	if answer == standardInput && file == standardInput {
		return errors.New("standard input holds the answer, so name the maze's file")
	}
	c := command.Command{Verb: command.Check}
	var err error
	if kindWord != "" {
		c.Problem, err = kind(kindWord)
		if err != nil {
			return err
		}
	}
	c.Outputs, err = t.readOutput(answer)
	if err != nil {
		return err
	}
	c.Outputs = cmp.Or(strings.TrimSpace(c.Outputs), hunt.NoOutput)
	c.Answer = render.OneLine(c.Outputs)
	text, err := t.read(file)
	if err != nil {
		return err
	}
	if c.Problem != nil && strings.TrimSpace(text) == "" {
		c.Verb = command.CheckOutputs // with a problem and no maze, the answer can only be for its traps
	}

	req := respond.Request{
		Command:       c,
		Mazes:         mazes.Find(text, c.Problem),
		LikelyProblem: c.Problem,
		Language:      catalog.Language(t.language(text, kindWord, c.Outputs)),
	}
	status := t.answer(req)
	if errors.Is(status, badInput) && !req.Mazes.Empty() && c.Problem == nil {
		t.offerKinds(catalog.Language(t.language(text)), req.Mazes.Grids[0].Candidates())
	}
	return status
}

// readOutput returns a program's output, which is given as an argument or on standard input.
func (t *terminal) readOutput(argument string) (string, error) {
	if argument == standardInput {
		return t.read(standardInput)
	}
	return argument, nil
}
