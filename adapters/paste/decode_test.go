package paste

import (
	"errors"
	"testing"
)

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"불 J.": "불 J.", "\ufeffJ.": "J.", "\xff\xfeJ\x00.\x00": "J.", "\xfe\xff\x00J\x00.": "J.",
		// With no byte order mark, the grid is still ASCII.
		"J\x00\r\x00\n\x00.\x00": "J\n.", "\x00J\x00.": "J.", "\xba\xd2\nJ.": "\ufffd\ufffd\nJ.", "BMW\nJ.": "BMW\nJ.",
	} {
		text, err := Decode(data)
		if got, _ := Clean(text); got != want || err != nil {
			t.Errorf("%q gives %q, %v", data, got, err)
		}
	}
	for _, data := range []string{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "\xff\xd8\xff\xe0\xff\xff", "PK\x03\x04\xb5", "\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02"} {
		if _, err := Decode(data); !errors.Is(err, ErrNotText) {
			t.Errorf("%q passes for text", data)
		}
	}
}
