package solver_test

import (
	"testing"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// BenchmarkLargest reads and judges each of the largest cases of a stress test together.
func BenchmarkLargest(b *testing.B) {
	for _, kind := range []string{"fire", "ghost", "ice"} {
		s := solver.Lookup(kind)
		var input string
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

// BenchmarkWorst times the judge's output, and the proof, of each problem's worst cases.
func BenchmarkWorst(b *testing.B) {
	for _, s := range solver.Spellings() {
		for _, c := range hunt.Tests(s) {
			if c.Stage != hunt.StageLargest || s.Counted {
				continue
			}
			b.Run(s.ID+"/"+c.Name, func(b *testing.B) { benchmarkMaze(b, c.Mazes()[0]) })
		}
	}
}

// benchmarkMaze measures the judge's output alone, and then the proof with its overlay.
func benchmarkMaze(b *testing.B, m *solver.Maze) {
	b.Run("output", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			m.Output()
		}
	})
	b.Run("proof", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			m.Solve().Overlay()
		}
	})
}
