package bot

import (
	"cmp"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func sample(s *solver.Spelling) Part { return input(hunt.Example(s)) }

// firstKind is the problem of the examples, unless the user names another.
func firstKind() *solver.Spelling { return solver.Spellings()[0] }

func help(w *writer, req *request) error {
	w.reply.Outcome = Help
	w.add(w.help(req.problem())...)
	return nil
}

// Home returns what the bot shows on a page of its own: the help, with a maze to try.
func (l Language) Home() []Part { return l.help(nil) }

func (l Language) help(s *solver.Spelling) []Part {
	s = cmp.Or(s, firstKind())
	parts := []Part{l.line(catalog.Intro{Problems: len(solver.Problems())}), l.line(catalog.Text("help.commands"))}
	for _, v := range verbs {
		if v.typed() && !v.is("help") {
			parts = append(parts, l.synopsis(v.name, s))
		}
	}
	return append(parts, l.line(catalog.Try{Problem: l.title(s), Solve: l.solveWords(s)}), sample(s))
}

// solveWords returns what has to be said with a problem's maze, if anything.
func (l Language) solveWords(s *solver.Spelling) string {
	if s.Problem.Unasked {
		return ""
	}
	return l.suggest("solve", s)
}

// synopsis shows a command by an example that works for a problem.
func (l Language) synopsis(name string, s *solver.Spelling) Part {
	side := max(s.MinSide, 8)
	return bullet(l.say(catalog.Synopsis{
		Verb: name, Word: l.suggest(name, nil), WithKind: l.suggest(name, s),
		Answer: oneLine(hunt.Example(s).Output()), Rows: side, Cols: side + 4,
	}))
}

func rules(w *writer, req *request) error {
	w.reply.Kind = req.kind.Problem.Name
	w.rules(req.kind)
	return nil
}

func problems(w *writer, _ *request) error {
	w.problems()
	return nil
}
