package problems

import (
	"iter"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
)

// The mistakes in finding a route with nothing but walls in the way.
const (
	movesCounted  = "moves_counted"
	rightDownOnly = "right_down_only"
	depthFirst    = "depth_first"
)

// walk searches from the start.
func walk(p *kit.Program, move kit.Move) iter.Seq2[kit.State, int] {
	limitSteps(p)
	if p.Makes(depthFirst) {
		return p.Descend([]kit.Point{p.Start()}, move)
	}
	return p.Explore([]kit.Point{p.Start()}, move)
}

func limitSteps(p *kit.Program) {
	if p.Makes(rightDownOnly) {
		p.Steps = slices.DeleteFunc(p.Steps, func(step kit.Point) bool { return step.Row < 0 || step.Col < 0 })
	}
}

// printCells is what a program prints if it should count a route's cells.
func printCells(p *kit.Program, steps int) string {
	if steps != kit.Never && !p.Makes(movesCounted) {
		steps++
	}
	return p.Verdict(steps)
}

// countCells makes the rules that count a route's cells from those that count its steps.
func countCells(steps grid.Rules) grid.Rules {
	return grid.Rules{
		Solve: func(b *grid.Board) *grid.Proof {
			p := steps.Solve(b)
			if p.Outcome == grid.Escaped {
				p.Time++
			}
			return p
		},
		Judge: func(b *grid.Board) (time int, escaped bool) {
			time, escaped = steps.Judge(b)
			return time + 1, escaped
		},
	}
}

// openCorners makes floor of the two cells that a route from corner to corner needs.
func openCorners(s *kit.Sketch) {
	s.Set(kit.At(0, 0), '.')
	s.Set(s.Last(), '.')
}

// cornerSnake is one corridor from corner to corner.
func cornerSnake(s *kit.Sketch) {
	end := s.Snake()
	s.Fill(kit.At(0, 0), kit.At(0, 1), '.')
	s.Fill(end, kit.At(s.Rows-1, end.Col), '.')
	s.Fill(kit.At(s.Rows-1, end.Col), s.Last(), '.')
}

// cornerTree leads from the first corner to the root of a tree, and not to the last.
func cornerTree(s *kit.Sketch) {
	root := s.Tree()
	s.Fill(kit.At(0, 0), kit.At(0, root.Col), '.')
	s.Fill(kit.At(0, root.Col), root, '.')
	s.Square(s.Last(), 2, '#')
	openCorners(s)
}
