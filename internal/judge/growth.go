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

// causeOf returns "" if no limit was exceeded, or if the measurements cannot tell how.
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
	case len(j.Growth) == 0:
		return ""
	default:
		return newCurve(j, r, GrowthTable(j)).cause()
	}
}

// A curve is how much of a resource a program took at growing sizes.
type curve struct {
	resource resource
	samples  []Sample // smallest first
	startup  float64  // what the program takes whatever the size
	noise    float64  // work below this cannot be measured
}

func newCurve(j *Judgement, r resource, samples []Sample) curve {
	startup := r.amount(samples[0].Figures)
	if len(j.Groups) > 0 {
		startup = min(startup, r.amount(j.Groups[0].Peak))
	}
	return curve{resource: r, samples: samples, startup: startup, noise: max(r.noise, startup/2)}
}

// work returns what a sample took beyond the program's start-up.
func (c curve) work(s Sample) float64 { return c.resource.amount(s.Figures) - c.startup }

// isMeasurable reports whether a run finished, and did enough work to be told from noise.
func (c curve) isMeasurable(s Sample) bool { return !s.Stopped && c.work(s) >= c.noise }

// cause classifies the curve by its last two samples. A lower bound can show that the
// growth is fast, but only two measurable runs can show that it is linear.
func (c curve) cause() Cause {
	steepest, measured := 0.0, false
	for i := max(len(c.samples)-2, 1); i < len(c.samples); i++ {
		exponent, exact := c.exponentAt(i)
		steepest = max(steepest, exponent)
		measured = measured || exact
	}
	switch {
	case steepest > explosiveExponent:
		return c.resource.explodes
	case steepest > steepExponent:
		return c.resource.steep
	case measured:
		return c.resource.linear
	default:
		return ""
	}
}

// exponentAt estimates the p for which the work grows as the number of cells to the power p,
// on the way to the i-th sample. Unless the estimate is exact, it is only a lower bound.
//
// Close sizes differ mostly by noise. So it compares with the nearest sample that
// has at most a third of the cells or, failing that, of the work.
func (c curve) exponentAt(i int) (exponent float64, exact bool) {
	const leastRatio = 3
	to := c.samples[i]
	from := c.samples[0]
	for _, earlier := range c.samples[:i] {
		if leastRatio*earlier.cells() <= to.cells() {
			from = earlier
		}
	}
	sizeRatio := float64(to.cells()) / float64(from.cells())
	workRatio := max(c.work(to), c.noise) / max(c.work(from), c.noise)
	if sizeRatio <= 1 || max(sizeRatio, workRatio) < leastRatio {
		return 0, false
	}
	return math.Log(workRatio) / math.Log(sizeRatio), c.isMeasurable(from) && c.isMeasurable(to)
}
