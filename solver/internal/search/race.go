package search

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"mazebot/internal/grid"
)

// Race solves the problems in which a runner on foot races a spreading hazard
// to one of the exits. The hazard is stopped by the symbol hazardWall.
//
// A hazard that can meet the runner on the way can also follow the rest of that
// route. So an exit is usable exactly when the runner's plain distance to it is
// less than the hazard's, and then every shortest route to it is safe.
func Race(b *grid.Board, hazardWall byte) *grid.Solution {
	runner := newFlood(b, b.Spelling.Wall).timesFrom(b.Spelling.Start)
	hazard := newFlood(b, hazardWall).timesFrom(b.Spelling.Hazard)
	return decideRace(b, runner, hazard, b.Exits())
}

// RaceToShelter is [Race] to one exit that the hazard cannot enter. The hazard
// cannot follow a route's last step, so the race is to the cells beside the exit.
func RaceToShelter(b *grid.Board) *grid.Solution {
	exit := b.Exit()
	timesAvoidingExit := func(source byte) grid.Times {
		f := newFlood(b, b.Spelling.Wall)
		f.block(exit)
		return f.timesFrom(source)
	}
	var gates []int
	for _, offset := range b.Offsets() {
		if b.Inside(exit + offset) {
			gates = append(gates, exit+offset)
		}
	}
	slices.Sort(gates)

	runner := timesAvoidingExit(b.Spelling.Start)
	hazard := timesAvoidingExit(b.Spelling.Hazard)
	s := decideRace(b, runner, hazard, slices.Values(gates))
	if s.Result.Outcome == grid.NoWay {
		return s
	}

	// Add the step onto the exit, which the searches left out.
	s.Result.Exit = b.Cell(exit)
	s.Trace.Round = slices.Clone(runner)
	if s.Result.Outcome == grid.Escaped {
		s.Trace.Route = append(s.Trace.Route, heading(s.Result.Gate, s.Result.Exit))
		s.Result.Time++
		s.Trace.Round[exit] = int32(s.Result.Time) + 1
	}
	gates = slices.DeleteFunc(gates, func(at int) bool { return runner[at] == 0 })
	nearest := slices.MinFunc(gates, func(a, b int) int { return cmp.Compare(runner[a], runner[b]) })
	runner[exit] = runner[nearest] + 1
	return s
}

// decideRace compares the runner's and the hazard's times at the gates, which are
// the cells where the race is decided, and returns the route to the best of them.
func decideRace(b *grid.Board, runner, hazard grid.Times, gates iter.Seq[int]) *grid.Solution {
	s := &grid.Solution{Trace: grid.Trace{Runner: runner, Hazard: hazard, Round: runner}}

	// lateness is 0 where the runner arrives first, 1 for a tie, and so on.
	lateness := func(at int) int {
		if hazard.At(at) == grid.Never {
			return 0
		}
		return max(runner.At(at)-hazard.At(at)+1, 0)
	}
	isBetter := func(at, than int) bool {
		if lateness(at) != lateness(than) {
			return lateness(at) < lateness(than)
		}
		return runner[at] < runner[than]
	}
	best := -1
	for at := range gates {
		if runner[at] != 0 && (best < 0 || isBetter(at, best)) {
			best = at
		}
	}
	if best < 0 {
		s.Result.Outcome = grid.NoWay
		return s
	}

	s.Result.Exit = b.Cell(best)
	s.Result.Gate = b.Cell(best)
	route, _ := traceBack(b, runner, best)
	if lateness(best) == 0 {
		s.Result.Time = len(route)
		s.Trace.Route = route
		return s
	}

	// The route ends where the hazard first catches the runner.
	cut := b.Cell(b.Start())
	steps := 0
	for lateness(b.Index(cut)) == 0 {
		cut = cut.Step(route[steps])
		steps++
	}
	_, threat := traceBack(b, hazard, best)
	s.Result.Outcome = grid.TooLate
	s.Result.Threat = b.Cell(threat)
	s.Result.Cut = cut
	s.Trace.Route = route[:steps]
	return s
}

// RaceTime returns only the time of [Race], when walls stop the hazard.
func RaceTime(b *grid.Board) (time int, escaped bool) {
	f, runner := newRaceFlood(b)
	escaped = f.raceHazard(runner)
	return runner.time, escaped
}

// newRaceFlood returns a flood whose goals are the exits, and the runner's frontier in it.
func newRaceFlood(b *grid.Board) (*flood, *frontier) {
	f := newFlood(b, b.Spelling.Wall)
	for at := range b.Exits() {
		f.addGoal(at)
	}
	return f, f.frontierAt(b.Start())
}

// raceHazard advances the hazard and the runner in turn, and reports whether the
// runner reaches a goal. The hazard goes first, since a tie loses. It need not
// enter the runner's cells: wherever it could go from there, the runner is ahead.
func (f *flood) raceHazard(runner *frontier) bool {
	if start := runner.patches[0]; f.tiles[start.tile].goal&start.cells != 0 {
		return true
	}
	hazard := f.frontierOf(f.board.Spelling.Hazard)
	for hazard.alive() && runner.alive() {
		f.advance(hazard)
		reached := f.advance(runner)
		if reached {
			return true
		}
	}
	return f.runAlone(runner, math.MaxInt)
}
