package judge

import (
	"math"
	"slices"
	"time"
)

// A Cause is a way of exceeding a limit. Its value is the key of its sentence in the catalog.
type Cause string

// The causes. "Tiny" is on an input too small to need much, "explodes" is far faster
// than the number of cells, "steep" is faster than it, and "linear" is no faster.
const (
	CauseAsleep         Cause = "asleep"
	CauseOutput         Cause = "output"
	CauseTimeTiny       Cause = "time_tiny"
	CauseTimeExplodes   Cause = "time_explodes"
	CauseTimeSteep      Cause = "time_steep"
	CauseTimeLinear     Cause = "time_linear"
	CauseMemoryTiny     Cause = "memory_tiny"
	CauseMemoryExplodes Cause = "memory_explodes"
	CauseMemorySteep    Cause = "memory_steep"
	CauseMemoryLinear   Cause = "memory_linear"
)

// A resource is time or memory: how to read it from a run's figures, and its causes.
type resource struct {
	amount                        func(Figures) float64
	noise                         float64 // a difference smaller than this means nothing
	tiny, explodes, steep, linear Cause
}

// exceededResource gives the resource that a verdict says was exceeded.
var exceededResource = map[Verdict]resource{
	TLE: {
		amount:   func(f Figures) float64 { return float64(f.Time) },
		noise:    float64(15 * time.Millisecond),
		tiny:     CauseTimeTiny,
		explodes: CauseTimeExplodes,
		steep:    CauseTimeSteep,
		linear:   CauseTimeLinear,
	},
	MLE: {
		amount:   func(f Figures) float64 { return float64(f.Memory) },
		noise:    2 * MB,
		tiny:     CauseMemoryTiny,
		explodes: CauseMemoryExplodes,
		steep:    CauseMemorySteep,
		linear:   CauseMemoryLinear,
	},
}

const (
	tinyCells         = 200
	steepExponent     = 1.35
	explosiveExponent = 2.6
)

// GrowthTable returns what a program that exceeded a limit took at each size, ending
// with the failing input. It returns nil if no other size was measured.
func GrowthTable(j *Judgement) []Sample {
	_, exceeded := exceededResource[j.Verdict]
	if !exceeded || len(j.Growth) == 0 {
		return nil
	}
	return append(slices.Clone(j.Growth), j.Failed)
}

// causeOf returns "" if no limit was exceeded, or if too few sizes were measured to tell how.
func causeOf(j *Judgement) Cause {
	r, exceeded := exceededResource[j.Verdict]
	switch {
	case j.Asleep:
		return CauseAsleep
	case j.Verdict == OLE:
		return CauseOutput
	case !exceeded:
		return ""
	case len(j.Growth) == 0 && j.Failed.cells() <= tinyCells:
		return r.tiny
	case len(j.Growth) < 2:
		return ""
	}
	exponent := growthExponent(j, r)
	switch {
	case exponent > explosiveExponent:
		return r.explodes
	case exponent > steepExponent:
		return r.steep
	default:
		return r.linear
	}
}

// growthExponent estimates the p for which the resource grows as the number of cells to
// the power p. One step alone is noisy, so it takes the steeper of the last two double steps.
func growthExponent(j *Judgement, r resource) float64 {
	startup := r.amount(j.Growth[0].Figures)
	if len(j.Groups) > 0 {
		startup = min(startup, r.amount(j.Groups[0].Peak))
	}
	work := func(s Sample) float64 { return max(r.amount(s.Figures)-startup, r.noise) }

	samples := GrowthTable(j)
	exponent := 0.0
	for i := max(len(samples)-2, 2); i < len(samples); i++ {
		from, to := samples[i-2], samples[i]
		sizeRatio := float64(to.cells()) / float64(from.cells())
		exponent = max(exponent, math.Log(work(to)/work(from))/math.Log(sizeRatio))
	}
	return exponent
}
