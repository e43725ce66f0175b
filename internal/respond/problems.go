package respond

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
)

func init() {
	register(command.Problems, handler{reply: problems})
}

// problems lists the course.
func problems(req Request) (*Reply, error) {
	reply := newReply(req, Answered)
	reply.Body.Add(courseList(req.Language)...)
	return reply, nil
}

// courseList lists every problem in the order in which to learn them, each with the
// technique that it teaches.
func courseList(lang catalog.Language) []render.Part {
	parts := []render.Part{render.Line(lang, catalog.Text("problems.intro"))}
	course := solver.Problems()
	for i, problem := range course {
		spellings := spellingsOf(problem)
		var others []string
		for _, s := range spellings[1:] {
			others = append(others, render.Title(lang, s))
		}
		parts = append(parts, render.Line(lang, catalog.Lesson{
			Number:    i + 1,
			Name:      render.Title(lang, spellings[0]),
			Sources:   strings.Join(others, ", "),
			Technique: lang.Terms(spellings[0]).Text("technique"),
		}))
	}
	first := solver.Lookup(course[0].Name)
	return append(parts, render.Line(lang, catalog.CourseHint{
		Rules:    command.Rules.WithProblem(lang, first),
		Generate: command.Generate.WithProblem(lang, first),
	}))
}

// spellingsOf returns a problem as each of its judges gives it.
func spellingsOf(problem *solver.Problem) []*solver.Spelling {
	var spellings []*solver.Spelling
	for _, s := range solver.Spellings() {
		if s.Problem == problem {
			spellings = append(spellings, s)
		}
	}
	return spellings
}
