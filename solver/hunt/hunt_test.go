package hunt

import (
	"slices"
	"strings"
	"testing"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/problems"
)

func eachSpelling(t *testing.T, test func(*testing.T, *solver.Spelling)) {
	t.Helper()
	for _, s := range solver.Spellings() {
		t.Run(s.ID, func(t *testing.T) {
			t.Parallel()
			test(t, s)
		})
	}
}

func trapMazes(s *solver.Spelling) (mazes []*solver.Maze) {
	for _, trap := range Traps(s) {
		mazes = append(mazes, trap.Maze)
	}
	return mazes
}

// mistakesOf returns those that only a large input exposes, or all the others.
func mistakesOf(s *solver.Spelling, large bool) []kit.Mistake {
	return slices.DeleteFunc(problems.KitOf(s).MistakesIn(s), func(m kit.Mistake) bool { return m.NeedsLarge() != large })
}

func predict(m *solver.Maze, steps [4]kit.Point, mistakes ...kit.Mistake) kit.Prediction {
	return problems.KitOf(m.Spelling()).Predict(m, steps, mistakes...)
}

// outputsOf returns what a program prints for each maze, and how often it is wrong.
func outputsOf(mazes []*solver.Maze, steps [4]kit.Point, mistakes ...kit.Mistake) (outputs []string, wrong int) {
	for _, m := range mazes {
		output := predict(m, steps, mistakes...).Output
		outputs = append(outputs, output)
		if solver.Check(output, m) != nil {
			wrong++
		}
	}
	return outputs, wrong
}

// checkValid holds mazes to all that their judge promises.
func checkValid(t *testing.T, s *solver.Spelling, mazes ...*solver.Maze) {
	t.Helper()
	if len(mazes) < 1 || len(mazes) > max(s.MaxCount, 1) {
		t.Fatalf("%d mazes in one input", len(mazes))
	}
	for _, m := range mazes {
		if m == nil {
			t.Fatal("a generator drew a grid that the judge could not give")
		}
		b := grid.BoardOf(m)
		if m.Spelling() != s || !b.HasJudgeSize() || grid.BrokenPromise(b) != nil || s.Solvable && m.Judge() == s.Problem.Failure {
			t.Fatalf("the judge could not give this:\n%.300v", m)
		}
	}
}

func TestReferenceAgreesWithSolver(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		for i, c := range Cases(s, 1, referenceRuns) {
			if c.Stage == StageLargest {
				break
			}
			for _, m := range c.Mazes() {
				if got := predict(m, stepOrders[i%len(stepOrders)]); solver.Check(got.Output, m) != nil || got.MayCrash || got.MayOverrun {
					t.Fatalf("the reference says %+v, the solver %s:\n%s", got, m.Output(), m)
				}
			}
		}
	})
}

func TestTrapsExposeEveryMistakeInEveryOrder(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		for _, mistake := range mistakesOf(s, false) {
			for _, model := range mistake.Models() {
				for _, steps := range stepOrders {
					if _, wrong := outputsOf(trapMazes(s), steps, model); wrong == 0 {
						t.Errorf("%s passes every trap in the order %v", model.Name, steps)
						break
					}
				}
			}
		}
	})
}

func TestTrapsTellMistakesApart(t *testing.T) {
	// The trap that has fires side by side is the one in which the last decides.
	twins := []Mistake{"first_fire_only", "unmarked_fires"}
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		mazes := trapMazes(s)
		for _, mistake := range mistakesOf(s, false) {
			outputs, _ := outputsOf(mazes, kit.Steps, mistake)
			want := names(mistake)
			if slices.Contains(twins, want[0]) {
				want = twins
			}
			if mistake.Name == kit.SwappedBounds && slices.Contains(Mistakes(s), kit.SwappedHeader) {
				want = []Mistake{kit.SwappedHeader, kit.SwappedBounds}
			}
			if got, _ := Diagnose(mazes, outputs); !slices.Equal(slices.Concat(got...), want) {
				t.Errorf("%s gives %q, which is diagnosed as %v", mistake.Name, outputs, got)
			}
		}
	})
}

func TestDiagnose(t *testing.T) {
	maze := func(kind, rows string) []*solver.Maze {
		return []*solver.Maze{solver.NewMaze(solver.Lookup(kind), strings.Fields(rows))}
	}
	fire2 := trapMazes(solver.Lookup("5427"))
	room := Tests(solver.Lookup("plain"))
	room = slices.DeleteFunc(room, func(c Case) bool { return c.Stage != StageOpen })
	for _, test := range []struct {
		name          string
		mazes, passed []*solver.Maze
		outputs       []string
		want          []Mistake
	}{
		{"an output that no mistake gives", maze("fire", "### #J. ###"), nil, []string{"77"}, nil},
		{"one number that only a pair gives", maze("fire", "#### #J.. ###. ###F"), nil, []string{"2"}, nil},
		{"one leg unchecked", maze("lever", "SXLOE"), nil, []string{"1"}, []Mistake{"failed_leg_added"}},
		{"an infinity for no way", maze("plain", "10111 10101 11101 00001 00001"), nil, []string{"1000000000"}, []Mistake{"right_down_only"}},
		{"a route", maze("labyrinth", "A.. ##. ##B"), nil, []string{"YES\n4\nDDRR\n"}, []Mistake{"route_backwards"}},
		{"its length alone", maze("labyrinth", "A.B .#. ..."), nil, []string{"yes 6"}, []Mistake{"depth_first"}},
		{"a space before the colon", maze("cave", "00 00"), nil, []string{"Problem 1 : 0"}, []Mistake{"wrong_case_label"}},
		{"sizes with no count", maze("houses", "11000 00000 11100 00000 00000"), nil, []string{"2\n3"}, []Mistake{"count_not_first"}},
		{"a time-out on an open grid", room[0].Mazes(), nil, []string{Timeout}, []Mistake{kit.LateMarking}},
		{"a later maze of one input", fire2[:2], fire2, []string{"2", "9"}, []Mistake{kit.StaleState}},
		{"but not of traps run apart", fire2[:2], nil, []string{"2", "9"}, nil},
	} {
		if got, tried := Diagnose(test.mazes, test.outputs, test.passed...); !tried || !slices.Equal(slices.Concat(got...), test.want) {
			t.Errorf("%s: got %v, %v, want %v", test.name, got, tried, test.want)
		}
	}
	if _, tried := Diagnose(maze("fire", "J"+strings.Repeat(".", 1000)), []string{"0"}); tried {
		t.Error("tried a grid outside the judge's sizes")
	}
}

func TestShrinkLeavesLittle(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		for _, mistake := range mistakesOf(s, false) {
			fails := func(mazes []*solver.Maze) bool {
				checkValid(t, s, mazes...)
				_, wrong := outputsOf(mazes, kit.Steps, mistake)
				return wrong > 0
			}
			rows, cols := nearestSize(s, 12, 15)
			for seed := range uint64(200) {
				if mazes := []*solver.Maze{Generate(s, rows, cols, seed)}; fails(mazes) {
					if small := Shrink(mazes, fails); !fails(small) || small[0].Rows()*small[0].Cols() > max(40, 4*s.MinSide*s.MinSide, 4*s.MinCells) {
						t.Errorf("%s shrank to:\n%s", mistake.Name, small[0])
					}
					break
				}
			}
		}
	})
}

func TestShrinkDropsTheCasesOfATrap(t *testing.T) {
	s := solver.Lookup("knight")
	mistake := kit.Mistake{Name: "queue_over_zeros"}
	fails := func(mazes []*solver.Maze) bool {
		output := predict(grid.Join(grid.Cases(mazes...)...), kit.Steps, mistake).Output
		return solver.Check(output, mazes...) != nil
	}
	traps := Traps(s)
	trap := traps[slices.IndexFunc(traps, func(t Trap) bool { return t.Name == "jumps_up" })]
	if small := Shrink([]*solver.Maze{trap.Maze}, fails); len(small) != 2 || !fails(small) {
		t.Errorf("shrank to:\n%s", s.Input(small...))
	}
}

func TestWhatACaseLeavesBehindIsDiagnosedInAnyUsualOrderOfJumps(t *testing.T) {
	s := solver.Lookup("knight")
	traps := trapMazes(s)
	for _, jumps := range [][]kit.Point{
		pointsOf([]int{1, 2, 2, 1, -1, -2, -2, -1}, []int{2, 1, -1, -2, -2, -1, 1, 2}),
		pointsOf([]int{-2, -2, -1, -1, 1, 1, 2, 2}, []int{-1, 1, -2, 2, -2, 2, -1, 1}),
		pointsOf([]int{1, 1, -1, -1, 2, 2, -2, -2}, []int{2, -2, 2, -2, 1, -1, 1, -1}),
	} {
		for _, model := range []string{"queue_not_emptied", "queue_over_minus_ones", "queue_over_zeros"} {
			// The last trap's cases also come one by one, as a shrunk input does.
			mazes := slices.Concat(grid.Cases(traps[len(traps)-1]), traps)
			var outputs []string
			var run *kit.Run
			for _, m := range mazes {
				if grid.CaseNumber(grid.Cases(m)[0]) == 1 {
					run = problems.KitOf(s).Start(kit.Order{Jumps: jumps}, kit.Mistake{Name: model})
				}
				outputs = append(outputs, run.Predict(m).Output)
			}
			if got, _ := Diagnose(mazes, outputs); !slices.Equal(slices.Concat(got...), []Mistake{"queue_not_emptied"}) {
				t.Errorf("%s with the jumps %v is diagnosed as %v", model, jumps, got)
			}
		}
	}
}

func TestOnlyOneOrderIsTriedIfAnyCaseIsLarge(t *testing.T) {
	s := solver.Lookup("knight")
	input := grid.Join(Generate(s, 300, 300, 1), Generate(s, 4, 4, 1))
	e := newEvidence(problems.KitOf(s), []*solver.Maze{input}, []string{"0 0"}, nil)
	if orders := e.ordersFor([]kit.Mistake{{JumpDependent: true}}); len(orders) != 1 {
		t.Errorf("%d orders are tried", len(orders))
	}
}

func pointsOf(rows, cols []int) (points []kit.Point) {
	for i := range rows {
		points = append(points, kit.At(rows[i], cols[i]))
	}
	return points
}

// The slow tests try every pair of mistakes in every problem.
func TestAPairOfMistakesIsDiagnosed(t *testing.T) {
	mazes := trapMazes(solver.Lookup("fire"))
	pair := []kit.Mistake{{Name: "fire_tie_allowed"}, {Name: "last_step_free"}}
	outputs, _ := outputsOf(mazes, kit.Steps, pair...)
	matches, _ := Diagnose(mazes, outputs)
	if !slices.ContainsFunc(matches, func(match []Mistake) bool { return slices.Equal(match, names(pair...)) }) {
		t.Errorf("%q is diagnosed as %v", outputs, matches)
	}
}

func TestMistakesDependOnTheSpelling(t *testing.T) {
	for _, test := range []struct {
		kind    string
		mistake Mistake
		want    bool
	}{
		{"14442", "one_layer_short", true},
		{"2206", "one_layer_short", false},
		{"5427", "stale_state", true},
		{"4179", "stale_state", false},
		{"1844", "swapped_header", false},
	} {
		if got := slices.Contains(Mistakes(solver.Lookup(test.kind)), test.mistake); got != test.want {
			t.Errorf("%s has %s: %v, want %v", test.kind, test.mistake, got, test.want)
		}
	}
}
