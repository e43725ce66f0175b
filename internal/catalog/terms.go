package catalog

import (
	"cmp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"

	"mazebot/solver"
)

// Terms are what sentences about one spelling may name, and the way to say them.
//
// Such a sentence is looked for in the problem's own table, then in its family's
// (any_race, any_walk…), then in the table "any". So a problem's file holds its
// nouns and its rules, and only the sentences in which it differs.
type Terms struct {
	Start, Exit, Hazard, Wall Word // the symbols, as an overlay has them
	Cut, Stand, Broken        Word // its marks

	HazardNoun, WallNoun, Unit Word

	ToEdge, StepsOut         bool // where a route ends
	CountsCells, CountsWalls bool // what the answer is
	CountsCost, TakesK       bool

	catalog Catalog
	tables  [3]string
	found   sync.Map // of IDs, by key
}

type termsKey struct {
	catalog  Catalog
	spelling *solver.Spelling
}

var knownTerms sync.Map // of *Terms, by termsKey

// Terms returns the terms of a spelling. They are read-only.
func (c Catalog) Terms(s *solver.Spelling) *Terms {
	if t, ok := knownTerms.Load(termsKey{c, s}); ok {
		return t.(*Terms)
	}
	p, marks := s.Problem, s.Marks()
	t := &Terms{
		Start: symbol(cmp.Or(s.Start, marks.Start)), Exit: symbol(cmp.Or(s.Exit, marks.Exit)),
		Hazard: symbol(s.Hazard), Wall: symbol(s.Wall),
		Cut: symbol(marks.Cut), Stand: symbol(marks.Stand), Broken: symbol(marks.Broken),
		ToEdge: p.Goal == solver.ToBorder || p.Goal == solver.OffGrid, StepsOut: p.Goal == solver.OffGrid,
		CountsCells: p.Counts == solver.CountsCells, CountsWalls: p.Counts == solver.CountsWalls,
		CountsCost: p.Counts == solver.CountsCost, TakesK: s.MaxK > 0,
		catalog: c, tables: [...]string{p.Name + ".", "any_" + string(p.Family) + ".", "any."},
	}
	t.WallNoun, t.Unit = Word(t.Text("wall")), Word(t.Text("unit"))
	if s.Hazard != 0 {
		t.HazardNoun = Word(t.Text("hazard"))
	}
	knownTerms.Store(termsKey{c, s}, t)
	return t
}

// Say words a message about the problem. It panics if there is none, which is a bug.
func (t *Terms) Say(m Message) string {
	return t.catalog.localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: t.find(m.ID()), TemplateData: m})
}

// Text words a message that names nothing but the terms.
func (t *Terms) Text(key string) string {
	return t.catalog.localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: t.find(key), TemplateData: t})
}

// find returns the ID of a key in the first table that has it. It remembers
// that, since a miss costs more than the wording does.
func (t *Terms) find(key string) (id string) {
	if id, ok := t.found.Load(key); ok {
		return id.(string)
	}
	for _, table := range t.tables {
		id = table + key
		_, err := t.catalog.localizer.Localize(&i18n.LocalizeConfig{MessageID: id, TemplateParser: template.IdentityParser{}})
		if err == nil {
			break
		}
	}
	t.found.Store(key, id)
	return id
}

// Names returns what people call a spelling: its judge's title and, if it is its
// problem's usual one, the problem's name and aliases.
func (c Catalog) Names(s *solver.Spelling) []string {
	names := []string{c.Say(Text("title." + s.ID))}
	if solver.Lookup(s.Problem.Name) == s {
		names = append(names, c.Say(Text(s.Problem.Name+".name")))
		names = append(names, strings.Split(c.Say(Text(s.Problem.Name+".aliases")), ", ")...)
	}
	return names
}

// A Word is a noun or a symbol that a shared sentence inflects.
type Word string

func symbol(char byte) Word {
	if char == 0 {
		return ""
	}
	return Word(rune(char))
}

// Title returns the word with a capital, to begin a sentence.
func (w Word) Title() Word {
	first, size := utf8.DecodeRuneInString(string(w))
	return Word(unicode.ToUpper(first)) + w[size:]
}

// Count returns so many of an English noun: "3 minutes".
func (w Word) Count(n Count) string { return n.Of(string(w)) }

// Code returns the word as literal text.
func (w Word) Code() Word { return "`" + w + "`" }

// Mark returns a symbol as it can stand in prose: a letter as it is, and anything
// else as literal text.
func (w Word) Mark() Word {
	if strings.ContainsFunc(string(w), unicode.IsLetter) {
		return w
	}
	return w.Code()
}

// With adds the Korean particle that suits the word, of a pair such as "이/가":
// the first follows a consonant.
func (w Word) With(pair string) string {
	const finals = 28 // Hangul syllables are ordered by their final consonant last, with none first
	closed, open, _ := strings.Cut(pair, "/")
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(string(w), "`"))
	if '가' <= last && last <= '힣' && (last-'가')%finals != 0 || strings.ContainsRune("LMNR013678.#", last) {
		return string(w) + closed
	}
	return string(w) + open
}
