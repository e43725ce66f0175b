package bot

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// This file answers one command on texts that are already at hand, as a terminal
// does. A conversation needs [Read] and [Respond].

// A Request is one command to answer.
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
func Answer(r Request) (Reply, error) {
	own := &holder{Reading: &Reading{hearing: r.Command.hearing()}, notices: r.Notices}
	if own.grids = gridsIn(r.Blocks, own.mazeKind()); !r.Addressed {
		own.grids = own.grids.volunteered()
	}
	if own.kind != nil && strings.TrimSpace(strings.Join(r.Blocks, "")) == "" {
		own.answer = "" // with no text to hold a maze, even one output is for the traps
	}
	req := &request{hearing: own.hearing, in: &own.in, asked: r.Addressed, own: own, unmet: r.Command.unmet}
	req.take(own)
	w := newWriter(r.Language, r.Limits)
	if req.verb == nil && req.unmet == nil && len(req.grids.list)+len(req.notices) == 0 {
		w.misuse(catalog.Text("answer.no_maze"))
		w.add(sample(firstKind()), styled(w.knownProblems()))
		return w.reply, nil
	}
	err := w.respond(req)
	return withWordButtons(w.reply), err
}

// withWordButtons keeps the buttons whose command [Parse] can read. They hold no
// recipe, so a generated maze goes along as the reply's input.
func withWordButtons(reply Reply) Reply {
	buttons := reply.Buttons
	reply.Buttons = nil
	for _, b := range buttons {
		o := parseAction(b.Command)
		if o.verb.takes != aMaze || !o.verb.typed() || o.hasRecipe() && reply.Files != nil {
			continue
		}
		if o.hasRecipe() {
			reply.Input = reply.Parts[len(reply.Parts)-1].Code + "\n"
		}
		if b.Command = o.verb.name; o.kind != nil && !o.kind.Problem.Unasked {
			b.Command += " " + o.kind.ID
		}
		reply.Buttons = append(reply.Buttons, b)
	}
	return reply
}

// joined returns blocks as one text, so that no row is lost between them. One
// with no line break is inline code.
func joined(blocks []string) string {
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

func gridsIn(blocks []string, kind *solver.Spelling) grids { return grids{}.scan(joined(blocks), kind) }

// Speaks reports whether a message that is not addressed to the bot gets a
// reply: whether it holds what is surely one of our mazes, or a near miss.
func Speaks(blocks []string) bool { return gridsIn(blocks, nil).presence() == certainly }

// HasMaze reports whether the blocks hold a grid, valid or not.
func HasMaze(blocks []string) bool { return gridsIn(blocks, nil).presence() > absent }

// Mazes is [Scan] for several blocks.
func Mazes(blocks []string) iter.Seq[solver.Found] { return Scan(joined(blocks), nil) }

// Outputs splits a program's outputs, which spaces, commas or lines separate.
func Outputs(text string) []string { return strings.FieldsFunc(text, isGap) }

// A Command is a word with its arguments.
type Command struct {
	Name string // the English word; empty if none was given, which solves
	Args []string

	unmet *verb // a command whose word was there, but not its arguments
}

// Parse finds the command in an addressed message, and returns the blocks without it.
func Parse(blocks []string) (Command, []string) {
	const between = "\n" + fence + "\n"
	h, rest := hear(strings.Join(blocks, between))
	if h.verb == nil {
		return Command{}, blocks
	}
	left := strings.Split(rest, between)
	own := &holder{Reading: &Reading{grids: gridsIn(left, h.kind)}}
	c := Command{Name: h.verb.name}
	if h.kind != nil {
		c.Args = []string{kindWord(h.kind)}
	}
	switch req := (request{hearing: h, own: own}); {
	case req.checksTraps():
		c.Args = append(c.Args, splitOutputs(h.outputs, h.kind)...)
		return c, nil
	case h.prose > 0 || !h.means(own.grids.presence() >= present) || h.verb.takes == aKind && h.kind == nil:
		return Command{unmet: h.verb}, blocks
	}
	if c.Args = append(c.Args, strings.Fields(h.answer+" "+h.size)...); h.seeded {
		c.Args = append(c.Args, strconv.FormatUint(h.seed, 10))
	}
	if !strings.Contains(left[0], "\n") && left[0] != blocks[0] {
		left[0] += "\n" // what follows a command on its line is no inline code
	}
	return c, left
}

// hearing takes the arguments as they stand: an answer may be any word.
func (c Command) hearing() (h hearing) {
	if h.verb = verbNamed(c.Name); !h.verb.is("check") {
		h.order = parse(c.String()).order
		return h
	}
	args := c.Args
	if len(args) > 1 && Kind(args[0]) != nil {
		h.kind, args = Kind(args[0]), args[1:]
	}
	h.answer, h.outputs = oneLine(strings.Join(args, " ")), strings.Join(args, "\n")
	return h
}

// NeedsMaze reports whether the command has nothing to do without a maze.
func (c Command) NeedsMaze() bool {
	if c.unmet != nil {
		return slices.Contains([]subject{aMaze, mazeOrKind}, c.unmet.takes)
	}
	req := request{hearing: c.hearing(), own: &holder{Reading: &Reading{}}}
	return req.needsMaze() && !req.checksTraps()
}

// Costly reports whether the command may take long, however short the message.
func (c Command) Costly() bool { return order{verb: verbNamed(c.Name)}.costly() }

// String returns the command as a user would write it.
func (c Command) String() string { return strings.TrimSpace(c.Name + " " + strings.Join(c.Args, " ")) }
