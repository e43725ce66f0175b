package bot

import (
	"cmp"
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// A sheet is a quiz's message, which is its only record. Its buttons have the
// maze or its recipe, and the users that it names are the one who set it and
// then those who have solved it.
type sheet struct {
	maze    *solver.Maze
	pointer order
	limits  Limits
}

// quiz sets the maze given, or else a generated one.
func quiz(w *writer, req *request) error {
	if req.from.isQuiz() && len(req.grids.list) > 0 && req.grids.list[0].valid() { // another like it, or its setter would change
		req.kind, req.grids = req.grids.list[0].Maze.Spelling(), grids{}
	}
	if req.grids.presence() < present && req.kind != nil {
		req.recipe = req.completed()
		req.recipe.quiz = w.Language
		if req.grids = gridsOf(req.recipe.make()); req.grids.list == nil {
			w.misuse(w.wrongSize(req.kind))
			return nil
		}
	} else if req.recipe.quiz == "" { // a maze from gen is carried like any other
		req.recipe = order{}
	}
	g, ok := w.single(req)
	if !ok {
		return nil
	}
	q := sheet{g.Maze, req.pointer(g.Maze), w.limits}
	q.pointer.kind, q.pointer.quiz = g.Maze.Spelling(), w.Language
	w.reply = q.reply([]string{req.in.Author})
	switch text := g.Maze.Spelling().Input(g.Maze); {
	case q.pointer.hasRecipe():
	case w.carries(text):
		w.reply.Input = text
	case !req.from.detached():
		w.reply.Origin = req.from.source
	default:
		w.reply = newWriter(w.Language, w.limits).reply
		w.misuse(catalog.Text("quiz.too_large"))
	}
	return nil
}

// reply writes the quiz. Its room for names does not depend on how many there are.
func (q sheet) reply(users []string) Reply {
	const listed = 40
	w, s := newWriter(q.pointer.quiz, q.limits), q.maze.Spelling()
	w.reply.Kind = s.Problem.Name
	w.add(w.verdictLine(q.maze, w.word("quiz.title")), w.line(catalog.Quiz{Routed: s.Problem.Routed, Rules: w.suggest("rules", s)}))
	w.add(w.naming(catalog.Text("quiz.set_by"), users[0]))

	others := w.line(catalog.Text("quiz.others"))
	full := w.naming(catalog.Solvers{Count: listed}, slices.Repeat([]string{strings.Repeat("0", 20)}, listed)...)
	w.addOrAttach("input.txt", w.size(full, others), input(q.maze))
	if solvers := users[1:]; len(solvers) > 0 {
		solvers = solvers[:min(len(solvers), listed)]
		if w.add(w.naming(catalog.Solvers{Count: len(solvers)}, solvers...)); len(solvers) == listed {
			w.add(others)
		}
	}
	w.addButton(q.pointer.action("answer"), w.Label("answer"))
	w.addButton(q.pointer.action("reveal"), w.Label("reveal"))
	return w.reply
}

func (l Language) answerBox(o order) Box {
	box := Box{Command: o.action("answer"), Title: l.word("quiz.title"), Label: l.Label("answer_field"), Submit: l.Label("submit")}
	if p := o.kind.Problem; p.Routed {
		box.Lines, box.Placeholder = true, l.Label("route_hint")
	} else {
		box.Placeholder = l.say(catalog.AnswerHint{Success: p.Success, Failure: p.Failure})
	}
	return box
}

// answerQuiz marks an answer in private, and puts a right one on the quiz's list.
func answerQuiz(w *writer, req *request) error {
	g, ok := w.single(req)
	if w.reply.audience = askerOnly; !ok {
		return nil
	}
	outputs := splitOutputs(req.outputs, g.Maze.Spelling())
	if len(outputs) != 1 || !isOutput(outputs[0]) {
		w.misuse(catalog.Text("quiz.no_answer"))
		return nil
	}
	if !w.mark(g.Maze, outputs[0]) {
		return nil
	}
	q, solver := sheet{g.Maze, req.order, w.limits}, req.in.Author
	q.pointer.quiz = cmp.Or(q.pointer.quiz, w.Language)
	carried := ""
	if req.from.in.Own && !q.pointer.hasRecipe() {
		carried = g.Maze.Spelling().Input(g.Maze)
	}
	w.reply.Amend = func(users []string) (Reply, bool) {
		if len(users) == 0 || slices.Contains(users[1:], solver) {
			return Reply{}, false
		}
		amended := q.reply(append(slices.Clip(users), solver))
		amended.Input, amended.Files = carried, nil
		return amended, len(amended.Users()) > len(users)
	}
	return nil
}

// mark says right or wrong, and nothing that tells the answer. Case does not
// matter here: a person answers, and no program.
func (w *writer) mark(m *solver.Maze, given string) (right bool) {
	given = fitted(strings.ToUpper(given), m)
	if right = solver.Check(given, m) == nil || !m.Spelling().Problem.Routed && strings.EqualFold(given, m.Judge()); right {
		w.tell(catalog.Text("quiz.right"))
	} else {
		w.reply.Outcome = Wrong
		w.tell(catalog.NotRight{Routed: m.Spelling().Problem.Routed})
	}
	return right
}

// reveal gives the full reply: to all if the one who set the quiz asks, and
// otherwise in private, with no buttons that would show it to all.
func reveal(w *writer, req *request) error {
	req.verb = nil
	err := solve(w, req)
	if req.from.setter != req.in.Author {
		w.reply.audience, w.reply.Buttons, w.reply.Input, w.reply.Origin = askerOnly, nil, "", nil
	}
	return err
}

// keepSecret answers a request that would give a quiz away.
func keepSecret(w *writer, req *request) error {
	if req.in.Via == ViaMenu {
		return reveal(w, req)
	}
	if req.unmet.is("check") {
		w.misuse(catalog.Text("help.usage"))
		w.add(w.synopsis("check", firstKind()))
		return nil
	}
	w.misuse(catalog.Text("quiz.hidden"))
	return nil
}

func (req *request) showsAnswer() bool {
	return req.verb == nil || req.verb.takes == aMaze && req.verb.typed()
}

// wouldSpoil reports whether the reply would give away a quiz, by its own message
// or by the one that set it, or answer a hidden maze that was only to be checked.
func (req *request) wouldSpoil() bool {
	setsQuiz := req.from.in.saysQuiz() && req.from.in.Addressed && !req.from.answered
	return req.showsAnswer() && (req.from.isQuiz() || setsQuiz || req.unmet.is("check") && req.from != req.own && req.isSecret())
}

// isSecret reports whether the maze is a quiz, or was hidden by whoever posted it.
func (req *request) isSecret() bool {
	return req.from.isQuiz() || req.from.asked && req.from.in.hasSpoiler() || req.from.in.saysQuiz()
}
