package bot

import (
	"cmp"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// guide answers a message that has no order, or not what its order needs.
func (w *writer) guide(req *request) error {
	s, wanted, atHand := req.problem(), cmp.Or(req.verb, req.unmet), len(req.grids.list) > 0
	debugging := req.trouble || req.sendsProgram()
	w.reply.Outcome = Usage
	switch {
	case req.failedOnFiles(debugging):
		w.reply.Outcome = Refused
		w.add(w.notices(req.notices, false)...)
	case req.unknown != "" && s == nil:
		w.tell(catalog.UnknownProblem{Name: inert(req.unknown)})
		w.problems()
	case req.in.Via == ViaBox && !debugging:
		w.add(w.notice(Notice{Topic: NoMaze}), sample(cmp.Or(s, firstKind())))
	case wanted != nil && wanted.takes == aKind:
		w.askKind(wanted)
	case debugging:
		return w.advise(s, req.slow)
	case wanted != nil && wanted.takes != nothing && !atHand && (req.prose == 0 || !wanted.is("solve")):
		w.usage(wanted, s)
	default:
		w.likeliest(s, atHand)
	}
	return nil
}

// failedOnFiles reports whether the maze may be in a file that could not be read.
// A screenshot from someone who is debugging shows a verdict, and no maze.
func (req *request) failedOnFiles(debugging bool) bool {
	return len(req.grids.list) == 0 && (req.from.unread() || len(req.notices) > 0 && !debugging)
}

func (w *writer) askKind(v *verb) {
	w.tell(catalog.WhichProblem{Example: w.suggest(v.name, firstKind())})
	w.offerKinds(order{verb: v, choice: forCommand}, usualKinds())
}

// usualKinds returns the usual spelling of each problem.
func usualKinds() (kinds []*solver.Spelling) {
	for _, p := range solver.Problems() {
		kinds = append(kinds, solver.Lookup(p.Name))
	}
	return kinds
}

// downloadPage is where a release's archives are. The linker sets it.
var downloadPage string

// advise answers someone whose program fails. The bot never runs it.
func (w *writer) advise(s *solver.Spelling, slow bool) error {
	w.tell(catalog.Advice{Slow: slow, Judge: "mazebot judge " + cmp.Or(s, firstKind()).ID + " main.py", Page: downloadPage})
	if s == nil {
		w.askKind(verbNamed("traps"))
		return nil
	}
	w.reply.Outcome = Answered
	return w.traps(s)
}

// usage shows how to give a command its maze.
func (w *writer) usage(v *verb, s *solver.Spelling) {
	s = cmp.Or(s, firstKind())
	w.add(w.line(catalog.Text("help.usage")), w.synopsis(v.name, s))
	if v.is("quiz") {
		w.reply.audience = everyone // or the quiz would be private too
		w.offerKinds(order{verb: v, choice: forCommand}, usualKinds())
		return
	}
	w.add(w.line(catalog.Text("answer.no_maze")), sample(s))
}

// likeliest offers three commands: for the maze at hand, or else for a problem.
func (w *writer) likeliest(s *solver.Spelling, atHand bool) {
	s = cmp.Or(s, firstKind())
	names := []string{"traps", "rules", "help"}
	if atHand {
		names = []string{"steps", "check", "traps"}
	}
	w.tell(catalog.Text("help.likeliest"))
	for _, name := range names {
		w.add(w.synopsis(name, s))
	}
	if !atHand {
		w.add(w.line(catalog.Try{Problem: w.title(s), Solve: w.solveWords(s)}), sample(s))
	}
}
