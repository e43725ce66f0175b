package jobs

import (
	"net"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"

	"mazebot/internal/judge"
)

func TestListenReplacesOnlyAStaleSocket(t *testing.T) {
	b := newBot(t)
	expectFailure := func(what string) {
		t.Helper()
		if server, err := Listen(t.Context(), b.socket, discardLog, prometheus.NewRegistry()); err == nil {
			server.Close()
			t.Fatalf("Listen replaced %s", what)
		}
	}
	expectFailure("the socket of a running bot")
	b.Close()

	stale, err := net.ListenUnix("unix", &net.UnixAddr{Name: b.socket})
	if err != nil {
		t.Fatal(err)
	}
	stale.SetUnlinkOnClose(false)
	stale.Close()
	b.listen()
	if info, err := os.Stat(b.socket); runtime.GOOS != "windows" && (err != nil || info.Mode().Perm() != 0o666) {
		t.Errorf("the socket is %v, %v", info, err)
	}
	b.Close()

	if err := os.WriteFile(b.socket, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	expectFailure("a file")
}

func TestStatusAndMetrics(t *testing.T) {
	b := newBot(t)
	_, _ = b.Submit(t.Context(), "ann", pythonJob(""))
	b.connectByHand()
	b.startRunner(judge.Java, judge.Python)
	b.submit("ann", pythonJob(""))
	ticket := b.submit("bob", pythonJob(""))
	(<-b.calls).finish(accepted(), nil)
	expectVerdict(t, ticket, judge.AC)
	b.submit("ann", pythonJob(""))

	want := Status{Runners: 2, Languages: []judge.Language{judge.Java, judge.Python}, Running: 1, Waiting: 1}
	got, err := FetchStatus(t.Context(), b.socket)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	const metrics = `
# HELP mazebot_judge_jobs_total Jobs that have ended or were refused, by their verdict or the reason for having none.
# TYPE mazebot_judge_jobs_total counter
mazebot_judge_jobs_total{outcome="AC"} 1
mazebot_judge_jobs_total{outcome="no_runner"} 1
# HELP mazebot_judge_runners Runners that are connected.
# TYPE mazebot_judge_runners gauge
mazebot_judge_runners 2
# HELP mazebot_judge_waiting Jobs that are waiting for a runner.
# TYPE mazebot_judge_waiting gauge
mazebot_judge_waiting 1
`
	names := []string{"mazebot_judge_jobs_total", "mazebot_judge_runners", "mazebot_judge_waiting"}
	if err := testutil.GatherAndCompare(b.metrics, strings.NewReader(metrics), names...); err != nil {
		t.Error(err)
	}
}
