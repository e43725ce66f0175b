package main

import (
	"encoding/json"
	"flag"
	"math"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

var judgeBaseline = flag.String("judge.baseline", "", "the path of another mazebot, for BenchmarkJudge to compare with")

// BenchmarkJudge times "mazebot judge" from its start to its report, on a right program
// in four languages, a wrong one and a slow one. Given a baseline, it runs that too, and
// fails unless both give the same verdict on the same test:
//
//	go test ./cmd/mazebot -run '^$' -bench 'Judge$' -benchtime 1x -v -judge.baseline /path/to/mazebot
func BenchmarkJudge(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "mazebot.exe")
	if output, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	const right, examples = "testdata/programs/", "../../examples/programs/"
	speedups := map[string]float64{}
	for _, source := range []string{
		right + "4179.cpp", right + "4179.py", right + "4179.java", right + "4179.js",
		examples + "4179_wrong.py", examples + "4179_slow.py",
	} {
		b.Run(filepath.Base(source), func(b *testing.B) {
			var ours, baseline judgeTimes
			for b.Loop() {
				got := ours.measure(b, binary, source)
				if *judgeBaseline == "" {
					continue
				}
				want := baseline.measure(b, *judgeBaseline, source)
				if got.Verdict != want.Verdict || got.Tests != want.Tests || got.Passed != want.Passed {
					b.Fatalf("%s after %d of %d tests, but the baseline says %s after %d of %d",
						got.Verdict, got.Passed, got.Tests, want.Verdict, want.Passed, want.Tests)
				}
			}
			b.ReportMetric(0, "ns/op") // it would include the baseline's time
			ours.report(b, "")
			if *judgeBaseline != "" {
				baseline.report(b, "baseline-")
				speedups[source] = baseline.wall.Seconds() / ours.wall.Seconds()
				b.ReportMetric(speedups[source], "speedup")
			}
		})
	}
	if len(speedups) > 0 {
		product := 1.0
		for _, speedup := range speedups {
			product *= speedup
		}
		b.Logf("the geometric mean of %d speedups is %.2f", len(speedups), math.Pow(product, 1/float64(len(speedups))))
	}
}

// judgeTimes add up what the runs of one binary took. The CPU time includes the user's program.
type judgeTimes struct{ wall, cpu time.Duration }

func (t *judgeTimes) measure(b *testing.B, binary, source string) judgementJSON {
	const cannotJudge = 2 // the exit status when a compiler is absent
	cmd := exec.Command(binary, "judge", "--json", source)
	began := time.Now()
	output, err := cmd.Output()
	t.wall += time.Since(began)
	if cmd.ProcessState.ExitCode() == cannotJudge {
		b.Skipf("%s cannot be judged here", source)
	}
	var judgement judgementJSON
	if json.Unmarshal(output, &judgement) != nil {
		b.Fatalf("%s: %v: %s", binary, err, output)
	}
	t.cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return judgement
}

func (t *judgeTimes) report(b *testing.B, prefix string) {
	b.ReportMetric(t.wall.Seconds()/float64(b.N), prefix+"s")
	b.ReportMetric(t.cpu.Seconds()/float64(b.N), prefix+"cpu-s")
}
