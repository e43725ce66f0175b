package program

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"mazebot/internal/judge"
)

// Its child ends by itself within a minute, and holds at most 200 MB.
const parent = `
import subprocess, sys
mode = input()
work = "kept = b'x' * (200 << 20); " if mode == "hoards" else ""
child = subprocess.Popen([sys.executable, "-c", work + "import time; time.sleep(60)"], start_new_session=mode == "leaves the session")
print(child.pid, flush=True)
if mode in ("is awaited", "hoards"):
    child.wait()
`

func TestNoChildOutlivesTheProgram(t *testing.T) {
	t.Parallel()
	for mode, want := range map[string]judge.Ending{"is left": judge.Exited, "leaves the session": judge.Exited, "is awaited": judge.Asleep, "hoards": judge.OverMemory} {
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

// Each script prints the ID of a child that would end by itself within a minute.
func TestNoChildOutlivesACommand(t *testing.T) {
	t.Parallel()
	const child = `sh -c 'echo $$; exec sleep 60'`
	for name, test := range map[string]struct {
		script      string
		endsWithRun bool // it is killed at the end of the run, not only when the program is closed
	}{
		"in another process group":  {script: "timeout 60 " + child + "; true", endsWithRun: true},
		"with no environment":       {script: "env -i timeout 60 " + child + "; true", endsWithRun: true},
		"in another session":        {script: "setsid " + child + "; true"},
		"left before it is sampled": {script: "timeout 60 sleep 60 & echo $!"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, err := Command{"sh", "-c", test.script}.Build(t.Context(), judge.Source{})
			if err != nil {
				t.Fatal(err)
			}
			run := mustRun(t, p.(*program), "", judge.Limits{Time: time.Second, Memory: ample.Memory})
			if test.endsWithRun {
				awaitEnd(t, run.Output)
			}
			if err := p.Close(); err != nil {
				t.Error(err)
			}
			awaitEnd(t, run.Output)
		})
	}
}

// awaitEnd fails unless the process whose ID was printed ends well before it would by itself.
func awaitEnd(t *testing.T, printed string) {
	t.Helper()
	pid, err := strconv.Atoi(strings.TrimSpace(printed))
	if err != nil {
		t.Fatal(err)
	}
	process, err := unix.PidfdOpen(pid, 0)
	if errors.Is(err, unix.ESRCH) {
		return
	}
	if err != nil {
		t.Skip("a process cannot be awaited here:", err)
	}
	defer unix.Close(process)
	const timeoutMilliseconds = 20_000
	for {
		ended, err := unix.Poll([]unix.PollFd{{Fd: int32(process), Events: unix.POLLIN}}, timeoutMilliseconds)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if ended != 1 {
			t.Errorf("process %d is left", pid)
		}
		return
	}
}

func TestASpinningProcessIsRunnable(t *testing.T) {
	t.Parallel()
	cmd := exec.Command("sh", "-c", "ulimit -t 20; echo; while :; do :; done")
	output, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	g, err := launch(cmd)
	if err != nil {
		t.Fatal(err)
	}
	_, _ = output.Read(make([]byte, 1)) // it has started
	if !g.isRunnable() {
		t.Error("it is not runnable while it spins")
	}
	g.kill()
	_ = cmd.Wait() // it was killed
	if g.isRunnable() {
		t.Error("it is runnable after its end")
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
