package hunt

import (
	"crypto/sha256"
	"fmt"
	"mazebot/solver"
	"mazebot/solver/internal/problems"
	"testing"
)

func TestZZ(t *testing.T) {
	for _, s := range solver.Spellings()[:16] {
		h, f, p, sh := sha256.New(), sha256.New(), sha256.New(), sha256.New()
		k := problems.KitOf(s)
		for i, c := range append(Tests(s), Cases(s, 7, 150)...) {
			var ms []*solver.Maze
			if c.Resized != nil {
				ms = c.Resized(70)
			} else {
				ms = c.Mazes()
			}
			fmt.Fprint(h, c.Name, s.Input(ms...))
			m := ms[0]
			r := m.Solve()
			fmt.Fprint(f, m.Output(), r.Overlay(), r.Verdict, r.Outcome, r.Time, r.Exit, r.Gate, r.Cut, r.Threat, r.Slides, r.Passed, r.Broken, r.Allowed, r.Needed, r.Legs, r.Held, r.Locked, r.Path(), r.Rounds())
			ls, o := r.Layers()
			fmt.Fprint(f, o)
			if m.Rows()*m.Cols() > 400 {
				continue
			}
			for a := 1; a <= m.Rows(); a++ {
				for b := 1; b <= m.Cols(); b++ {
					c := solver.Cell{Row: a, Col: b}
					fmt.Fprint(f, r.RunnerTime(c), r.HazardTime(c), r.Moves(c), r.Visit(c, 3))
					for _, l := range ls {
						fmt.Fprint(f, l.Time(c), l.Held, l.Broken)
					}
				}
			}
			for _, mi := range k.MistakesIn(s) {
				for _, mo := range mi.Models() {
					fmt.Fprint(p, k.Predict(m, stepOrders[i%24], mo))
				}
			}
			if i%20 == 19 {
				want := m.Judge()
				sm := Shrink(ms, func(x []*solver.Maze) bool { return x[0].Judge() == want })
				fmt.Fprint(sh, s.Input(sm...))
				d, ok := Diagnose(sm[:1], []string{"3"})
				fmt.Fprint(sh, d, ok)
			}
		}
		for seed := range uint64(6) {
			fmt.Fprint(h, s.Input(Quiz(s, 0, 0, seed)))
		}
		fmt.Printf("%s %.4x %.4x %.4x %.4x\n", s.ID, h.Sum(nil), f.Sum(nil), p.Sum(nil), sh.Sum(nil))
	}
}
