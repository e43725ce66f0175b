package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"mazebot/bot"
	"mazebot/cmd/mazebot/internal/korean"
)

// translate returns one of the terminal's own sentences in the user's language.
func (t *terminal) translate(text string) string {
	if t.language() == bot.Korean {
		return korean.Translate(text)
	}
	return text
}

// translateHelp makes a command's help follow the language, which is known only once the flags are parsed.
func (t *terminal) translateHelp(root *cobra.Command) {
	help := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		cmd.SetUsageTemplate(t.translate(cmd.UsageTemplate()))
		for _, c := range append([]*cobra.Command{cmd}, cmd.Commands()...) {
			c.Short = t.translate(c.Short)
			c.Long = t.translate(c.Long)
		}
		cmd.Flags().VisitAll(func(f *pflag.Flag) { f.Usage = t.translate(f.Usage) })
		cmd.InheritedFlags().VisitAll(func(f *pflag.Flag) { f.Usage = t.translate(f.Usage) })

		// pflag adds "(default 200)" to a flag's line, in words that cannot be changed beforehand.
		var text strings.Builder
		cmd.SetOut(&text)
		help(cmd, args)
		_, _ = t.out.WriteString(strings.ReplaceAll(text.String(), "(default ", t.translate("(default ")))
	})
}

// findLanguageFlag returns the value of --lang. It is needed before the flags are
// parsed, since parsing stops at a mistake, which must be reported in that language.
func findLanguageFlag(args []string) string {
	language := ""
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			language = value
		}
		if arg == "--lang" && i+1 < len(args) {
			language = args[i+1]
		}
	}
	return language
}

// reportFlagError prints one of pflag's errors, and where to find the command's flags.
func (t *terminal) reportFlagError(cmd *cobra.Command, err error) error {
	seeHelp := t.translate(fmt.Sprintf("(see %q)", cmd.CommandPath()+" --help"))
	t.warn("mazebot: " + t.translate(err.Error()) + " " + seeHelp)
	return badInput
}

// refuseUnknownHelpTopics makes "mazebot help WORD" a usage error if WORD is no
// command. Left alone, cobra prints an English message of its own and succeeds.
func refuseUnknownHelpTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, args []string) error {
		_, _, err := root.Find(args)
		return err
	}
}
