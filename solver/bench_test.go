package solver_test

import (
	"testing"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// BenchmarkLargest reads and judges each of the largest cases of a stress test together.
func BenchmarkLargest(b *testing.B) {
	for _, kind := range []string{"fire", "ghost", "ice"} {
		s, input := solver.Lookup(kind), ""
		for _, c := range hunt.Cases(s, 1, 0) {
			if c.Stage == hunt.StageLargest {
				input += s.Input(c.Mazes()...)
			}
		}
		b.Run(kind, func(b *testing.B) {
			b.SetBytes(int64(len(input)))
			for b.Loop() {
				for f := range solver.Scan(input) {
					f.Maze.Judge()
				}
			}
		})
	}
}
