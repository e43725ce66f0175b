package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
)

// manySlides is the Twist of a maze whose exit seems nearer than it is.
func manySlides(r *grid.Result) bool {
	return len(r.Slides) >= 4 && r.Time > 0 || r.Outcome == grid.NoWay && r.Rounds() >= 3
}

// lattice draws the Room of a problem of slides, to which an open space is no
// work: rocks a knight's move apart, among which slides part and meet again, and
// an exit that is sealed off.
func lattice(s *kit.Sketch, exit byte) {
	for i := range s.Cells {
		if (2*(i/s.Cols)+i%s.Cols)%5 == 1 {
			s.Cells[i] = '#'
		}
	}
	s.Square(s.Last(), 1, '#')
	s.Set(s.Last(), exit)
}

// stairs draws one corridor from (1, 1) that turns at nearly every cell, and
// returns its end. It takes the most slides.
func stairs(s *kit.Sketch, floor byte) (end kit.Point) {
	s.Fill(kit.At(0, 0), s.Last(), '#')
	end = kit.At(1, 1)
	carve := func(rows, cols int) {
		to := end.Plus(kit.At(rows, cols))
		s.Fill(end, to, floor)
		s.Fill(to, end, floor)
		end = to
	}
	for across := 2; ; across = -across {
		for turn := range (s.Cols - 3) / 2 {
			if turn > 0 {
				carve(turn%2*2-1, 0)
			}
			carve(0, across)
		}
		below := (end.Row-1)/3*3 + 4
		if below+2 >= s.Rows {
			return end
		}
		carve(below-end.Row, 0)
	}
}
