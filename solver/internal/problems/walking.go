package problems

import (
	"iter"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
)

// The mistakes in finding a route one step at a time.
const (
	movesCounted  = "moves_counted"
	rightDownOnly = "right_down_only"
	zeroUnreached = "zero_unreached"
	depthFirst    = "depth_first"
)

// searchFromStart returns a program's search, with any of the mistakes above.
func searchFromStart(p *kit.Program, move kit.Move) iter.Seq2[kit.State, int] {
	limitSteps(p)
	if p.Makes(depthFirst) {
		return p.DFS([]kit.Point{p.Start()}, move)
	}
	return p.BFS([]kit.Point{p.Start()}, move)
}

// limitSteps takes up and left from the steps of a program that tries only right and down.
func limitSteps(p *kit.Program) {
	if p.Makes(rightDownOnly) {
		p.Steps = slices.DeleteFunc(p.Steps, func(step kit.Point) bool { return step.Row < 0 || step.Col < 0 })
	}
}

// loopOnFreeCells models a search in which the start and a cell beside it both cost
// nothing. If 0 means "not reached", the two queue each other for ever, unless the
// program reaches the exit at no cost and stops.
func loopOnFreeCells(p *kit.Program, answer int) {
	if !p.Makes(zeroUnreached) {
		return
	}
	p.AddWork(kit.SlowWork)
	if answer > 0 {
		p.AddWork(kit.TimeoutWork)
	}
}

// cellCountOutput returns what a program prints for a route of so many steps, in a
// problem that counts the route's cells.
func cellCountOutput(p *kit.Program, steps int) string {
	if steps != kit.Never && !p.Makes(movesCounted) {
		steps++
	}
	return p.Verdict(steps)
}

// countCells makes the rules that count a route's cells from those that count its steps.
func countCells(steps grid.Rules) grid.Rules {
	return grid.Rules{
		Solve: func(b *grid.Board) *grid.Solution {
			s := steps.Solve(b)
			if s.Result.Outcome == grid.Escaped {
				s.Result.Time++
			}
			return s
		},
		Judge: func(b *grid.Board) (time int, escaped bool) {
			time, escaped = steps.Judge(b)
			return time + 1, escaped
		},
	}
}

// openCorners makes floor of the two cells that a route from corner to corner needs.
func openCorners(b *kit.Builder) {
	b.Set(kit.At(0, 0), '.')
	b.Set(b.Last(), '.')
}

// cornerSnake draws one corridor from corner to corner.
func cornerSnake(b *kit.Builder) {
	end := b.Snake()
	b.Fill(kit.At(0, 0), kit.At(0, 1), '.')
	b.Fill(end, kit.At(b.Rows-1, end.Col), '.')
	b.Fill(kit.At(b.Rows-1, end.Col), b.Last(), '.')
}

// cornerTree draws a corridor from the first corner to the root of a tree, and
// walls in the last corner.
func cornerTree(b *kit.Builder) {
	root := b.Tree()
	b.Fill(kit.At(0, 0), kit.At(0, root.Col), '.')
	b.Fill(kit.At(0, root.Col), root, '.')
	b.Square(b.Last(), 2, '#')
	openCorners(b)
}
