// Package catalog holds everything that the bot says, in English and Korean.
//
// A message is a text/template over [Facts]. In it, **this** is bold and `this`
// is literal text.
package catalog

import (
	"embed"
	"fmt"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed *.toml
var files embed.FS

// Facts are the values that a message may name.
type Facts struct {
	Count      int // also chooses between singular and plural
	Got, Want  int
	Rows, Cols int
	Row, Col   int
	At, Other  string // cells
	Kind       string // a problem's name
	Start      string // the runner's symbol
	Symbol     string
	Text, More string
}

// A Catalog is the messages of one language.
type Catalog struct{ localizer *i18n.Localizer }

// English and Korean load their catalog on first use, so that a run that says
// nothing pays nothing.
var (
	English = lazy(language.English)
	Korean  = lazy(language.Korean)
)

func lazy(tag language.Tag) func() Catalog {
	return sync.OnceValue(func() Catalog {
		bundle := i18n.NewBundle(tag)
		bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
		if _, err := bundle.LoadMessageFileFS(files, tag.String()+".toml"); err != nil {
			panic(fmt.Errorf("embedded catalog: %w", err))
		}
		return Catalog{i18n.NewLocalizer(bundle)}
	})
}

// Say returns a message. It panics if there is none with this ID, which is a bug.
func (c Catalog) Say(id string, facts Facts) string {
	// A message with no singular comes back in its one form, beside an error.
	text, err := c.localizer.Localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: &facts, PluralCount: facts.Count})
	if text == "" {
		panic(fmt.Errorf("message %s: %w", id, err))
	}
	return text
}
