package bot

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// listed is how many slides or broken walls a sentence names.
const listed = 6

// why words the proof of a result, in the way of its problem's family.
func (l Language) why(r *solver.Result) Part {
	s := r.Maze.Spelling()
	t := l.terms(s)
	var proof catalog.Message
	switch family := s.Problem.Family; {
	case r.Outcome == solver.NoWay:
		proof = catalog.NoWay{
			Terms: t, Needed: catalog.Count(r.Needed), Allowed: catalog.Count(r.Allowed),
			Held: spaced(r.Held), Locked: spaced(r.Locked), Passed: r.Passed,
		}
	case family == solver.Racing:
		proof = race(t, r)
	case family == solver.Breaking:
		proof = breach(t, r)
	case family == solver.Fetching && len(r.Legs) == 1:
		proof = catalog.Direct{At: place(r.Exit), Steps: catalog.Count(r.Steps())}
	case family == solver.Fetching:
		proof = catalog.Journey{Moves: catalog.Count(r.Steps()), Time: catalog.Count(r.Time), Parts: legs(t, r)}
	case family == solver.Sliding:
		proof = catalog.Journey{Moves: catalog.Count(len(r.Slides)), Time: catalog.Count(r.Time), Parts: l.slides(t, r.Slides)}
	default:
		proof = catalog.Walk{Terms: t, At: place(r.Exit), Steps: catalog.Count(r.Steps()), Cells: catalog.Count(r.Steps() + 1)}
	}
	return styled(t.Say(proof))
}

// spaced sets symbols apart, so that they do not read as a word.
func spaced(symbols string) catalog.Word {
	return catalog.Word(strings.Join(strings.Split(symbols, ""), " "))
}

func race(t *catalog.Terms, r *solver.Result) catalog.Race {
	m := catalog.Race{
		Terms: t, TooLate: r.Outcome == solver.TooLate, At: place(r.Exit), Threat: place(r.Threat),
		RunnerTime: catalog.Count(r.RunnerTime(r.Gate)), HazardTime: catalog.Count(r.HazardTime(r.Gate)), Time: catalog.Count(r.Time),
	}
	if r.Gate != r.Exit {
		m.Gate = place(r.Gate)
	}
	return m
}

func breach(t *catalog.Terms, r *solver.Result) catalog.Breach {
	var walls []string
	for _, c := range r.Broken[:min(len(r.Broken), listed)] {
		walls = append(walls, place(c))
	}
	return catalog.Breach{
		Terms: t, Cells: catalog.Count(r.Steps() + 1), Count: catalog.Count(len(r.Broken)), Allowed: catalog.Count(r.Allowed),
		Walls: strings.Join(walls, ", "), Unlisted: catalog.Count(len(r.Broken) - len(walls)),
	}
}

// roleKeys names the roles in a problem's words.
var roleKeys = map[solver.Role]string{
	solver.Start: "start", solver.Exit: "exit", solver.Wall: "wall", solver.Hazard: "hazard",
	solver.Lever: "lever", solver.Key: "key", solver.Door: "door",
}

func legs(t *catalog.Terms, r *solver.Result) string {
	var words []string
	for _, leg := range r.Legs {
		noun := t.Text(roleKeys[r.Maze.Spelling().Role(leg.Symbol)])
		words = append(words, t.Say(catalog.Leg{Steps: catalog.Count(leg.Steps), Noun: noun, At: place(leg.To), Symbol: catalog.Word(rune(leg.Symbol))}))
	}
	return strings.Join(words, ", ")
}

var directionIDs = map[solver.Direction]string{
	solver.Up: "direction.up", solver.Down: "direction.down", solver.Left: "direction.left", solver.Right: "direction.right",
}

// slides lists the first slides of a route, and sums up the rest.
func (l Language) slides(t *catalog.Terms, slides []solver.Slide) string {
	var words []string
	rest := catalog.MoreSlides{CountsCost: t.CountsCost}
	for i, s := range slides {
		if i < listed || len(slides) == listed+1 {
			words = append(words, t.Say(catalog.Slide{CountsCost: t.CountsCost, Direction: l.word(directionIDs[s.Direction]), Cells: s.Cells, Cost: s.Cost}))
		} else {
			rest.Count, rest.Cost = rest.Count+1, rest.Cost+s.Cost
		}
	}
	if rest.Count > 0 {
		words = append(words, t.Say(rest))
	}
	return strings.Join(words, ", ")
}

// printsRoute reports whether the judge expects more than the verdict.
func printsRoute(r *solver.Result) bool {
	return r.Maze.Spelling().Problem.Routed && r.Outcome == solver.Escaped
}

func (l Language) printedRoute(r *solver.Result) Part {
	output := r.Output()
	m := catalog.PrintedRoute{Verdict: r.Verdict, Steps: r.Steps(), Letters: output[len(output)-r.Steps():]}
	if m.Cut = r.Steps() > maxQuote; m.Cut {
		m.Letters = m.Letters[:maxQuote/4]
	}
	return l.line(m)
}
