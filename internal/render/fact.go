package render

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/grid"
	"mazebot/solver"
)

// sayFact words a fact about a result, by the template that its problem has for it.
func sayFact(lang catalog.Language, s *solver.Spelling, fact grid.Fact) string {
	message := catalog.Fact{
		Terms:    lang.Terms(s),
		Key:      fact.Key,
		N:        map[string]catalog.Count{},
		Symbol:   catalog.Symbol(fact.Symbol),
		Unlisted: catalog.Count(fact.Unlisted),
	}
	for name, number := range fact.Numbers {
		message.N[name] = catalog.Count(number)
	}
	var cells []string
	for _, c := range fact.Cells {
		cells = append(cells, position(c))
	}
	if cells != nil {
		message.At = strings.Join(cells, ", ")
		message.From, message.To = cells[0], cells[len(cells)-1]
	}
	if fact.Direction != 0 {
		message.Direction = lang.Text(directionIDs[fact.Direction])
	}
	for _, item := range fact.Items {
		message.Items = append(message.Items, sayFact(lang, s, item))
	}
	return message.Say(message)
}
