package solver_test

import (
	"testing"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// The searches for the output alone work on tiles, so these grids span several.
func TestOutputAgreesWithSolve(t *testing.T) {
	for _, s := range solver.Spellings() {
		t.Run(s.ID, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(fastPathSeeds) {
				rows, cols := min(5+int(seed%37), s.MaxSide), min(5+int(seed%43), s.MaxSide)
				if !hunt.CanGenerate(s, rows, cols) {
					cols = rows
				}
				m := hunt.Generate(s, rows, cols, seed)
				if got, want := m.Output(), m.Solve().Output(); got != want {
					t.Fatalf("Output gives %q, and Solve %q:\n%s", got, want, s.Input(m))
				}
			}
		})
	}
}
