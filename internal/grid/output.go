package grid

import (
	"fmt"
	"strconv"
	"strings"
)

// Letters names the [Directions] in a printed route.
const Letters = "UDLR"

// Verdict returns what the judge expects for an outcome.
func (p *Problem) Verdict(time int, escaped bool) string {
	switch {
	case !escaped:
		return p.Failure
	case p.Success != "":
		return p.Success
	default:
		return strconv.Itoa(time)
	}
}

// Judge returns the first line of the judge's output for this case. It takes time and
// memory linear in the cells and states (for slides, times the logarithm of a queue).
func (m *Maze) Judge() string {
	if m.problem().Routed {
		return m.verdict()
	}
	line, _, _ := strings.Cut(m.answer(), "\n")
	return m.label() + line
}

// Output returns all that the judge expects, without the last newline: the
// verdict, and after it the route or the other numbers if the problem asks for them.
func (m *Maze) Output() string { return m.earlierOutput() + m.label() + m.answer() }

// Output returns the same text as [Maze.Output].
func (r *Result) Output() string { return r.Maze.earlierOutput() + r.Maze.label() + r.answer() }

// Answer returns a maze's output as a person would give it: on one line, and
// without the label that numbers a case.
func Answer(m *Maze) string {
	var words []string
	for _, c := range Cases(m) {
		words = append(words, strings.Fields(c.answer())...)
	}
	return strings.Join(words, " ")
}

// WithLabels turns an answer that a person gave for a maze into an output, by
// adding the labels that its judge wants. An answer that is not one number for
// each case, perhaps because it has labels already, is returned as it is.
func WithLabels(answer string, m *Maze) string {
	cases := Cases(m)
	words := strings.Fields(answer)
	if m.label() == "" || len(words) != len(cases) {
		return answer
	}
	for i, c := range cases {
		if _, err := strconv.Atoi(words[i]); err != nil {
			return answer
		}
		words[i] = c.label() + words[i]
	}
	return strings.Join(words, "\n")
}

// answer returns this case's output without its label, by the fastest search that gives it.
func (m *Maze) answer() string {
	p := m.problem()
	switch {
	case p.rules.Route != nil:
		return p.routeOutput(p.rules.Route(&m.board))
	case p.rules.Judge != nil && !p.Routed:
		return m.verdict()
	default:
		return m.Solve().answer()
	}
}

// verdict returns the one word or number that says how a maze ends.
func (m *Maze) verdict() string {
	p := m.problem()
	if p.rules.Judge == nil {
		return m.Solve().Verdict
	}
	return p.Verdict(p.rules.Judge(&m.board))
}

// answer returns the output of the result's case, without its label.
func (r *Result) answer() string {
	p := r.Maze.problem()
	switch {
	case r.trace.Answer != nil:
		return FormatOf(r.Maze.Spelling()).JoinNumbers(r.trace.Answer)
	case p.Routed:
		return p.routeOutput(r.trace.Route, r.Outcome == Escaped)
	default:
		return p.Verdict(r.Time, r.Outcome == Escaped)
	}
}

// label returns what the judge wants before this case's answer.
func (m *Maze) label() string { return FormatOf(m.Spelling()).Label(m.casesBefore + 1) }

// earlierOutput returns the output of the cases that are joined to this one, with a last newline.
func (m *Maze) earlierOutput() string {
	if m.previous == nil {
		return ""
	}
	return m.previous.Output() + "\n"
}

// Label returns what is printed before the answer to the case with this number.
func (f *Format) Label(number int) string {
	if f == nil || f.CaseLabel == "" {
		return ""
	}
	return fmt.Sprintf(f.CaseLabel, number)
}

// JoinNumbers returns an answer of several numbers as it is printed.
func (f *Format) JoinNumbers(numbers []int) string {
	separator := byte('\n')
	if f != nil && f.OnOneLine {
		separator = ' '
	}
	var text []byte
	for i, n := range numbers {
		if i > 0 {
			text = append(text, separator)
		}
		text = strconv.AppendInt(text, int64(n), 10)
	}
	return string(text)
}

// firstLine returns the first line of [Format.JoinNumbers].
func (f *Format) firstLine(numbers []int) string {
	if f == nil || !f.OnOneLine {
		numbers = numbers[:1]
	}
	return f.JoinNumbers(numbers)
}

// routeOutput returns the output of a problem whose judge asks for the route.
func (p *Problem) routeOutput(route []Direction, escaped bool) string {
	if !escaped {
		return p.Failure
	}
	var letterOf [256]byte
	for i, d := range Directions {
		letterOf[d] = Letters[i]
	}
	letters := make([]byte, len(route))
	for i, d := range route {
		letters[i] = letterOf[d]
	}
	return p.Success + "\n" + strconv.Itoa(len(route)) + "\n" + string(letters)
}

// SplitOutput divides what a program printed for an input among the input's mazes,
// by the number of tokens that each should have. It returns nil if they do not add up.
func SplitOutput(output string, mazes []*Maze) []string {
	if len(mazes) == 1 {
		return []string{output}
	}
	tokens := strings.Fields(output)
	outputs := make([]string, len(mazes))
	for i, m := range mazes {
		length := len(strings.Fields(m.Output()))
		if length > len(tokens) {
			return nil
		}
		outputs[i] = strings.Join(tokens[:length], " ")
		tokens = tokens[length:]
	}
	if len(tokens) > 0 {
		return nil
	}
	return outputs
}
