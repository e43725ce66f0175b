package respond

import (
	"cmp"
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/grid"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func init() {
	register(command.CheckOutputs, handler{reply: checkOutputs, box: outputsBox, checkOutputs: checkOutputCount})
}

// ListsTrapOutputs reports whether what follows "check PROBLEM" is a program's
// outputs for the traps, and not one answer and a maze. Digits can look like either,
// so it also takes the grids that the reader found in the same message.
func ListsTrapOutputs(c command.Command, grids mazes.List) bool {
	if c.Verb != command.Check || c.Problem == nil {
		return false
	}
	outputs := command.SplitOutputs(c.Outputs, c.Problem)
	if len(outputs) < 2 {
		return false
	}
	if slices.ContainsFunc(outputs, func(output string) bool { return !command.IsOutput(output) }) {
		return grids.Certainty() == mazes.None
	}
	isRealGrid := func(g mazes.Grid) bool {
		if g.Valid() { // a single row or column of digits may just be the list
			return min(g.Found.Maze.Rows(), g.Found.Maze.Cols()) > 1
		}
		return g.Found.Err.Rows > 1 && g.Found.Err.Cols > 2 && len(outputs) != len(hunt.Traps(c.Problem))
	}
	return !slices.ContainsFunc(grids.Grids, isRealGrid)
}

// checkOutputs marks a program's outputs for a problem's traps. It shows each trap
// that fails, and the known mistakes that would give those outputs.
func checkOutputs(req Request) (*Reply, error) {
	lang := req.Language
	problem := req.Command.Problem
	if complaint := checkOutputCount(lang, req.Command); complaint != nil {
		reply := newReply(req, Usage)
		reply.Body.Add(render.NoticeLines(lang, req.Notices)...)
		reply.Body.Add(complaint...)
		reply.addOutputsButton(problem)
		return reply, nil
	}

	outputs := command.SplitOutputs(req.Command.Outputs, problem)
	var trapMazes []*solver.Maze
	var failures []render.Part
	var misspelling *solver.Fault // only the first is reported, since the others repeat it
	right := 0
	firstFailed := 0
	for i, trap := range hunt.Traps(problem) {
		trapMazes = append(trapMazes, trap.Maze)
		fault := solver.Check(outputs[i], trap.Maze)
		switch {
		case fault == nil:
			right++
		case fault.Kind != solver.Misspelt:
			firstFailed = cmp.Or(firstFailed, i+1)
			failures = append(failures, failedTrap(lang, i+1, trap, fault)...)
		case misspelling == nil:
			misspelling = fault
		}
	}

	reply := newReply(req, Answered)
	reply.ProblemName = problem.Problem.Name
	if right < len(trapMazes) {
		reply.Outcome = Wrong
	}
	reply.Body.Say(catalog.Score{Right: right, Traps: len(trapMazes), Problem: render.Title(lang, problem)})
	if misspelling != nil {
		reply.Body.Add(render.Fault(lang, misspelling))
	}
	if failures == nil {
		reply.Body.Say(catalog.Text("check.no_proof"))
		reply.addOutputsButton(problem)
		return reply, nil
	}
	reply.addViewButtons(command.Command{Problem: problem, Trap: firstFailed})
	reply.addDiagnosis(trapMazes, outputs)
	reply.Body.AddOrAttach("traps.txt", 0, failures...)
	return reply, nil
}

// checkOutputCount complains unless a command lists one output for each trap.
func checkOutputCount(lang catalog.Language, c command.Command) []render.Part {
	if c.Problem == nil {
		return nil
	}
	outputs := len(command.SplitOutputs(c.Outputs, c.Problem))
	traps := len(hunt.Traps(c.Problem))
	if outputs == traps {
		return nil
	}
	count := catalog.OutputCount{Traps: traps, Outputs: outputs, OrMore: outputs == command.MaxOutputs}
	return []render.Part{render.Line(lang, count)}
}

// failedTrap shows what a trap tests, what is wrong with the output, and the right route.
func failedTrap(lang catalog.Language, number int, trap hunt.Trap, fault *solver.Fault) []render.Part {
	title := catalog.FailedTrap{Number: number, Tests: lang.Text("trap." + trap.Name)}
	var parts []render.Part
	if fault.Kind == solver.WrongAnswer {
		title.Answer = fault.Want
		title.Given = render.Sanitize(fault.Got)
		parts = []render.Part{render.Line(lang, title)}
	} else {
		parts = []render.Part{render.Line(lang, title), render.Fault(lang, fault)}
	}
	for _, c := range grid.Cases(trap.Maze) {
		parts = append(parts, render.Overlay(lang, c.Solve())...)
	}
	return parts
}

// addOutputsButton adds the button that opens the box for a problem's outputs.
func (r *Reply) addOutputsButton(problem *solver.Spelling) {
	r.addButton(command.Command{Verb: command.CheckOutputs, Problem: problem})
}

// outputsBox asks for a program's outputs for the traps of a command's problem.
func outputsBox(lang catalog.Language, c command.Command) *Box {
	if c.Problem == nil {
		return nil
	}
	return &Box{
		Command:     command.Command{Verb: command.CheckOutputs, Problem: c.Problem},
		Title:       lang.Label("outputs"),
		Label:       lang.Say(catalog.OutputsField{Traps: len(hunt.Traps(c.Problem))}),
		Placeholder: lang.Label("outputs_hint"),
		Submit:      lang.Label("submit"),
		Multiline:   true,
		TakesFile:   true,
	}
}
