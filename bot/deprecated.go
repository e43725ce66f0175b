package bot

import (
	"iter"
	"strconv"
	"strings"
	"time"

	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/internal/respond"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// This file keeps the API of the first release working. Nothing else in mazebot calls it.

// A Request is one command to answer.
//
// Deprecated: Use an [Input].
type Request struct {
	Command   Command  // from [Parse]; the zero value solves
	Blocks    []string // clean text: the message's code blocks and prose, then its files
	Notices   []Notice // about the files that could not be read
	Language  Language
	Addressed bool // someone asked, so there must be a reply
	Limits    Limits
}

// Answer returns the reply to a request. If nobody asked, call it only when the
// bot [Speaks]. An error is the bot's own fault, never the user's.
//
// Deprecated: Use [Read] and [Respond].
func Answer(r Request) (Reply, error) {
	req := r.resolve()
	hasCommand := req.Command.Verb != command.NoVerb || req.IncompleteVerb != command.NoVerb
	if !hasCommand && req.Mazes.Empty() && len(req.Notices) == 0 {
		return newReply(respond.NoMaze(req), nil), nil
	}
	written, err := respond.Run(req)
	if err != nil {
		return Reply{}, err
	}
	return withWordButtons(newReply(written, nil)), nil
}

// resolve passes the request through the resolver, as a message with no files or history.
func (r Request) resolve() respond.Request {
	reading := &Reading{parsed: command.Parsed{Command: r.Command.command()}}
	own := &loadedMessage{reading: reading, mazes: findInBlocks(r.Blocks, reading.mazeProblem()), notices: r.Notices}
	if !r.Addressed {
		own.mazes = own.mazes.Unprompted()
	}
	resolver := resolver{own: own, command: reading.parsed.Command, incompleteVerb: r.Command.incomplete, location: mazeLocation{message: own}}
	if resolver.command.Problem != nil && strings.TrimSpace(strings.Join(r.Blocks, "")) == "" {
		resolver.command.Answer = "" // with no text to hold a maze, even one output is for the traps
	}

	req := resolver.resolution().request
	req.Unprompted = !r.Addressed
	req.Language = r.Language.catalog()
	req.Limits = r.Limits
	req.DownloadPage = downloadPage
	return req
}

// withWordButtons keeps the buttons whose command [Parse] can read. Such a command
// holds no recipe, so a generated maze goes along as the reply's input.
func withWordButtons(reply Reply) Reply {
	var kept []Button
	for _, button := range reply.Buttons {
		c := command.Decode(button.Command)
		isGenerated := c.Recipe() != nil
		if !c.Verb.ShowsAnswer() || isGenerated && reply.Files != nil {
			continue
		}
		if isGenerated {
			reply.Input = reply.Parts[len(reply.Parts)-1].Code + "\n"
		}
		button.Command = string(c.Verb)
		if c.Problem != nil && !c.Problem.Problem.Unasked {
			button.Command += " " + c.Problem.ID
		}
		kept = append(kept, button)
	}
	reply.Buttons = kept
	return reply
}

// joinBlocks returns blocks as one text, so that no row is lost between them. A block
// with no line break is inline code.
func joinBlocks(blocks []string) string {
	var text strings.Builder
	for _, block := range blocks {
		if strings.Contains(block, "\n") || len(blocks) == 1 {
			text.WriteString(block + "\n" + fence + "\n")
		} else {
			text.WriteString("- `" + block + "`\n")
		}
	}
	return text.String()
}

func findInBlocks(blocks []string, problem *solver.Spelling) mazes.List {
	return mazes.Find(joinBlocks(blocks), problem)
}

// Speaks reports whether a message that is not addressed to the bot gets a
// reply: whether it holds what is surely one of our mazes, or a near miss.
//
// Deprecated: [Read] returns nil for a message that gets no reply.
func Speaks(blocks []string) bool { return findInBlocks(blocks, nil).Certainty() == mazes.Certain }

// HasMaze reports whether the blocks hold a grid, valid or not.
//
// Deprecated: Use [Scan].
func HasMaze(blocks []string) bool { return findInBlocks(blocks, nil).Certainty() > mazes.None }

// Mazes is [Scan] for several blocks.
//
// Deprecated: Use [Scan].
func Mazes(blocks []string) iter.Seq[solver.Found] { return Scan(joinBlocks(blocks), nil) }

// Outputs splits a program's outputs, which spaces, commas or lines separate.
//
// Deprecated: [Read] finds the outputs in a message itself.
func Outputs(text string) []string { return strings.FieldsFunc(text, command.IsSeparator) }

// A Command is a word with its arguments.
//
// Deprecated: A [Reading] holds its own command.
type Command struct {
	Name string // the English word; empty if none was given, which solves
	Args []string

	incomplete command.Verb // a verb whose word was there, but not its arguments
}

// Parse finds the command in an addressed message, and returns the blocks without it.
//
// Deprecated: Use [Read].
func Parse(blocks []string) (Command, []string) {
	const separator = "\n" + fence + "\n"
	parsed := command.Parse(strings.Join(blocks, separator))
	found := parsed.Command
	if found.Verb == command.NoVerb {
		return Command{}, blocks
	}
	rest := strings.Split(parsed.Rest, separator)
	grids := findInBlocks(rest, found.Problem)

	c := Command{Name: string(found.Verb)}
	if found.Problem != nil {
		c.Args = []string{command.ProblemWord(found.Problem)}
	}
	if respond.ListsTrapOutputs(found, grids) {
		c.Args = append(c.Args, command.SplitOutputs(found.Outputs, found.Problem)...)
		return c, nil
	}
	if parsed.Signals.OtherWords > 0 || !parsed.MeansVerb(grids.HasMaze()) || found.LacksProblem() {
		return Command{incomplete: found.Verb}, blocks
	}
	c.Args = append(c.Args, strings.Fields(found.Answer+" "+found.Size)...)
	if found.HasSeed {
		c.Args = append(c.Args, strconv.FormatUint(found.Seed, 10))
	}
	if !strings.Contains(rest[0], "\n") && rest[0] != blocks[0] {
		rest[0] += "\n" // what follows a command on its line is no inline code
	}
	return c, rest
}

// command returns the typed form of the command. The arguments of a check are taken
// as they stand, since an answer may be any word.
func (c Command) command() command.Command {
	if command.LookupVerb(c.Name) != command.Check {
		return command.Parse(c.String()).Command
	}
	check := command.Command{Verb: command.Check}
	args := c.Args
	if len(args) > 1 && Kind(args[0]) != nil {
		check.Problem = Kind(args[0])
		args = args[1:]
	}
	check.Answer = render.OneLine(strings.Join(args, " "))
	check.Outputs = strings.Join(args, "\n")
	return check
}

// NeedsMaze reports whether the command has nothing to do without a maze.
func (c Command) NeedsMaze() bool {
	if c.incomplete != command.NoVerb {
		return c.incomplete.TakesMaze()
	}
	typed := c.command()
	return typed.NeedsMaze() && !respond.ListsTrapOutputs(typed, mazes.List{})
}

// Costly reports whether the command may take long, however short the message.
func (c Command) Costly() bool { return command.LookupVerb(c.Name).Costly() }

// String returns the command as a user would write it.
func (c Command) String() string { return strings.TrimSpace(c.Name + " " + strings.Join(c.Args, " ")) }

// Report words a counterexample.
//
// Deprecated: Use [Language.Stressed].
func (l Language) Report(c *Counterexample) []Part {
	verdicts := map[string]Verdict{"": WA, hunt.NoOutput: WA, hunt.Crash: RE, hunt.Timeout: TLE}
	j := &Judgement{Spelling: c.Mazes[0].Spelling(), Verdict: verdicts[c.Failure], Failure: c, Passed: c.Case - 1}
	return l.Stressed(j, c.Seed, c.Repeat)
}

// Passed words a stress test that found nothing.
//
// Deprecated: Use [Language.Stressed].
func (l Language) Passed(cases int, seed uint64, slowest time.Duration) Part {
	return render.StressPassed(l.catalog(), cases, seed, slowest)
}
