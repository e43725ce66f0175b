package draw

import (
	"math"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// A scene draws snapshots of one result into a figure's panels.
type scene struct {
	figure   *figure
	result   *solver.Result // the whole result, until show is given a panel's
	spelling *solver.Spelling
	labels   Labels

	// statesApart is set if each panel shows one state of the search.
	statesApart bool

	// groundScale shades the times of whatever spreads, or the floor's costs. Its maximum is Never if there are neither.
	groundScale scale
	// groundColours has the colour of each symbol's cells, until a hazard reaches them.
	groundColours [256]colourIndex
}

// A snapshot is what one panel or frame shows.
type snapshot struct {
	round               int  // how far the search and the hazard have got
	firstStep, lastStep int  // the route is drawn after firstStep, up to lastStep
	tracing             bool // the search is over, and the route is being traced
	movedOn             bool // the route has gone on from this panel to another
}

// finished is the round of a still picture, which has the hazard's whole spread
// and nothing of the search's progress.
const finished = math.MaxInt

func newScene(r *solver.Result, labels Labels, f *figure) *scene {
	s := &scene{
		figure:      f,
		result:      r,
		spelling:    r.Maze.Spelling(),
		labels:      labels,
		groundScale: scale{gradient: groundGradient, maximum: solver.Never},
	}
	switch {
	case s.spelling.Problem.Counts == solver.CountsCost:
		s.groundScale.maximum = 9
	case s.spreads():
		cells := r.Maze.String()
		for at := range len(cells) {
			if cells[at] != s.spelling.Wall {
				s.groundScale.maximum = max(s.groundScale.maximum, s.spreadTimes().At(at))
			}
		}
	}
	for _, symbol := range s.spelling.Legend() {
		s.groundColours[symbol.Char] = s.groundColour(symbol)
	}
	return s
}

func (s *scene) trace() *grid.Trace { return grid.TraceOf(s.result) }

func (s *scene) index(c solver.Cell) int { return grid.BoardOf(s.result.Maze).Index(c) }

// spreadTimes returns the times by which the floor is shaded: the hazard's or, in a
// problem that is only about spreading, the search's own. They are nil if nothing spreads.
func (s *scene) spreadTimes() grid.Times {
	if s.spelling.Problem.Family == grid.Spreading {
		return s.trace().Runner
	}
	return s.trace().Hazard
}

func (s *scene) spreads() bool { return s.spreadTimes() != nil }

func (s *scene) groundColour(symbol solver.Symbol) colourIndex {
	switch {
	case symbol.Role == solver.Wall:
		return wallColour
	case symbol.Role == grid.Filled:
		return declaredColour(grid.DetailsOf(s.spelling).Colours[symbol.Char], paleColours, wallColour)
	case symbol.Role == solver.Cost:
		return s.groundScale.colour(int(symbol.Char - '0'))
	case s.figure.cellSize < roomForLetters && slices.Contains(s.markedRoles(), symbol.Role):
		return s.markerColour(symbol.Char)
	default:
		return white
	}
}

// show makes a panel's result the one that is drawn.
func (s *scene) show(r *solver.Result) {
	s.result = r
	s.figure.maze = r.Maze
}

// draw draws a snapshot of a panel's result in the figure's selected panel.
func (s *scene) draw(r *solver.Result, now snapshot) {
	f := s.figure
	s.show(r)
	hasRoute := grid.HasRoute(s.spelling)
	if s.trace().Regions != nil {
		s.drawRegions(now)
	} else {
		f.paintCells(s.cellColours(now))
	}
	if hasRoute && f.cellSize >= roomForLines {
		f.eachCell(func(c solver.Cell, symbol byte) { s.drawDot(c, symbol, now) })
	}
	for _, route := range s.routes() {
		s.drawRoute(route, now)
	}
	s.drawMarkers(now)
	switch {
	case hasRoute && f.cellSize >= roomForNumbers:
		s.drawNumbers(now)
	case !hasRoute && s.spreads():
		s.drawSpreadTimes(now)
	}
}

// cellColours returns the function that gives each cell its colour in a snapshot.
func (s *scene) cellColours(now snapshot) func(solver.Cell, byte) colourIndex {
	wallsBreak := s.spelling.Problem.Family == solver.Breaking
	searching := now.round != finished
	noRoomForDots := s.figure.cellSize < roomForLines
	spread := s.spreadTimes()
	return func(c solver.Cell, symbol byte) colourIndex {
		colour := s.groundColours[symbol]
		if colour == wallColour && !wallsBreak {
			return wallColour
		}
		time := spread.At(s.index(c))
		if colour == white && time != solver.Never && time <= now.round {
			colour = s.groundScale.colour(time)
		}
		switch {
		case searching:
			return s.searchColour(colour, s.visit(c, now))
		case noRoomForDots && s.showsReachable(c, symbol):
			return reachableColour
		default:
			return colour
		}
	}
}

// visit returns a cell's part in the search. Once the route is being traced, the
// frontier counts as visited, since its strong colour would hide the route.
func (s *scene) visit(c solver.Cell, now snapshot) solver.Visit {
	visit := s.result.Visit(c, now.round)
	if visit == solver.Frontier && now.tracing {
		return solver.Visited
	}
	return visit
}

// searchColour returns the colour of a cell during the search. A visited cell that
// is shaded keeps its shade, unless that is only a cost and there is no room for a dot.
func (s *scene) searchColour(ground colourIndex, visit solver.Visit) colourIndex {
	switch {
	case visit == solver.Unseen:
		return ground
	case visit == solver.Frontier:
		return frontierColour
	case s.figure.cellSize < roomForLines && s.spelling.Problem.Counts == solver.CountsCost:
		return routeColour
	case ground == white:
		return visitedColour
	case ground == wallColour:
		return visitedWallColour
	default:
		return ground
	}
}

// showsReachable reports whether the runner has no way out, and can reach this cell.
func (s *scene) showsReachable(c solver.Cell, symbol byte) bool {
	return s.isStuck() && symbol != s.spelling.Wall && s.result.RunnerTime(c) != solver.Never
}

// isStuck reports whether there is a runner, who has no way out.
func (s *scene) isStuck() bool { return s.result.Outcome == solver.NoWay && grid.HasRoute(s.spelling) }

// drawDot marks a cell that the search has visited or, in a still picture, one
// that a runner with no way out can reach.
func (s *scene) drawDot(c solver.Cell, symbol byte, now snapshot) {
	f := s.figure
	switch {
	case now.round == finished && s.showsReachable(c, symbol):
		f.drawDisc(f.centre(c), f.cellSize*2/5+2, reachableColour)
	case now.round != finished && s.visit(c, now) == solver.Visited:
		f.drawDisc(f.centre(c), f.cellSize/6+2, routeColour)
	}
}
