package judge

import (
	"math"
	"strconv"
	"testing"
	"time"

	"mazebot/solver"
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
