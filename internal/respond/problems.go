package respond

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/grid"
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

// courseList lists every problem in the order in which to learn them, in units by technique.
func courseList(lang catalog.Language) []render.Part {
	course := solver.Problems()
	var units []string
	titles := map[string][]string{} // by unit
	for _, problem := range course {
		for _, s := range spellingsOf(problem) {
			unit := grid.DetailsOf(s).Unit
			if titles[unit] == nil {
				units = append(units, unit)
			}
			titles[unit] = append(titles[unit], render.Title(lang, s))
		}
	}

	parts := []render.Part{render.Line(lang, catalog.Text("problems.intro"))}
	for i, unit := range units {
		parts = append(parts, render.Line(lang, catalog.Lesson{
			Number:    i + 1,
			Technique: lang.Text("unit." + unit),
			Problems:  strings.Join(titles[unit], " · "),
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
