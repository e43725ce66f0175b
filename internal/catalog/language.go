package catalog

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"unicode"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed en ko
var files embed.FS

// A Language is a language of the catalog. Any value but Korean is English.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// Say returns a message in the language. It panics if the catalog has no message
// with that ID, which is a bug.
func (l Language) Say(m Message) string {
	return l.localizer().MustLocalize(&i18n.LocalizeConfig{MessageID: m.ID(), TemplateData: m})
}

// Text returns the message with an ID, which must have no parameters.
func (l Language) Text(id string) string { return l.Say(Text(id)) }

// Label returns the text of a button or a field, by its key in the [label] table.
func (l Language) Label(key string) string { return l.Text("label." + key) }

// Each language's files are parsed on first use, so that a run that prints no
// sentence does not pay for them.
var (
	englishLocalizer = sync.OnceValue(func() *i18n.Localizer { return load(language.English) })
	koreanLocalizer  = sync.OnceValue(func() *i18n.Localizer { return load(language.Korean) })
)

func (l Language) localizer() *i18n.Localizer {
	if l == Korean {
		return koreanLocalizer()
	}
	return englishLocalizer()
}

// load parses the embedded files of a language. It panics if one is malformed.
func load(tag language.Tag) *i18n.Localizer {
	bundle := i18n.NewBundle(tag)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	paths, _ := fs.Glob(files, tag.String()+"/*.toml") // fails only for a bad pattern
	for _, path := range paths {
		data, err := files.ReadFile(path)
		if err == nil {
			// The library takes the language from the file's name.
			_, err = bundle.ParseMessageFileBytes(data, tag.String()+".toml")
		}
		if err != nil {
			panic(fmt.Errorf("embedded %s: %w", path, err))
		}
	}
	return i18n.NewLocalizer(bundle)
}

// ContainsHangul reports whether a text has any Korean letter.
func ContainsHangul(text string) bool {
	// In UTF-8, Hangul begins with one of these bytes. Searching for each of them
	// is far quicker than decoding a grid of several megabytes.
	const leadingBytes = "\xe1\xe3\xea\xeb\xec\xed"
	for _, leading := range []byte(leadingBytes) {
		if strings.IndexByte(text, leading) >= 0 {
			return strings.ContainsFunc(text, isHangul)
		}
	}
	return false
}

func isHangul(r rune) bool { return r >= 'ᄀ' && unicode.Is(unicode.Hangul, r) }
