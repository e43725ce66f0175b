package render

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/grid"
	"mazebot/solver"
)

// maxListed is the most slides or broken walls that a reason names.
const maxListed = 6

// reason returns the sentence that says why a result is right. A result may carry its
// own reason, and otherwise has that of its problem's family.
func reason(lang catalog.Language, r *solver.Result) Part {
	if fact := grid.TraceOf(r).Reason; fact != nil {
		return Styled(sayFact(lang, r.Maze.Spelling(), *fact))
	}
	terms := lang.Terms(r.Maze.Spelling())
	family := r.Maze.Spelling().Problem.Family
	steps := catalog.Count(r.Steps())
	var proof catalog.Message
	switch {
	case r.Outcome == solver.NoWay:
		proof = noWayProof(terms, r)
	case family == solver.Racing:
		proof = raceProof(terms, r)
	case family == solver.Breaking:
		proof = brokenWallsProof(terms, r)
	case family == solver.Fetching && len(r.Legs) == 1:
		proof = catalog.Direct{At: position(r.Exit), Steps: steps}
	case family == solver.Fetching:
		proof = catalog.Journey{Moves: steps, Time: catalog.Count(r.Time), Parts: listLegs(terms, r)}
	case family == solver.Sliding:
		slides := listSlides(lang, terms, r.Slides)
		proof = catalog.Journey{Moves: catalog.Count(len(r.Slides)), Time: catalog.Count(r.Time), Parts: slides}
	default:
		proof = catalog.Walk{Terms: terms, At: position(r.Exit), Steps: steps, Cells: steps + 1}
	}
	return Styled(terms.Say(proof))
}

func noWayProof(terms *catalog.Terms, r *solver.Result) catalog.NoWay {
	return catalog.NoWay{
		Terms:   terms,
		Needed:  catalog.Count(r.Needed),
		Allowed: catalog.Count(r.Allowed),
		Held:    spacedSymbols(r.Held),
		Locked:  spacedSymbols(r.Locked),
		Passed:  r.Passed,

		ReachesFloor: grid.ReachesFloor(r),
	}
}

// spacedSymbols puts a space between symbols, so that they do not read as a word.
func spacedSymbols(symbols string) catalog.Word {
	return catalog.Word(strings.Join(strings.Split(symbols, ""), " "))
}

func raceProof(terms *catalog.Terms, r *solver.Result) catalog.Race {
	proof := catalog.Race{
		Terms:      terms,
		TooLate:    r.Outcome == solver.TooLate,
		At:         position(r.Exit),
		Threat:     position(r.Threat),
		RunnerTime: catalog.Count(r.RunnerTime(r.Gate)),
		HazardTime: catalog.Count(r.HazardTime(r.Gate)),
		Time:       catalog.Count(r.Time),
	}
	if r.Gate != r.Exit {
		proof.Gate = position(r.Gate)
	}
	return proof
}

func brokenWallsProof(terms *catalog.Terms, r *solver.Result) catalog.BrokenWalls {
	var listed []string
	for _, wall := range r.Broken[:min(len(r.Broken), maxListed)] {
		listed = append(listed, position(wall))
	}
	count := len(r.Broken) + grid.TraceOf(r).UnlistedWalls
	return catalog.BrokenWalls{
		Terms:    terms,
		Cells:    catalog.Count(r.Steps() + 1),
		Count:    catalog.Count(count),
		Allowed:  catalog.Count(r.Allowed),
		Walls:    strings.Join(listed, ", "),
		Unlisted: catalog.Count(count - len(listed)),
	}
}

// roleKeys gives the key of each role's noun in a problem's table of the catalog.
var roleKeys = map[solver.Role]string{
	solver.Start:    "start",
	solver.Exit:     "exit",
	solver.Wall:     "wall",
	solver.Hazard:   "hazard",
	solver.Lever:    "lever",
	solver.Key:      "key",
	solver.Door:     "door",
	grid.OtherPiece: "other_piece",
}

// listLegs says how long each leg of a route is, and what it leads to.
func listLegs(terms *catalog.Terms, r *solver.Result) string {
	var phrases []string
	for _, leg := range r.Legs {
		role := r.Maze.Spelling().Role(leg.Symbol)
		phrases = append(phrases, terms.Say(catalog.Leg{
			Steps:  catalog.Count(leg.Steps),
			Noun:   terms.Text(roleKeys[role]),
			At:     position(leg.To),
			Symbol: catalog.Symbol(leg.Symbol),
		}))
	}
	return strings.Join(phrases, ", ")
}

// directionIDs gives the ID of each direction's word in the catalog.
var directionIDs = map[solver.Direction]string{
	solver.Up:    "direction.up",
	solver.Down:  "direction.down",
	solver.Left:  "direction.left",
	solver.Right: "direction.right",
}

// listSlides describes the first slides of a route, and sums up the rest.
func listSlides(lang catalog.Language, terms *catalog.Terms, slides []solver.Slide) string {
	listed := len(slides)
	if listed > maxListed+1 { // summing up a single slide would save nothing
		listed = maxListed
	}
	var phrases []string
	for _, slide := range slides[:listed] {
		phrases = append(phrases, terms.Say(catalog.Slide{
			CountsCost: terms.CountsCost,
			Direction:  lang.Text(directionIDs[slide.Direction]),
			Cells:      slide.Cells,
			Cost:       slide.Cost,
		}))
	}
	if listed < len(slides) {
		rest := catalog.MoreSlides{CountsCost: terms.CountsCost}
		for _, slide := range slides[listed:] {
			rest.Count++
			rest.Cost += slide.Cost
		}
		phrases = append(phrases, terms.Say(rest))
	}
	return strings.Join(phrases, ", ")
}

// printsRoute reports whether the judge expects the route after the verdict.
func printsRoute(r *solver.Result) bool {
	return r.Maze.Spelling().Problem.Routed && r.Outcome == solver.Escaped
}

// printedRoute returns a line that quotes the route as the judge expects it, or
// only the beginning of a long one.
func printedRoute(lang catalog.Language, r *solver.Result) Part {
	output := r.Output()
	route := catalog.PrintedRoute{
		Verdict: r.Verdict,
		Steps:   r.Steps(),
		Letters: output[len(output)-r.Steps():],
		Cut:     r.Steps() > maxQuote,
	}
	if route.Cut {
		route.Letters = route.Letters[:maxQuote/4]
	}
	return Line(lang, route)
}
