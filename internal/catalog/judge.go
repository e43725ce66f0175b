package catalog

// StressFailure heads a counterexample.
type StressFailure struct{ Kind, Detail string }

func (m StressFailure) ID() string { return "stress." + m.Kind }

// StressLargeInput stands for an input that is too large to print.
type StressLargeInput struct{ Mazes, Rows, Cols int }

func (StressLargeInput) ID() string { return "stress.large_input" }

// StressRepeat says where a counterexample was found.
type StressRepeat struct {
	Case int
	Seed uint64
}

func (StressRepeat) ID() string { return "stress.repeat" }

// StressPassed ends a stress test that found nothing.
type StressPassed struct {
	Cases   int
	Seed    uint64
	Slowest string
}

func (StressPassed) ID() string { return "stress.passed" }

// JudgeTerms says what a program is held to.
type JudgeTerms struct{ Time, Memory string }

func (JudgeTerms) ID() string { return "judge.limits" }

// JudgeVerdict gives the verdict, and which test failed. Test is the name of its
// file, which is English, and Description is in the message's language.
type JudgeVerdict struct {
	Verdict           string
	Test, Description string
	Tests, Number     int
}

func (m JudgeVerdict) ID() string { return "judge." + m.Verdict }

// JudgeSmallest heads a failing input, with what the run took or the status that it crashed with.
type JudgeSmallest struct {
	Took, Status string
	Stopped      bool
}

func (JudgeSmallest) ID() string { return "judge.smallest" }

// JudgeSize labels a line of the table of growth.
type JudgeSize struct{ Rows, Cols int }

func (JudgeSize) ID() string { return "judge.size" }

// JudgeCause says what usually exhausts a limit in some way.
type JudgeCause struct{ Cause, Faster string }

func (m JudgeCause) ID() string { return "exhausted." + m.Cause }

// JudgeExtraOutput is for a right answer with other output in some place.
type JudgeExtraOutput struct{ Place string }

func (m JudgeExtraOutput) ID() string { return "extra_output." + m.Place }

// JudgeSanitizer names a line of code that the compiler's sanitizers object to. Their message follows it.
type JudgeSanitizer struct{ Line int }

func (JudgeSanitizer) ID() string { return "judge.sanitizer" }

// JudgeSame is for a program that does the same on every trap.
type JudgeSame struct{ Crash bool }

func (JudgeSame) ID() string { return "judge.same" }

// JudgeSibling is for a program that solves another spelling than the one asked.
type JudgeSibling struct{ Title, Asked, Kind string }

func (JudgeSibling) ID() string { return "judge.sibling" }

// JudgeClose warns of a figure near its limit.
type JudgeClose struct{ Took, Limit string }

func (JudgeClose) ID() string { return "judge.close" }

// JudgeClass warns of a Java class that a judge would not find.
type JudgeClass struct{ Class string }

func (JudgeClass) ID() string { return "judge.class" }

// JudgeAssumed gives the limits that stand in for a judge's own.
type JudgeAssumed struct {
	Judge, Time string
	Megabytes   int
}

func (JudgeAssumed) ID() string { return "judge.assumed" }

// JudgeAllowance says whose allowance a language got.
type JudgeAllowance struct{ Judge, Language string }

func (JudgeAllowance) ID() string { return "judge.allowance" }

// JudgeObstacle says why a program cannot be judged.
type JudgeObstacle struct{ Kind, Name, Remedy string }

func (m JudgeObstacle) ID() string { return "obstacle." + m.Kind }

// JudgeWrote says where the tests were written.
type JudgeWrote struct {
	Title, Dir string
	Tests      int
	Routed     bool
}

func (JudgeWrote) ID() string { return "judge.wrote" }

// JudgeTotals ends the table of several files.
type JudgeTotals struct{ Judged, Accepted int }

func (JudgeTotals) ID() string { return "judge.totals" }

// JudgeSkipped says why one of several files was not judged.
type JudgeSkipped struct{ Reason, Name string }

func (m JudgeSkipped) ID() string { return "skipped." + m.Reason }
