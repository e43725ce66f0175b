package bot

import (
	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/internal/respond"
	"mazebot/solver"
)

// A Choice is a word that a platform's menu can offer, with its label in each language.
type Choice struct{ Value, English, Korean string }

// Commands returns the word of each command that can be typed.
func Commands() (choices []Choice) {
	for _, verb := range command.Verbs() {
		if verb.CanBeTyped() {
			choices = append(choices, Choice{
				Value:   string(verb),
				English: verb.Word(catalog.English),
				Korean:  verb.Word(catalog.Korean),
			})
		}
	}
	return choices
}

// Kinds returns a word for each spelling of each problem.
func Kinds() (choices []Choice) {
	for _, s := range solver.Spellings() {
		choices = append(choices, Choice{
			Value:   command.ProblemWord(s),
			English: render.Title(catalog.English, s),
			Korean:  render.Title(catalog.Korean, s),
		})
	}
	return choices
}

// Kind returns the spelling that a word stands for, or nil. The word may be a name, a
// Korean name, a title, a number with or without its judge, or a URL.
func Kind(word string) *solver.Spelling { return command.LookupProblem(word) }

// Label returns the text of a control, by its key in the catalog's [label] table.
func (l Language) Label(key string) string { return l.catalog().Label(key) }

// Home returns what the bot shows on a page of its own: the help, with a maze to try.
func (l Language) Home() []Part { return respond.HelpText(l.catalog(), nil, false) }
