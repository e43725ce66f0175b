package bot

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"mazebot/solver"
)

// A Command is a word with its arguments.
type Command struct {
	Name string // the English word; empty if none was given, which solves
	Args []string

	misused *entry // a command whose word was there, but not its arguments
}

// An entry is a row of the command table.
type entry struct {
	name, korean string
	run          func(*writer, *Request) error

	// args returns how many of the words after the command are its arguments,
	// or -1 if they do not parse. If it is nil, there are none.
	args func(words []string) int

	onMaze bool // it works on a maze
	costly bool // it may take long, however short the message
}

// commands is the command table. It is a function because help reads it.
func commands() []entry {
	return []entry{
		{name: "solve", korean: "풀이", run: solve, onMaze: true},
		{name: "steps", korean: "단계", run: solve, onMaze: true},
		{name: "times", korean: "시간", run: solve, onMaze: true},
		{name: "picture", korean: "그림", run: solve, onMaze: true, costly: true},
		{name: "animate", korean: "움짤", run: solve, onMaze: true, costly: true},
		{name: "check", korean: "확인", run: check, args: answerArg, onMaze: true},
		{name: "traps", korean: "반례", run: traps, args: kindArg},
		{name: "gen", korean: "생성", run: generate, args: generateArgs, costly: true},
		{name: "rules", korean: "규칙", run: rules, args: kindArg},
		{name: "help", korean: "도움말", run: help},
	}
}

func lookUp(word string) *entry {
	table := commands()
	i := slices.IndexFunc(table, func(e entry) bool { return strings.EqualFold(word, e.name) || word == e.korean })
	if i < 0 {
		return nil
	}
	return &table[i]
}

func (c Command) entry() *entry {
	if e := lookUp(c.Name); e != nil {
		return e
	}
	return lookUp("solve")
}

// NeedsMaze reports whether the command has nothing to do without a maze.
func (c Command) NeedsMaze() bool {
	return cmp.Or(c.misused, c.entry()).onMaze && !c.checksTraps()
}

// Costly reports whether the command may take long, however short the message.
func (c Command) Costly() bool { return c.entry().costly }

// String returns the command as a user would write it.
func (c Command) String() string { return strings.TrimSpace(c.Name + " " + strings.Join(c.Args, " ")) }

// A Choice is a word that a menu can offer.
type Choice struct{ Value, English, Korean string }

// Commands returns the command words.
func Commands() (choices []Choice) {
	for _, e := range commands() {
		choices = append(choices, Choice{e.name, e.name, e.korean})
	}
	return choices
}

// Kinds returns a word for each spelling of each problem.
func Kinds() (choices []Choice) {
	for _, s := range solver.Spellings() {
		choices = append(choices, Choice{kindWord(s), English.title(s), Korean.title(s)})
	}
	return choices
}

// Kind returns the spelling that a name, a Korean name or a number stands for, or nil.
func Kind(word string) *solver.Spelling {
	if s := solver.Lookup(strings.ToLower(word)); s != nil || !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII }) {
		return s
	}
	for _, s := range solver.Spellings() {
		if word == Korean.problemName(s) {
			return s
		}
	}
	return nil
}

func kindWord(s *solver.Spelling) string {
	if solver.Lookup(s.Problem.Name) == s {
		return s.Problem.Name
	}
	return s.Number
}

func kindArg(words []string) int {
	if len(words) == 0 || Kind(words[0]) == nil {
		return -1
	}
	return 1
}

// Parse finds a command at the start of an addressed message, or on its last
// line, and returns the blocks without it. A word is a command only if what
// follows parses as its arguments.
func Parse(blocks []string) (Command, []string) {
	if len(blocks) == 0 {
		return Command{}, nil
	}
	if c, ok := parseTrapCheck(blocks); ok {
		return c, nil
	}

	first, below, _ := strings.Cut(strings.TrimSpace(blocks[0]), "\n")
	c, rest := parseLine(first)
	if c.Name != "" {
		return c, slices.Concat([]string{rest + "\n" + below}, blocks[1:])
	}

	end := strings.TrimSpace(blocks[len(blocks)-1])
	above := end[:strings.LastIndexByte(end, '\n')+1]
	if last, rest := parseLine(end[len(above):]); last.Name != "" && rest == "" && (last.NeedsMaze() || !HasMaze(blocks)) {
		return last, slices.Concat(blocks[:len(blocks)-1], []string{above})
	}
	return c, blocks
}

// parseLine reads a command and its arguments. The rest of the line may be the
// beginning of a maze, but nothing else.
func parseLine(line string) (c Command, rest string) {
	const longest = 200 // a command with a header or a short row after it
	words := strings.Fields(line[:min(len(line), longest)])
	if len(words) == 0 || lookUp(words[0]) == nil {
		return Command{}, ""
	}
	e, count := lookUp(words[0]), 0
	if e.args != nil {
		count = e.args(words[1:])
	}
	if count < 0 {
		return Command{misused: e}, ""
	}
	rest = line
	for _, word := range words[:1+count] {
		rest = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(rest), word))
	}
	if rest != "" && (!e.onMaze || !beginsMaze(rest)) {
		return Command{misused: e}, ""
	}
	return Command{Name: e.name, Args: words[1 : 1+count]}, rest
}

func beginsMaze(text string) bool {
	const header = "0123456789xX× \t,;"
	return strings.Trim(text, header) == "" || slices.ContainsFunc(solver.Spellings(), func(s *solver.Spelling) bool {
		return strings.Trim(text, s.Symbols+header) == "" ||
			strings.ContainsAny(text, ".#0123456789") && strings.Trim(strings.ToUpper(text), s.Symbols+header) == ""
	})
}
