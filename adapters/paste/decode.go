package paste

import (
	"errors"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrNotText is the error for a picture, an archive, a program or the like.
var ErrNotText = errors.New("not text")

// Decode returns the text in a file's bytes: UTF-8, unless a byte order mark says
// otherwise. Grids are ASCII, so [Clean] finds them in other encodings too.
func Decode(data string) (string, error) {
	if isBinary(data[:min(len(data), 512)]) {
		return "", ErrNotText
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// isBinary reports whether the first bytes of a file show that it is not text. Content
// sniffing alone refuses too much: a title may begin like a bitmap ("BM"), and UTF-16
// without a byte order mark has zero bytes, though never eight in a row.
func isBinary(head string) bool {
	kind := http.DetectContentType([]byte(head))
	if strings.HasPrefix(kind, "text/") {
		return false
	}
	hasZeroPadding := strings.Contains(strings.TrimRight(head, "\x00"), strings.Repeat("\x00", 8))
	hasKnownSignature := kind != "application/octet-stream"
	return hasZeroPadding || hasKnownSignature && !utf8.ValidString(head)
}
