// Package catalog holds everything that the bot says, in English and Korean.
//
// Each area has a file in en/ and in ko/, and a Go file with the parameters of
// its messages. A message is a text/template over them. In it, **this** is bold
// and `this` is literal text.
package catalog

import (
	"embed"
	"fmt"
	"io/fs"
	"strconv"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed en ko
var files embed.FS

// A Message is something to say. Its fields are what its template may name.
type Message interface{ ID() string }

// A Text is a message with no parameters.
type Text string

// ID implements [Message].
func (t Text) ID() string { return string(t) }

// A Count is a number of things.
type Count int

// Of returns the count with an English noun: "1 row", "2 rows".
func (c Count) Of(noun string) string {
	if c != 1 {
		noun += "s"
	}
	return strconv.Itoa(int(c)) + " " + noun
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
		paths, _ := fs.Glob(files, tag.String()+"/*.toml") // fails only for a bad pattern
		for _, path := range paths {
			data, err := files.ReadFile(path)
			if err == nil {
				_, err = bundle.ParseMessageFileBytes(data, tag.String()+".toml") // the name tells the language
			}
			if err != nil {
				panic(fmt.Errorf("embedded %s: %w", path, err))
			}
		}
		return Catalog{i18n.NewLocalizer(bundle)}
	})
}

// Say words a message. It panics if there is none with that ID, which is a bug.
func (c Catalog) Say(m Message) string {
	return c.localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: m.ID(), TemplateData: m})
}
