// Package frames draws a search as text: its steps, and its arrival times.
package frames

import (
	"cmp"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// Max is the most frames that any view has.
const Max = 60

// Sample returns at most n of the times from first to last, evenly spaced, with
// both of those among them. It needs n to be 2 or more.
func Sample(first, last, n int) []int {
	n = min(n, Max, last-first+1)
	times := []int{first}
	for i := 1; i < n; i++ {
		times = append(times, first+i*(last-first)/(n-1))
	}
	return times
}

// Rounds returns the first and the last round of a result's search. The last is the
// one that reaches the exit, the one in which the hazard takes the last of the
// frontier, or else the last in which the search gets anywhere.
func Rounds(r *solver.Result) (first, last int) {
	if !grid.HasRoute(r.Maze.Spelling()) {
		for _, panel := range grid.SearchPanels(r) {
			last = max(last, panel.Result.Rounds())
		}
		return 0, last
	}
	last = r.Rounds()
	if r.Outcome == solver.TooLate {
		last++
	}
	return grid.TraceOf(r).Round.At(grid.BoardOf(r.Maze).Start()), last
}

// SampleRounds returns at most n of the rounds of a result's search, as [Sample] does, and
// how many there are in all. Where a round is a cost, only the costs that some cell has count.
func SampleRounds(r *solver.Result, n int) (rounds []int, total int) {
	first, last := Rounds(r)
	if r.Maze.Spelling().Problem.Counts != solver.CountsCost {
		return Sample(first, last, n), last - first + 1
	}
	times := grid.TraceOf(r).Round
	reachesCell := make([]bool, last+1)
	for at := range times {
		if round := times.At(at); round != solver.Never && round <= last {
			reachesCell[round] = true
		}
	}
	var all []int
	for round := first; round <= last; round++ {
		if reachesCell[round] {
			all = append(all, round)
		}
	}
	for _, i := range Sample(0, len(all)-1, n) {
		rounds = append(rounds, all[i])
	}
	return rounds, len(all)
}

// AppendStep draws the search after a round. The start's symbol or the Frontier mark
// shows the frontier, and the hazard's symbol its spread. A cell that was visited
// before has its region's letter, or else the Stand mark.
func AppendStep(text []byte, r *solver.Result, round int) []byte {
	m := r.Maze
	s := m.Spelling()
	marks := s.Marks()
	trace := grid.TraceOf(r)
	text = grid.AppendGround(text, grid.BoardOf(m))
	cells := text[len(text)-len(m.String()):]
	if s.Problem.Goal == solver.ToCorner {
		cells[len(cells)-1] = marks.Exit
	}
	// In a state that has not come back to the start, its symbol would read as the frontier.
	if s.Problem.Family == solver.Fetching && r.Visit(m.Start(), round) == solver.Unseen {
		cells[grid.BoardOf(m).Start()] = s.Floor
	}
	drawSlides(cells, r, round)

	var visitedMarks [256]byte // what each symbol becomes once visited, or 0 if it stays
	for _, symbol := range s.Legend() {
		switch symbol.Role {
		case solver.Floor, solver.Cost, solver.Start:
			visitedMarks[symbol.Char] = marks.Stand
		case solver.Wall:
			visitedMarks[symbol.Char] = marks.Broken
		default:
		}
	}
	for row := 1; row <= m.Rows(); row++ {
		for i, symbol := range []byte(m.Row(row)) {
			if symbol == s.Wall && marks.Broken == 0 {
				continue
			}
			c := solver.Cell{Row: row, Col: i + 1}
			at := (row-1)*(m.Cols()+1) + i
			if hazard := r.HazardTime(c); hazard != solver.Never && hazard <= round {
				cells[at] = s.Hazard
			} else if visit := r.Visit(c, round); visit == solver.Frontier {
				cells[at] = cmp.Or(marks.Frontier, s.Start, marks.Start)
			} else if visit == solver.Visited {
				cells[at] = cmp.Or(trace.Regions.LetterAt(at), visitedMarks[symbol], symbol)
			}
		}
	}
	for _, highlight := range trace.Highlights {
		if highlight.BeforeSearch {
			highlight.Draw(cells)
		}
	}
	return text
}

// drawSlides draws the route's first slides, if it has any, since their ends
// alone do not show how the runner gets from one to the next.
func drawSlides(cells []byte, r *solver.Result, count int) {
	m := r.Maze
	steps := 0
	for _, slide := range r.Slides[:min(count, len(r.Slides))] {
		steps += slide.Cells
	}
	for c, d := range r.Route() {
		if steps == 0 {
			return
		}
		steps--
		if m.At(c) != m.Spelling().Exit {
			cells[(c.Row-1)*(m.Cols()+1)+c.Col-1] = byte(d)
		}
	}
}
