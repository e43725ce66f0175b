package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"mazebot/bot"
)

// A terminal is everything that a command reads from or writes to.
type terminal struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	environ        []string

	out  *bufio.Writer // buffers stdout; run flushes it and reports its error
	lang string        // the value of --lang
}

// getenv returns the value of an environment variable, or "" if it is not set.
func (t *terminal) getenv(name string) string {
	for _, entry := range slices.Backward(t.environ) {
		if key, value, _ := strings.Cut(entry, "="); key == name {
			return value
		}
	}
	return ""
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// checkLanguage returns an error if --lang has a value that is no language of ours.
func (t *terminal) checkLanguage() error {
	if t.lang != "" && t.lang != string(bot.English) && t.lang != string(bot.Korean) {
		return fmt.Errorf("--lang takes en or ko, not %q", t.lang)
	}
	return nil
}

// language returns the language to reply in: the one that the user chose, or else the
// one that the locale or the given texts suggest.
func (t *terminal) language(texts ...string) bot.Language {
	chosen := bot.Language(cmp.Or(t.lang, t.getenv("MAZEBOT_LANG")))
	if chosen == bot.English || chosen == bot.Korean {
		return chosen
	}
	locale := cmp.Or(t.getenv("LC_ALL"), t.getenv("LC_MESSAGES"), t.getenv("LANG"))
	return bot.DetectLanguage(locale, texts...)
}

// println writes a line to standard output. An error shows when that is flushed.
func (t *terminal) println(text string) {
	_, _ = t.out.WriteString(text)
	_ = t.out.WriteByte('\n')
}

// warn writes a line to standard error, after all that has gone to standard output.
func (t *terminal) warn(text string) {
	_ = t.out.Flush()
	_, _ = fmt.Fprintln(t.stderr, text)
}

// complain writes an error to standard error, in the user's language.
func (t *terminal) complain(err error) { t.warn("mazebot: " + t.translate(err.Error())) }

// fail reports an error that is not in the user's input or usage, and returns its status.
func (t *terminal) fail(err error) error {
	t.complain(err)
	return failed
}
