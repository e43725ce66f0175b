package bot

import (
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// checksTraps reports whether what follows "check KIND" is outputs for the traps,
// and not an answer and a maze. Digits can look like either.
func (req *request) checksTraps() bool {
	if !req.verb.is("check") || req.kind == nil {
		return false
	}
	outputs := splitOutputs(req.outputs, req.kind)
	if len(outputs) < 2 {
		return false
	}
	if slices.ContainsFunc(outputs, func(output string) bool { return !isOutput(output) }) {
		return req.own.grids.presence() == absent
	}
	return !slices.ContainsFunc(req.own.grids.list, func(g grid) bool {
		if g.valid() {
			return min(g.Maze.Rows(), g.Maze.Cols()) > 1
		}
		return g.Err.Rows > 1 && g.Err.Cols > 2 && len(outputs) != len(hunt.Traps(req.kind))
	})
}

// check judges an answer to the maze given, or a program's outputs for the traps.
func check(w *writer, req *request) error {
	if req.answer == "" && req.kind == nil {
		w.misuse(catalog.Text("help.usage"))
		w.add(w.synopsis("check", firstKind()))
		return nil
	}
	if req.checksTraps() || req.answer == "" {
		return checkOutputs(w, req)
	}
	g, ok := w.single(req)
	switch {
	case !ok:
	case req.isSecret():
		w.mark(g.Maze, req.answer)
	default:
		return w.checkAnswer(g.Found, req.answer, w.closing(req))
	}
	return nil
}

// single returns the request's one valid maze, or says why it has none.
func (w *writer) single(req *request) (g grid, ok bool) {
	switch g = req.grids.list[0]; {
	case len(req.grids.list) > 1:
		w.misuse(catalog.OneMaze{Command: w.suggest(req.verb.name, nil), Mazes: len(req.grids.list) + req.grids.skipped})
		return g, false
	case !g.valid():
		w.reply.Outcome = Refused
		w.add(w.Remarks(g.Found)...)
		w.offer(req)
		return g, false
	default:
		w.reply.Kind = g.Maze.Spelling().Problem.Name
		return g, true
	}
}

// fitted drops what was taken for the length of a route, where there is none.
func fitted(answer string, m *solver.Maze) string {
	if verdict, length, _ := strings.Cut(answer, " "); !m.Spelling().Problem.Routed && continuesRoute([]string{verdict}, length) {
		return verdict
	}
	return answer
}

func (w *writer) checkAnswer(f solver.Found, given string, closing []Part) error {
	a, r := w.answer(f, "")
	given = fitted(given, f.Maze)
	switch fault := solver.Check(given, f.Maze); {
	case fault == nil:
		w.tell(catalog.Right{Answer: r.Verdict, Walked: given != r.Verdict})
	case fault.Kind == solver.WrongAnswer || fault.Kind == solver.Misspelt:
		w.reply.Outcome = Wrong
		if w.tell(catalog.Wrong{Answer: fault.Want, Given: inert(fault.Got)}); fault.Kind == solver.Misspelt {
			w.add(w.fault(fault))
		} else {
			w.add(w.diagnosis([]*solver.Maze{f.Maze}, []string{given})...)
		}
	default:
		w.reply.Outcome = Wrong
		if w.add(w.line(catalog.Text("check.wrong_route")), w.fault(fault)); fault.Kind != solver.NoRoute {
			w.add(w.diagnosis([]*solver.Maze{f.Maze}, []string{given})...)
		}
	}
	w.add(slices.Concat(a.head, a.why, a.remarks, closing)...)
	if w.limits.Size == nil { // a terminal has room for it all, and no use for files
		w.add(a.body...)
		return nil
	}
	return w.addBody(a, r, "")
}

// miscount says so if there is not an output for each trap.
func (l Language) miscount(s *solver.Spelling, outputs []string) []Part {
	if traps := len(hunt.Traps(s)); len(outputs) != traps {
		return []Part{l.line(catalog.OutputCount{Traps: traps, Outputs: len(outputs), OrMore: len(outputs) == manyOutputs})}
	}
	return nil
}

// checkOutputs judges a program's outputs for the traps.
func checkOutputs(w *writer, req *request) error {
	text := req.outputs
	if strings.TrimFunc(text, isGap) == "" {
		text = req.own.text()
	}
	outputs := splitOutputs(text, req.kind)
	if refusal := w.miscount(req.kind, outputs); refusal != nil {
		w.reply.Outcome = Usage
		w.add(slices.Concat(w.notices(req.notices, false), refusal)...)
		w.offerOutputs(req.kind)
		return nil
	}
	w.checkTraps(req.kind, outputs)
	return nil
}

func (w *writer) checkTraps(s *solver.Spelling, outputs []string) {
	var mazes []*solver.Maze
	var failed, spelling []Part
	right := 0
	for i, trap := range hunt.Traps(s) {
		mazes = append(mazes, trap.Maze)
		switch fault := solver.Check(outputs[i], trap.Maze); {
		case fault == nil:
			right++
		case fault.Kind != solver.Misspelt:
			failed = append(failed, w.failedTrap(i+1, trap, fault)...)
		case spelling == nil:
			spelling = []Part{w.fault(fault)}
		}
	}

	w.reply.Kind = s.Problem.Name
	if right < len(mazes) {
		w.reply.Outcome = Wrong
	}
	w.tell(catalog.Score{Right: right, Traps: len(mazes), Problem: w.title(s)})
	if w.add(spelling...); failed == nil {
		w.tell(catalog.Text("check.no_proof"))
		return
	}
	w.add(w.diagnosis(mazes, outputs)...)
	w.addOrAttach("traps.txt", 0, failed...)
}

func (l Language) failedTrap(number int, trap hunt.Trap, fault *solver.Fault) []Part {
	title := catalog.FailedTrap{Number: number, Tests: l.word("trap." + trap.Name)}
	overlay := l.overlay(trap.Maze.Solve())
	if fault.Kind != solver.WrongAnswer {
		return append([]Part{l.line(title), l.fault(fault)}, overlay...)
	}
	title.Answer, title.Given = fault.Want, inert(fault.Got)
	return append([]Part{l.line(title)}, overlay...)
}
