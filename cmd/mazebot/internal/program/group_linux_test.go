package program

import (
	"os"
	"strings"
	"testing"
	"time"

	"mazebot/internal/judge"
)

// Its child ends by itself within a minute, and holds at most 200 MB.
const parent = `
import subprocess, sys
mode = input()
work = "kept = b'x' * (200 << 20); " if mode == "hoards" else ""
child = subprocess.Popen([sys.executable, "-c", work + "import time; time.sleep(60)"], start_new_session=mode == "leaves the group")
print(child.pid, flush=True)
if mode in ("is awaited", "hoards"):
    child.wait()
`

func TestNoChildOutlivesTheProgram(t *testing.T) {
	t.Parallel()
	for mode, want := range map[string]judge.Ending{"is left": judge.Exited, "leaves the group": judge.Exited, "is awaited": judge.Asleep, "hoards": judge.OverMemory} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			var run *judge.Execution
			t.Cleanup(func() { // after the program is closed
				if run == nil {
					return
				}
				if _, err := os.Stat("/proc/" + strings.TrimSpace(run.Output)); err == nil || run.Ending != want {
					t.Errorf("%+v: %v", run, err)
				}
			})
			run = mustRun(t, mustBuild(t, "a.py", parent, options{}), mode, judge.Limits{Time: 2 * time.Second, Memory: 64 * judge.MB})
		})
	}
}

func TestUnreadInput(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]bool{"input()": false, "open('/dev/stdin').read()": false, "open('input.txt').read()": true} {
		if run := mustRun(t, mustBuild(t, "a.py", text, options{}), "1\n", ample); run.Unread != want {
			t.Errorf("%s: %+v", text, run)
		}
	}
}
