package main

import (
	"errors"
	"io"
	"os"
	"strings"

	"mazebot/adapters/paste"
	"mazebot/bot"
)

// maxInputBytes is the size of the largest input that the terminal reads.
const maxInputBytes = 64 << 20

// standardInput stands for standard input where a file's name is expected.
const standardInput = "-"

// read returns the clean text of a file, or of standard input. If it cannot, it says
// why and returns badInput.
func (t *terminal) read(name string) (string, error) {
	data, err := t.readBytes(name)
	if err == nil {
		data, err = paste.Decode(data)
	}
	if err == nil {
		text, _ := paste.Clean(data)
		return text, nil
	}

	if name == standardInput {
		name = "standard input"
	}
	switch {
	case errors.Is(err, errTooLarge):
		t.notify(bot.Notice{Topic: bot.TooLarge, File: name, Limit: maxInputBytes})
	case errors.Is(err, paste.ErrNotText):
		t.notify(bot.Notice{Topic: bot.NotText, File: name})
	default:
		t.complain(err)
	}
	return "", badInput
}

// notify writes a notice to standard error.
func (t *terminal) notify(notice bot.Notice) {
	t.warn(plain.Render(t.language().Notify(notice).Parts...))
}

// readBytes returns the bytes of a file, or of standard input.
func (t *terminal) readBytes(name string) (string, error) {
	if name == standardInput {
		if file, ok := t.stdin.(*os.File); ok && isTerminal(file) {
			t.warn(t.translate("Paste a maze, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter)."))
		}
		return readAtMost(t.stdin, maxInputBytes)
	}
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readAtMost(file, maxInputBytes)
}

var errTooLarge = errors.New("the input is too large")

// readAtMost reads all of a source, or fails with errTooLarge if it is over the limit.
func readAtMost(source io.Reader, limit int64) (string, error) {
	var data strings.Builder
	if file, ok := source.(*os.File); ok {
		// A regular file tells its size, which saves copying a large one as it grows.
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > limit {
				return "", errTooLarge
			}
			data.Grow(int(info.Size()))
		}
	}
	size, err := io.Copy(&data, io.LimitReader(source, limit+1))
	if size > limit {
		return "", errTooLarge
	}
	return data.String(), err
}
