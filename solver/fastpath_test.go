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
				m := hunt.Generate(s, 5+int(seed%37), 5+int(seed%43), seed)
				if got, want := m.Output(), m.Solve().Output(); got != want {
					t.Fatalf("Output gives %q, and Solve %q:\n%s", got, want, s.Input(m))
				}
			}
		})
	}
}
