//go:build slow

package program

import (
	"strings"
	"testing"

	"mazebot/internal/judge"
)

// The loop takes the interpreter several seconds, and compiled code a fraction of one.
const javaWithALoop = `class Main { public static void main(String[] a) throws Exception {
	long sum = 0;
	if (System.in.read() == 'y') for (int i = 0; i < 500_000_000; i++) sum += i;
	System.out.print(System.getProperty("java.vm.info") + " " + sum);
} }`

func TestOnlyALightProgramKeepsTheQuickStart(t *testing.T) {
	t.Parallel()
	p := mustBuild(t, "a.java", javaWithALoop, options{})
	if run := mustRun(t, p, "n", ample); !strings.HasPrefix(run.Output, "interpreted") {
		t.Errorf("a light run: %+v", run)
	}
	if run := mustRun(t, p, "y", ample); run.Ending != judge.Exited || !strings.HasPrefix(run.Output, "mixed") {
		t.Errorf("a heavy run: %+v", run)
	}
}
