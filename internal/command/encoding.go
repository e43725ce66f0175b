package command

import (
	"strconv"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/judge"
	"mazebot/solver"
)

// MaxEncodedLength is the most bytes of an encoded command that fit the ID of a
// button or a box.
const MaxEncodedLength = 56

// seedBase is the base in which a seed is encoded, to keep it short.
const seedBase = 36

// Encode writes the command for a button or a box: the verb, and then fields such as
// k=4179, or such as w= for a flag. Outputs is left out. Encoded commands live on in old
// messages, so a field must never change its meaning.
func (c Command) Encode() string {
	fields := []string{string(c.Verb)}
	add := func(key, value string) {
		if value != "" {
			fields = append(fields, key+"="+value)
		}
	}
	if c.Problem != nil {
		add("k", c.Problem.ID)
	}
	add("c", string(c.Choice))
	if c.Step > 0 {
		add("h", strconv.Itoa(c.Step))
	}
	add("a", strings.ReplaceAll(c.Answer, " ", ","))
	if c.Trap > 0 {
		add("t", strconv.Itoa(c.Trap))
	}
	if c.HasSeed || c.Verb == Generate {
		add("g", c.Size)
	}
	if c.HasSeed {
		add("s", strconv.FormatUint(c.Seed, seedBase))
	}
	add("q", string(c.QuizLanguage))
	add("l", string(c.Language))
	quiz := c.QuizFields
	add("d", quiz.MazeDigest)
	if quiz.Revealers > 0 {
		add("r", strconv.Itoa(quiz.Revealers))
	}
	if quiz.GridInFile {
		fields = append(fields, "f=")
	}
	if quiz.Warned {
		fields = append(fields, "w=")
	}
	add("u", quiz.Setter)
	add("m", c.Mistakes)
	return strings.Join(fields, " ")
}

// Decode reads what [Command.Encode] wrote, in this release or an earlier one.
func Decode(encoded string) Command {
	verb, fields, _ := strings.Cut(encoded, " ")
	c := Command{Verb: LookupVerb(verb)}
	for field := range strings.FieldsSeq(fields) {
		key, value, _ := strings.Cut(field, "=")
		switch key {
		case "k":
			c.Problem = solver.Lookup(value)
		case "c":
			c.Choice = Choice(value)
		case "h":
			c.Step, _ = strconv.Atoi(value) // a step that is no number gives the first hint
		case "a":
			c.Answer = strings.ReplaceAll(value, ",", " ")
		case "g":
			c.Size = value
		case "s":
			seed, err := strconv.ParseUint(value, seedBase, 64)
			c.Seed = seed
			c.HasSeed = err == nil
		case "q":
			c.QuizLanguage = catalog.Language(value)
		case "t":
			c.Trap, _ = strconv.Atoi(value)
		case "m":
			c.Mistakes = value
		case "l":
			c.Language = judge.Language(value)
		case "d":
			c.QuizFields.MazeDigest = value
		case "r":
			count, _ := strconv.Atoi(value)
			c.QuizFields.Revealers = max(count, 0)
		case "f":
			c.QuizFields.GridInFile = true
		case "w":
			c.QuizFields.Warned = true
		case "u":
			c.QuizFields.Setter = value
		default: // in the first release, a box gave the answer to check with no key
			c.Answer = field
		}
	}
	return c
}
