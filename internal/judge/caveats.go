package judge

// Caveats are the reasons why the real judge might have decided otherwise.
type Caveats struct {
	TimeClose         bool // the peak time is close to its limit, on either side
	MemoryClose       bool // the peak memory is close to its limit, on either side
	MemoryUnmeasured  bool // memory could not be measured, so it was not judged
	ClassNotMain      bool // the Java class has a name that most judges would not find
	LimitsAssumed     bool // the problem's judge does not publish its limits
	AllowanceBorrowed bool // the language got Baekjoon's allowance on another judge's problem
}

// A figure is close to its limit if it is within these factors of it.
const (
	closeTimeFactor   = 1.5
	closeMemoryFactor = 1.2
)

// CaveatsOf returns a judgement's caveats. A command and a compile error have none.
func CaveatsOf(j *Judgement) Caveats {
	if j.File == "" || j.Verdict == CE {
		return Caveats{}
	}
	// A figure matters if the program passed, or failed by that figure without being stopped.
	matters := func(exceeded Verdict) bool {
		return j.Verdict == AC || j.Verdict == exceeded && !j.Failed.Stopped
	}
	peak := j.Peak()
	problem := j.Spelling.Limits
	usualTime, usualMemory := j.Chosen.Time == 0, j.Chosen.Memory == 0
	timeWidened := usualTime && j.Limit.Time != problem.Time
	memoryWidened := usualMemory && j.Limit.Memory != int64(problem.MemoryMB)*MB
	return Caveats{
		TimeClose:         matters(TLE) && within(closeTimeFactor, float64(peak.Time), float64(j.Limit.Time)),
		MemoryClose:       matters(MLE) && within(closeMemoryFactor, float64(peak.Memory), float64(j.Limit.Memory)),
		MemoryUnmeasured:  peak.Memory == 0,
		ClassNotMain:      j.Class != "" && j.Class != "Main",
		LimitsAssumed:     problem.Assumed && (usualTime || usualMemory),
		AllowanceBorrowed: (timeWidened || memoryWidened) && j.Spelling.Judge != "BOJ",
	}
}

// within reports whether an amount is within a factor of a limit, above or below it.
func within(factor, amount, limit float64) bool {
	return limit/factor < amount && amount < limit*factor
}
