package main

import (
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
		help(cmd, args)
	})
}
