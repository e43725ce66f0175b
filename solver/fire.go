package solver

import "math"

var fire = Problem{
	Name: "fire", MinSide: 1, MaxSide: 1000, Failure: "IMPOSSIBLE",
	judge: judgeFire, solve: solveFire,
}

var (
	boj4179 = Spelling{
		Problem: &fire, Judge: "BOJ", Number: "4179",
		Symbols: "#.JF", Start: 'J', Wall: wall, Hazard: 'F',
		terrain: ".#", signature: "J",
	}
	uva11624 = Spelling{
		Problem: &fire, Judge: "UVa", Number: "11624", Counted: true,
		Symbols: "#.JF", Start: 'J', Wall: wall, Hazard: 'F',
		terrain: ".#", signature: "J",
	}
	// Many other problems draw with @ and *, so these are no signature.
	boj5427 = Spelling{
		Problem: &fire, Judge: "BOJ", Number: "5427", Counted: true, ColsFirst: true,
		Symbols: "#.@*", Start: '@', Wall: wall, Hazard: '*',
		terrain: ".#",
	}
)

// solveFire races the fire to the border, from where one more step leads out.
func solveFire(m *Maze) *Result {
	r := race(m, m.border(), wall)
	if r.Outcome != Escaped {
		return r
	}
	for i, offset := range m.offsets() {
		if !m.inside(m.index(r.Exit) + offset) {
			r.route = append(r.route, directions[i])
			break
		}
	}
	r.Time++
	return r
}

// judgeFire advances the fire and the runner together, the fire first since a
// tie loses. The fire need not enter the runner's cells: wherever it could go
// from there, the runner is ahead of it.
func judgeFire(m *Maze) (time int, escaped bool) {
	f := newFlood(m, wall)
	for at := range m.border() {
		if m.grid[at] == m.spelling.Start {
			return 1, true
		}
		f.addGoal(at)
	}
	flames, runner := f.frontOf(m.spelling.Hazard), f.frontOf(m.spelling.Start)
	for time = 1; flames.alive() && runner.alive(); time++ {
		f.advance(flames)
		if f.advance(runner) {
			return time + 1, true
		}
	}
	steps, escaped := f.run(runner, math.MaxInt)
	return time + steps, escaped
}
