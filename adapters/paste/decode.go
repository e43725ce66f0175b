// Package paste turns what people paste or upload into clean text.
//
// [Decode] finds the encoding of a file. [Blocks] undoes what keyboards, blogs
// and chat clients do to text, and splits it at its code fences. The package
// knows nothing of mazes. Clean ASCII passes through both without a copy.
package paste

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// ErrNotText is the error for bytes that are not text in any encoding we read.
var ErrNotText = errors.New("not text")

// Decode returns the text in a file's bytes, which may be UTF-8, UTF-16 or CP949.
func Decode(data string) (string, error) {
	text := data
	if enc := guessEncoding(data); enc != nil {
		var err error
		if text, err = enc.NewDecoder().String(data); err != nil {
			return "", ErrNotText
		}
		if 10*strings.Count(text, string(utf8.RuneError)) > utf8.RuneCountInString(text) {
			return "", ErrNotText
		}
	}
	if strings.IndexByte(text, 0) >= 0 {
		return "", ErrNotText
	}
	return text, nil
}

// guessEncoding returns nil for UTF-8.
func guessEncoding(data string) encoding.Encoding {
	// Without a byte order mark, UTF-16 shows by the zero half of its ASCII.
	var zeros [2]int
	head := data[:min(len(data), 512)]
	for i := range len(head) {
		if head[i] == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case strings.HasPrefix(data, "\xff\xfe"), zeros[1] > len(head)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case strings.HasPrefix(data, "\xfe\xff"), zeros[0] > len(head)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.ValidString(data):
		return nil
	default:
		return korean.EUCKR // which x/text extends to CP949
	}
}
