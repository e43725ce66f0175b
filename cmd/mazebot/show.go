package main

import (
	"strings"

	"mazebot/bot"
	"mazebot/internal/render"
	"mazebot/internal/respond"
	"mazebot/solver"
)

// plain writes parts with no markup.
var plain bot.Markup

// The escape sequences for the terminal's colours.
const (
	ansiBold  = "\x1b[1m"
	ansiCyan  = "\x1b[1;36m"
	ansiRed   = "\x1b[1;31m"
	ansiReset = "\x1b[0m"
)

// answer prints the reply to a request, and returns the exit status that goes with it.
func (t *terminal) answer(req respond.Request) error {
	reply, err := respond.Run(req)
	if err != nil {
		return t.fail(err)
	}
	return t.showReply(reply)
}

// showReply prints a reply, and returns the exit status that goes with it. A refusal
// goes to standard error.
func (t *terminal) showReply(reply *respond.Reply) error {
	if reply.Outcome == respond.Refused || reply.Outcome == respond.Usage {
		t.warn(render.PlainText(reply.Body.Parts()...))
		return badInput
	}
	t.show(reply.Body.Parts()...)
	if reply.Outcome == respond.Wrong {
		return failed
	}
	return nil
}

// show prints parts, in colour if a person is looking.
func (t *terminal) show(parts ...bot.Part) { t.showWithMarks(solver.Marks{}, parts) }

// showFor is show for the parts about one problem, whose own marks are coloured too.
// Those differ between problems: X is where fire cuts off the runner, but a rock in water.
func (t *terminal) showFor(s *solver.Spelling, parts ...bot.Part) { t.showWithMarks(s.Marks(), parts) }

func (t *terminal) showWithMarks(marks solver.Marks, parts []bot.Part) {
	if !isTerminal(t.stdout) || t.getenv("NO_COLOR") != "" || t.getenv("TERM") == "dumb" {
		t.println(plain.Render(parts...))
		return
	}
	markup := bot.Markup{Bold: [2]string{ansiBold, ansiReset}, Literal: [2]string{ansiCyan, ansiReset}}
	colourMarks := markColourer(marks)
	for _, part := range parts {
		if part.Spans != nil {
			t.println(markup.Render(part))
			continue
		}
		for line := range strings.SplitSeq(part.Code, "\n") {
			isCaption := strings.Contains(line, " ")
			if !isCaption {
				line = colourMarks.Replace(line)
			}
			t.println(line)
		}
	}
}

// markColourer returns a replacer that colours the marks in a row of an overlay: red for
// where the route is cut off or breaks a wall, and cyan for the route itself.
func markColourer(marks solver.Marks) *strings.Replacer {
	var pairs []string
	for _, mark := range []byte{marks.Cut, marks.Broken} {
		if mark != 0 {
			symbol := string(rune(mark))
			pairs = append(pairs, symbol, ansiRed+symbol+ansiReset)
		}
	}
	for symbol := range strings.SplitSeq("^v<>+o", "") {
		pairs = append(pairs, symbol, ansiCyan+symbol+ansiReset)
	}
	return strings.NewReplacer(pairs...)
}
