package draw

import (
	"math"

	"mazebot/solver"
)

// A scene draws one result, at any moment.
type scene struct {
	*sheet
	result   *solver.Result
	spelling *solver.Spelling
	labels   Labels
	shade    scale    // of the hazard's times or the floor's costs; its last is Never if there are neither
	grounds  [256]ink // of each symbol, until a hazard comes
}

// A moment is what one panel or frame shows.
type moment struct {
	round    int // how far the search and the hazard have got
	from, to int // the steps of the route that are drawn
}

// finished is the round of a still picture, which has the hazard's whole spread
// and nothing of the search's progress.
const finished = math.MaxInt

func newScene(r *solver.Result, labels Labels, sheet *sheet) *scene {
	s := &scene{sheet: sheet, result: r, spelling: r.Maze.Spelling(), labels: labels, shade: scale{firstShade, solver.Never}}
	switch {
	case s.spelling.Problem.Counts == solver.CountsCost:
		s.shade.last = 9
	case r.Spreads():
		s.eachCell(func(c solver.Cell, symbol byte) {
			if symbol != s.spelling.Wall {
				s.shade.last = max(s.shade.last, r.HazardTime(c))
			}
		})
	}
	for _, symbol := range s.spelling.Legend() {
		s.grounds[symbol.Char] = s.groundOf(symbol)
	}
	return s
}

func (s *scene) groundOf(symbol solver.Symbol) ink {
	switch role := symbol.Role; {
	case role == solver.Wall:
		return wall
	case role == solver.Cost:
		return s.shade.ink(int(symbol.Char - '0'))
	case s.cell < roomForLetters && markerInks[role] != paper:
		return markerInks[role]
	default:
		return white
	}
}

// draw fills the current panel.
func (s *scene) draw(now moment) {
	s.paintCells(s.painter(now))
	if s.cell >= roomForLines {
		s.eachCell(func(c solver.Cell, symbol byte) { s.drawDot(c, symbol, now) })
	}
	s.drawRoute(now)
	s.drawMarkers(now)
	if s.cell >= roomForNumbers {
		s.drawNumbers(now)
	}
}

// painter returns what gives each cell its ink.
func (s *scene) painter(now moment) func(solver.Cell, byte) ink {
	r, solid, searching := s.result, s.spelling.Problem.Family != solver.Breaking, now.round != finished
	stuck := !searching && r.Outcome == solver.NoWay && s.cell < roomForLines
	return func(c solver.Cell, symbol byte) ink {
		colour := s.grounds[symbol]
		if colour == wall && solid {
			return wall
		}
		if time := r.HazardTime(c); colour == white && time != solver.Never && time <= now.round {
			colour = s.shade.ink(time)
		}
		switch {
		case searching:
			return s.searchedOver(colour, s.visit(c, now))
		case stuck && s.stands(c, symbol):
			return stand
		default:
			return colour
		}
	}
}

// visit has no frontier once the route is being traced, which it would hide.
func (s *scene) visit(c solver.Cell, now moment) solver.Visit {
	visit := s.result.Visit(c, now.round)
	if visit == solver.Frontier && now.to > 0 {
		return solver.Visited
	}
	return visit
}

// searchedOver returns the ink of a cell in a search. Visited ground that has a
// colour keeps it, unless that is only a cost and the cell has no room for a dot.
func (s *scene) searchedOver(ground ink, visit solver.Visit) ink {
	switch {
	case visit == solver.Unseen:
		return ground
	case visit == solver.Frontier:
		return frontier
	case s.cell < roomForLines && s.spelling.Problem.Counts == solver.CountsCost:
		return route
	case ground == white:
		return visited
	case ground == wall:
		return breached
	default:
		return ground
	}
}

// stands reports whether to show that a runner with no way out can be on a cell.
func (s *scene) stands(c solver.Cell, symbol byte) bool {
	return s.result.Outcome == solver.NoWay && symbol != s.spelling.Wall && s.result.RunnerTime(c) != solver.Never
}

// drawDot marks a cell that is visited or, in a still picture, one where the runner is stuck.
func (s *scene) drawDot(c solver.Cell, symbol byte, now moment) {
	switch {
	case now.round == finished && s.stands(c, symbol):
		s.stamp(s.disc(s.cell*2/5+2), s.centre(c), stand)
	case now.round != finished && s.visit(c, now) == solver.Visited:
		s.stamp(s.disc(s.cell/6+2), s.centre(c), route)
	}
}
