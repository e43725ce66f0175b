package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
)

// takesManySlides reports whether the route, or the search that finds none, is
// too long to see at a glance.
func takesManySlides(r *grid.Result) bool {
	if r.Outcome == grid.NoWay {
		return r.Rounds() >= 3
	}
	return len(r.Slides) >= 4 && r.Time > 0
}

// lattice draws the OpenGrid of a sliding problem, in which a truly open space takes
// few slides. It has rocks a knight's move apart, among which routes part and meet
// again, and an exit that is walled in.
func lattice(b *kit.Builder, exit byte) {
	for i := range b.Cells {
		if (2*(i/b.Cols)+i%b.Cols)%5 == 1 {
			b.Cells[i] = '#'
		}
	}
	b.Square(b.Last(), 1, '#')
	b.Set(b.Last(), exit)
}

// stairs draws one corridor from (1, 1) that turns at nearly every cell, and
// returns its end. This shape takes the most slides.
func stairs(b *kit.Builder, floor byte) (end kit.Point) {
	b.Fill(kit.At(0, 0), b.Last(), '#')
	end = kit.At(1, 1)
	carve := func(rows, cols int) {
		to := end.Plus(kit.At(rows, cols))
		b.Fill(end, to, floor)
		b.Fill(to, end, floor)
		end = to
	}
	for across := 2; ; across = -across {
		for turn := range (b.Cols - 3) / 2 {
			if turn > 0 {
				carve(turn%2*2-1, 0)
			}
			carve(0, across)
		}
		below := (end.Row-1)/3*3 + 4
		if below+2 >= b.Rows {
			return end
		}
		carve(below-end.Row, 0)
	}
}
