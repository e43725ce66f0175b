package catalog

import (
	"cmp"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"

	"mazebot/solver"
)

// Terms are the symbols, nouns and properties of one problem, for the templates
// of sentences about it.
//
// Such a sentence is looked for in the problem's own table, then in its family's
// (any_race, any_walk…), and then in the table "any". So a problem's file holds
// its nouns, its rules, and only the sentences in which it differs.
type Terms struct {
	Spelling string // the spelling's ID, for a sentence that differs between judges

	// The problem's symbols, as an overlay shows them.
	Start, Exit, Hazard, Wall Word

	// The marks that an overlay adds: where the hazard cuts the route, the cells
	// that the runner can reach, and a broken wall.
	Cut, Stand, Broken Word

	HazardNoun, WallNoun Word
	Unit                 Word // of time

	ToEdge      bool // a route ends at the edge of the grid
	StepsOut    bool // a route's last step leaves the grid
	CountsCells bool // the answer is the number of cells on the route
	CountsWalls bool // the answer is the number of walls broken
	CountsCost  bool // the answer is the sum of the cells' costs
	TakesK      bool // the header ends in a number K

	localizer *i18n.Localizer
	tables    []string // the prefixes of the IDs to try, in order
	ids       sync.Map // from a key to the ID that was found for it
}

type termsKey struct {
	localizer *i18n.Localizer
	spelling  *solver.Spelling
}

// termsCache maps a termsKey to its *Terms.
var termsCache sync.Map

// Terms returns the terms of a problem. The caller must not change them.
func (l Language) Terms(s *solver.Spelling) *Terms {
	key := termsKey{l.localizer(), s}
	if cached, ok := termsCache.Load(key); ok {
		return cached.(*Terms)
	}
	terms := newTerms(key.localizer, s)
	termsCache.Store(key, terms)
	return terms
}

func newTerms(localizer *i18n.Localizer, s *solver.Spelling) *Terms {
	problem := s.Problem
	marks := s.Marks()
	t := &Terms{
		Spelling:    s.ID,
		Start:       Symbol(cmp.Or(s.Start, marks.Start)),
		Exit:        Symbol(cmp.Or(s.Exit, marks.Exit)),
		Hazard:      Symbol(s.Hazard),
		Wall:        Symbol(s.Wall),
		Cut:         Symbol(marks.Cut),
		Stand:       Symbol(marks.Stand),
		Broken:      Symbol(marks.Broken),
		ToEdge:      problem.Goal == solver.ToBorder || problem.Goal == solver.OffGrid,
		StepsOut:    problem.Goal == solver.OffGrid,
		CountsCells: problem.Counts == solver.CountsCells,
		CountsWalls: problem.Counts == solver.CountsWalls,
		CountsCost:  problem.Counts == solver.CountsCost,
		TakesK:      s.MaxK > 0,
		localizer:   localizer,
		tables:      []string{problem.Name + ".", "any_" + string(problem.Family) + ".", "any."},
	}
	t.WallNoun = Word(t.Text("wall"))
	t.Unit = Word(t.Text("unit"))
	if s.Hazard != 0 {
		t.HazardNoun = Word(t.Text("hazard"))
	}
	return t
}

// Say returns a message about the problem. It panics if no table has it, which is a bug.
func (t *Terms) Say(m Message) string {
	return t.localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: t.findID(m.ID()), TemplateData: m})
}

// Text returns a message about the problem whose only parameters are the terms.
func (t *Terms) Text(key string) string {
	return t.localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: t.findID(key), TemplateData: t})
}

// findID returns the ID of a key in the first table that has it. The result is
// cached, since a failed look-up costs more than filling in the template does.
func (t *Terms) findID(key string) string {
	if cached, ok := t.ids.Load(key); ok {
		return cached.(string)
	}
	var id string
	for _, table := range t.tables {
		id = table + key
		_, err := t.localizer.Localize(&i18n.LocalizeConfig{MessageID: id, TemplateParser: template.IdentityParser{}})
		if err == nil {
			break
		}
	}
	t.ids.Store(key, id)
	return id
}
