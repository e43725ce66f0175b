package grid

import "strconv"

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

// Output returns the same text as [Maze.Output].
func (r *Result) Output() string {
	if !r.Maze.problem().Routed {
		return r.Verdict
	}
	return r.Maze.problem().routeOutput(r.trace.Route, r.Outcome == Escaped)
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
