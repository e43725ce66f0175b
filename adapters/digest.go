package adapters

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// A digest identifies the content from which a reply was made, so that a button
// can tell when its message has changed. Digests live on in the button IDs of
// old messages, so the way in which they are computed must not change.
type digest struct {
	text string // the message's textDigest, or a prefix of it

	// files covers the bytes of the files, which a platform may let the author
	// edit in place. It is empty if they are not known.
	files string
}

// String returns the digest as it is in a button's ID. Either form has 16 characters.
func (d digest) String() string {
	if d.files == "" {
		return d.text
	}
	return d.text[:8] + "." + d.files
}

// parseDigest reads what [digest.String] wrote.
func parseDigest(s string) digest {
	text, files, _ := strings.Cut(s, ".")
	return digest{text: text, files: files}
}

// digest returns the digest of the source's message, with the files downloaded so far.
func (s *messageSource) digest() digest {
	return digest{text: textDigest(s.message), files: s.filesDigest()}
}

// textDigest returns 16 characters that identify a message's text and the IDs of
// its files. White space and backticks are left out, since a platform may give
// the same message with its fences laid out in another way.
func textDigest(m *Message) string {
	text := cmp.Or(m.DigestText, m.Text)
	hash := sha256.New()
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "`", " ")) {
		hash.Write([]byte(word + " "))
	}
	for _, file := range m.Files {
		hash.Write([]byte("\x00" + file.ID))
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// filesDigest returns 7 characters that identify the bytes of the message's
// readable files. It returns "" unless there are some, and all were downloaded.
func (s *messageSource) filesDigest() string {
	readable := 0
	for _, file := range s.message.Files {
		if file.readable(s.request.relay.options.MaxInputBytes) {
			readable++
		}
	}
	if readable == 0 || len(s.checksums) != readable {
		return ""
	}
	sorted := slices.Sorted(slices.Values(s.checksums))
	return checksum(strings.Join(sorted, ""))[:7]
}

func checksum(data string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(data)))
}
