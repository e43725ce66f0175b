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

// koreanNumerals are the native numerals from 1, in the form that they take before a counter.
var koreanNumerals = [...]string{"한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"}

// Times returns how often something happens, in Korean: "한 번", "두 번", "11회".
// It never puts digits before 번, since "1번" reads as "number 1".
func (c Count) Times() string {
	if 1 <= c && int(c) <= len(koreanNumerals) {
		return koreanNumerals[c-1] + " 번"
	}
	return strconv.Itoa(int(c)) + "회"
}

// IsOdd reports whether the count is odd.
func (c Count) IsOdd() bool { return c%2 == 1 }
