package respond

import (
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/record"
	"mazebot/internal/render"
	"mazebot/solver"
)

// The limits of an assignment. A full table just fits a Discord message.
const (
	maxAssignedProblems = 10
	maxMembers          = 40
)

// unsolvedMark stands in a member's row for a problem that they have not solved.
const unsolvedMark = "-"

// An Assignment is what the message of an assignment records. The bot stores nothing, so that
// message is its only record. Its literal text is the note if there is one, then the problems
// ("A 2178, B 7576"), and then a row for each member ("A-"). Old messages keep this form.
type Assignment struct {
	Language catalog.Language
	Setter   string
	Note     string // safe to quote
	Problems []*solver.Spelling
	Members  []string // the users who have solved a problem, in the order in which they first did
	Rows     []string // for each member, the letter of each problem that they have solved
}

// problemLetter returns the letter of the problem at an index.
func problemLetter(index int) string { return string(rune('A' + index)) }

// ParseAssignment reads an assignment from the state of one of the bot's messages. It returns
// nil if the message is no assignment.
func ParseAssignment(state record.State) *Assignment {
	button := command.Decode(state.Action)
	heading := len(state.Literals) - len(state.Users) // the index of the problems, just before the rows
	if button.Verb != command.Submit || len(state.Users) == 0 || heading < 0 {
		return nil
	}
	a := &Assignment{
		Language: button.QuizLanguage,
		Setter:   state.Users[0],
		Note:     strings.Join(state.Literals[:heading], " "),
		Members:  state.Users[1:],
		Rows:     state.Literals[heading+1:],
	}
	for item := range strings.SplitSeq(state.Literals[heading], ", ") {
		_, id, _ := strings.Cut(item, " ")
		a.Problems = append(a.Problems, solver.Lookup(id))
	}
	hasWrongLength := func(row string) bool { return len(row) != len(a.Problems) }
	if slices.Contains(a.Problems, nil) || slices.ContainsFunc(a.Rows, hasWrongLength) {
		return nil
	}
	return a
}

// state returns the assignment in the form that [ParseAssignment] reads.
func (a Assignment) state() record.State {
	var literals []string
	if a.Note != "" {
		literals = append(literals, a.Note)
	}
	literals = append(literals, a.problemList())
	users := append([]string{a.Setter}, a.Members...)
	return record.New(a.button(a.Problems[0]).Encode(), users, append(literals, a.Rows...))
}

func (a Assignment) problemList() string {
	var items []string
	for i, problem := range a.Problems {
		items = append(items, problemLetter(i)+" "+problem.ID)
	}
	return strings.Join(items, ", ")
}

// button returns the command of the button for one of the assignment's problems.
func (a Assignment) button(problem *solver.Spelling) command.Command {
	return command.Command{Verb: command.Submit, Problem: problem, Choice: command.ChoiceForCommand, QuizLanguage: a.Language}
}

// hasRoomFor reports whether a user is in the table, or can still join it.
func (a Assignment) hasRoomFor(user string) bool {
	return len(a.Members) < maxMembers || slices.Contains(a.Members, user)
}

// withSolved returns the assignment with a problem marked as solved by a user. It is unchanged if
// the problem is not one of its own, or there is no room for the user.
func (a Assignment) withSolved(user string, problem *solver.Spelling) Assignment {
	column := slices.Index(a.Problems, problem)
	if column < 0 || !a.hasRoomFor(user) {
		return a
	}
	a.Rows = slices.Clone(a.Rows)
	if !slices.Contains(a.Members, user) {
		a.Members = append(slices.Clip(a.Members), user)
		a.Rows = append(a.Rows, strings.Repeat(unsolvedMark, len(a.Problems)))
	}
	member := slices.Index(a.Members, user)
	row := a.Rows[member]
	a.Rows[member] = row[:column] + problemLetter(column) + row[column+1:]
	return a
}

// message writes the assignment, with a button for each problem.
func (a Assignment) message(limits render.Limits) *Reply {
	lang := a.Language
	literal := func(text string) render.Span { return render.Span{Text: text, Style: render.Literal} }
	space := render.Span{Text: " "}

	body := render.NewMessage(lang, limits)
	title := render.Part{Spans: []render.Span{{Text: lang.Text("assignment.title"), Style: render.Bold}}}
	if a.Note != "" {
		title.Spans = append(title.Spans, render.Span{Text: " · "}, literal(a.Note))
	}
	body.Add(title)
	body.Say(catalog.Text("assignment.task"))
	body.Add(render.LineWithUsers(lang, catalog.Text("assignment.set_by"), a.Setter))
	body.Add(render.Part{Spans: []render.Span{literal(a.problemList())}})
	for i, member := range a.Members {
		body.Add(render.Part{Spans: []render.Span{literal(a.Rows[i]), space, {Text: member, Style: render.User}}})
	}
	if len(a.Members) == maxMembers {
		body.Say(catalog.Text("assignment.full"))
	}

	reply := &Reply{Body: body, Outcome: Answered}
	for i, problem := range a.Problems {
		label := problemLetter(i) + ". " + render.Title(lang, problem)
		reply.Buttons = append(reply.Buttons, Button{Command: a.button(problem).Encode(), Label: label})
	}
	return reply
}
