// Package catalog holds everything that the bot says, in English and Korean.
//
// Each area has a TOML file in en/ and in ko/, and a Go file with a struct for
// each message that has parameters. A message is a text/template over its struct.
// In a message, **this** is bold and `this` is literal text.
package catalog

import "strconv"

// A Message is a sentence to say. Its ID is its table and key in the TOML files,
// and its fields are the parameters of its template.
type Message interface{ ID() string }

// A Text is a message with no parameters. Its value is its ID.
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

// IsOdd reports whether the count is odd.
func (c Count) IsOdd() bool { return c%2 == 1 }
