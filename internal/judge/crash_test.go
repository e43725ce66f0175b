package judge

import (
	"strings"
	"testing"
	"time"

	"mazebot/solver"
)

func TestAHintAgreesWithTheCrashMessage(t *testing.T) {
	const overflow = "RecursionError: maximum recursion depth exceeded"
	for name, test := range map[string]struct {
		language       Language
		message        string
		maxCells       int // in a single region that it survives
		wantsRecursion bool
	}{
		"one call for each cell":    {Python, overflow, 995, true},
		"three calls for each cell": {Python, overflow, 330, true},
		"endless recursion":         {Python, overflow, 100, false},
		"another exception":         {Python, "IndexError: list index out of range", 1200, false},
		"a silent crash in C++":     {CPP, "", 1200, false},
	} {
		t.Run(name, func(t *testing.T) {
			cabbage := solver.Lookup("1012")
			runner := &fakeRunner{reads: cabbage, behave: func(m *solver.Maze, run *Execution) {
				if m.Output() == "1" && strings.Count(m.String(), "#") > test.maxCells {
					crash(run)
					run.Log = test.message
				}
			}}
			j, err := Run(t.Context(), runner, Submission{Spelling: cabbage, Language: test.language, ShrinkBudget: time.Minute})
			if err != nil || j.Verdict != RE {
				t.Fatalf("%+v, %v", j, err)
			}
			named := mistakeNames(Diagnose(j))
			if strings.Contains(named, "deep_recursion") != test.wantsRecursion {
				t.Errorf("named %q", named)
			}
			if test.message == overflow && strings.Contains(named, "late_marking") {
				t.Errorf("a stack overflow is put down to %q", named)
			}
		})
	}
}
