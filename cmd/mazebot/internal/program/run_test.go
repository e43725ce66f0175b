package program

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/internal/judge"
)

// Every runaway ends by itself before long, so a guard that fails harms nothing.
const runaways = `
import sys, time
mode = sys.stdin.read()
if mode == "spin":
    while time.process_time() < 20: pass
if mode == "sleep":
    time.sleep(60)
if mode == "nap":
    time.sleep(0.6)
if mode.startswith("hoard"):
    kept = [b"x" * 2**20 for _ in range(200)]
if mode == "hoard and wait":
    time.sleep(60)
if mode == "shout":
    sys.stdout.write("x" * 2**20)
if mode == "mutter":
    sys.stderr.write("first" + "x" * 2**20 + "last")
if mode == "fail":
    sys.exit(3)
`

func TestEndings(t *testing.T) {
	t.Parallel()
	p := mustBuild(t, "a.py", runaways, options{})
	for mode, want := range map[string]judge.Ending{
		"spin": judge.OverTime, "sleep": judge.Asleep, "nap": judge.Exited, "hoard": judge.OverMemory, "hoard and wait": judge.OverMemory,
		"shout": judge.OverOutput, "mutter": judge.Exited, "fail": judge.Crashed,
	} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			limits := judge.Limits{Time: ample.Time, Memory: 64 * judge.MB}
			if slices.Contains([]string{"spin", "sleep", "nap"}, mode) {
				limits.Time = 500 * time.Millisecond
			}
			run := mustRun(t, p, mode, limits)
			if run.Ending != want || run.Time > 10*time.Second || len(run.Log) > 3*keptLog {
				t.Errorf("ending %d after %v: %.200s", run.Ending, run.Time, run.Log)
			}
			if mode == "mutter" && (!strings.HasPrefix(run.Log, "first") || !strings.HasSuffix(run.Log, "last")) {
				t.Error("an end of the log is lost")
			}
		})
	}
}

func TestMemoryIsTheProgramsOwn(t *testing.T) {
	t.Parallel()
	p := mustBuild(t, "a.c", "#include <stdio.h>\nvolatile char a[1 << 30];\n"+
		`int main() { int mb; scanf("%d", &mb); for (int i = 0; i < mb << 20; i += 4096) a[i] = 1; }`, options{})
	ours := slices.Repeat([]byte{1}, 100*judge.MB)
	for input, least := range map[string]int64{"0": 0, "12": 12 * judge.MB} {
		if run := mustRun(t, p, input, ample); run.Memory <= least || run.Memory > least+8*judge.MB {
			t.Errorf("touching %s MB measured %d KB", input, run.Memory>>10)
		}
	}
	runtime.KeepAlive(ours)
}

func TestAFullHeapIsNoCrash(t *testing.T) {
	t.Parallel()
	p := mustBuild(t, "a.java", "class Main { public static void main(String[] a) { System.out.print(new int[100_000_000].length); } }", options{})
	if run := mustRun(t, p, "", judge.Limits{Time: ample.Time, Memory: 128 * judge.MB}); run.Ending != judge.OverMemory {
		t.Errorf("%+v", run)
	}
}

func TestAToolThatCannotWork(t *testing.T) {
	t.Parallel()
	// "false" behaves like the stubs that macOS and Windows come with.
	for _, test := range [][2]string{{"a.py", "no-such-python"}, {"a.py", "false"}, {"a.cpp", "false"}} {
		_, err := Runner{Tool: test[1]}.Build(t.Context(), judge.Source{Language: LanguageOf(test[0], "")})
		if err == nil || err.Error() != test[1]+" is not installed" {
			t.Errorf("%s: %v", test, err)
		}
	}
}
