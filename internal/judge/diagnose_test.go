package judge

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// countsMoves makes a known mistake: it counts a route's moves, and not its cells.
func countsMoves(_ *solver.Maze, run *Execution) {
	cells, _ := strconv.Atoi(run.Output)
	run.Output = strconv.Itoa(cells - 1)
}

func TestAKnownMistakeIsNamed(t *testing.T) {
	if got := mistakeNames(Diagnose(judgePlain(t, countsMoves))); got != "moves_counted" {
		t.Errorf("named %q", got)
	}
}

func TestAMistakeMustGiveTheOutputsOnEveryTrap(t *testing.T) {
	// It agrees with counting moves on the smallest failing input, and on no larger one.
	j := judgePlain(t, func(m *solver.Maze, run *Execution) {
		countsMoves(m, run)
		if cellsOf(m) > 4 {
			run.Output += "0"
		}
	})
	if got := mistakeNames(Diagnose(j)); got != "" {
		t.Errorf("named %q", got)
	}
	j.evidence = evidence{}
	if got := mistakeNames(Diagnose(j)); got != "moves_counted" {
		t.Errorf("from the failing input alone, named %q", got)
	}
}

func TestAWastefulMistakeMustAgreeWithTheGrowth(t *testing.T) {
	// Marking a cell late would have exploded on the open grids, and is not linear.
	for _, exponent := range []float64{1, 2} {
		j := judgePlain(t, timeGrowsAs(exponent, 1400*time.Millisecond))
		if got := mistakeNames(Diagnose(j)); j.Verdict != TLE || got != "" {
			t.Errorf("%s as cells to the power %v: named %q", j.Verdict, exponent, got)
		}
	}
	j := judgePlain(t, func(m *solver.Maze, run *Execution) {
		if !strings.Contains(m.String(), "0") {
			run.Time += time.Duration(min(math.Pow(2, float64(m.Rows()+m.Cols())), 1e15))
		}
	})
	if got := mistakeNames(Diagnose(j)); got != "late_marking" {
		t.Errorf("exploding on open grids: named %q", got)
	}
}

func TestExtraOutput(t *testing.T) {
	labyrinth := solver.Lookup("labyrinth")
	for _, test := range []struct {
		spelling *solver.Spelling
		format   string // of the output, with the right answer
		want     ExtraOutput
	}{
		{plain, "reached it\n%s", ExtraBefore},
		{plain, "answer: %s", ExtraBefore},
		{plain, "start\n%s\ndone", ExtraAround},
		{plain, "a table: 1 %s 3", ""},
		{plain, "%.0s3 4 5 6 7 8 9 10 11 12 13 14 15 3", ""}, // right on the smallest grid, by chance
		{labyrinth, "reached it\n%s", ExtraBefore},
		{labyrinth, "start\n%s\ndone", ExtraAround},
	} {
		prints := func(_ *solver.Maze, run *Execution) { run.Output = fmt.Sprintf(test.format, run.Output) }
		j := mustJudge(t, &fakeRunner{reads: test.spelling, behave: prints}, submissionFor(test.spelling))
		j.Setup = Setup{} // the constant output is not what is tested here
		if d := Diagnose(j); d.ExtraOutput != test.want || d.Mistakes != nil {
			t.Errorf("%s, %q: %+v", test.spelling.ID, test.format, d)
		}
	}
}

func TestOutputAfterTheAnswerIsNamed(t *testing.T) {
	d := Diagnose(judgePlain(t, func(_ *solver.Maze, run *Execution) { run.Output += " done" }))
	if d.OutputFault == nil || d.OutputFault.Kind != solver.SurplusOutput || d.Mistakes != nil {
		t.Errorf("%+v", d)
	}
}

// growsAs returns a cost that is atFullSize on the plain maze's largest grid, and grows as a power of the cells.
func growsAs(m *solver.Maze, exponent, atFullSize float64) float64 {
	share := float64(cellsOf(m)) / float64(plain.MaxSide*plain.MaxSide)
	return atFullSize * math.Pow(share, exponent)
}

func timeGrowsAs(exponent float64, atFullSize time.Duration) behaviour {
	return func(m *solver.Maze, run *Execution) {
		run.Time += time.Duration(growsAs(m, exponent, float64(atFullSize)))
	}
}

func memoryGrowsAs(exponent float64, atFullSize int64) behaviour {
	return func(m *solver.Maze, run *Execution) {
		run.Memory += int64(growsAs(m, exponent, float64(atFullSize)))
	}
}

func TestTheCauseFollowsTheMeasuredGrowth(t *testing.T) {
	for want, behave := range map[Cause]behaviour{
		CauseTimeLinear:     timeGrowsAs(1, 1400*time.Millisecond),
		CauseTimeSteep:      timeGrowsAs(2, 2*time.Second),
		CauseTimeExplodes:   timeGrowsAs(5, 5*time.Second),
		CauseTimeTiny:       timeGrowsAs(0, time.Hour),
		CauseMemoryLinear:   memoryGrowsAs(1, 250*MB),
		CauseMemorySteep:    memoryGrowsAs(2, 400*MB),
		CauseMemoryExplodes: memoryGrowsAs(5, 900*MB),
		CauseMemoryTiny:     memoryGrowsAs(0, 900*MB),
	} {
		j := judgePlain(t, behave)
		if got := Diagnose(j).Cause; got != want {
			t.Errorf("%q, want %q, from %+v", got, want, GrowthTable(j))
		}
	}
}

func TestAStoppedRunIsOnlyALowerBound(t *testing.T) {
	finished := func(side, milliseconds int) Sample {
		return Sample{Rows: side, Cols: side, Figures: Figures{Time: time.Duration(milliseconds) * time.Millisecond}}
	}
	stopped := finished(1000, 4500)
	stopped.Stopped = true
	for name, test := range map[string]struct {
		growth []Sample
		want   Cause
	}{
		"one size":            {[]Sample{finished(125, 370)}, ""},
		"steep so far":        {[]Sample{finished(125, 200), finished(250, 1600)}, CauseTimeSteep},
		"linear so far":       {[]Sample{finished(250, 400), finished(500, 1300)}, CauseTimeLinear},
		"lost in noise":       {[]Sample{finished(125, 101), finished(250, 400)}, ""},
		"steep at the bound":  {[]Sample{finished(250, 160), finished(500, 340)}, CauseTimeSteep},
		"too close to differ": {[]Sample{finished(700, 2000), finished(750, 2600)}, ""},
	} {
		j := &Judgement{Verdict: TLE, Groups: []Group{{Peak: finished(1, 100).Figures}}, Growth: test.growth, Failed: stopped}
		if got := causeOf(j); got != test.want {
			t.Errorf("%s: %q, want %q", name, got, test.want)
		}
	}
}

func TestTryingEveryRouteIsToldFromAnEndlessLoop(t *testing.T) {
	everyRoute := judgePlain(t, func(m *solver.Maze, run *Execution) {
		floor := strings.Count(m.String(), "1")
		run.Time += time.Duration(min(math.Pow(1.6, float64(floor)), 1e15))
	})
	if got := Diagnose(everyRoute).Cause; got != CauseTimeExplodes || everyRoute.Failed.cells() > 49 {
		t.Errorf("every route: %q from %+v", got, GrowthTable(everyRoute))
	}
	endless := judgePlain(t, func(m *solver.Maze, run *Execution) {
		if m.Rows() >= 7 {
			run.Time = time.Hour
		}
	})
	if got := Diagnose(endless).Cause; got != CauseTimeTiny {
		t.Errorf("an endless loop: %q from %+v", got, GrowthTable(endless))
	}
}

func TestMeasuringStopsOnceTheGrowthIsPlainlySteep(t *testing.T) {
	submission := submissionFor(plain)
	submission.Limits.Time = 10 * time.Second
	submission.Cases = slices.DeleteFunc(hunt.Tests(plain), func(c hunt.Case) bool { return c.Stage == hunt.StageOpen })
	j := mustJudge(t, &fakeRunner{reads: plain, behave: timeGrowsAs(2, time.Minute)}, submission)
	if got := Diagnose(j).Cause; got != CauseTimeSteep || len(j.Growth) != 3 {
		t.Errorf("%q from %+v", got, GrowthTable(j))
	}
}

func TestCaveats(t *testing.T) {
	judgement := func(spelling string, language Language, peak Figures) *Judgement {
		s := solver.Lookup(spelling)
		return &Judgement{Spelling: s, File: "a", Verdict: AC, Limit: Figures(language.Limits(s.Limits)), Groups: []Group{{Peak: peak}}}
	}
	light := Figures{Time: time.Millisecond, Memory: MB}
	stopped := judgement("2178", CPP, Figures{Time: 1400 * time.Millisecond, Memory: MB})
	stopped.Verdict = TLE
	stopped.Failed.Stopped = true
	for name, test := range map[string]struct {
		judgement *Judgement
		want      Caveats
	}{
		"far from the limits": {judgement("2178", Java, light), Caveats{}},
		"close in time":       {judgement("2178", CPP, Figures{Time: 700 * time.Millisecond, Memory: MB}), Caveats{TimeClose: true}},
		"close in memory":     {judgement("2178", CPP, Figures{Memory: 170 * MB}), Caveats{MemoryClose: true}},
		"stopped":             {stopped, Caveats{}},
		"unmeasured":          {judgement("2178", CPP, Figures{}), Caveats{MemoryUnmeasured: true}},
		"another judge":       {judgement("1844", Python, light), Caveats{LimitsAssumed: true, AllowanceBorrowed: true}},
	} {
		if got := CaveatsOf(test.judgement); got != test.want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
