package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"go.uber.org/goleak"

	"mazebot/adapters/chattest"
)

func TestMain(m *testing.M) {
	testscript.Main(leakChecked{m}, map[string]func(){"mazebot": main, "contestant": contestant})
}

type leakChecked struct{ *testing.M }

func (m leakChecked) Run() int {
	status := m.M.Run()
	if err := goleak.Find(goleak.IgnoreAnyFunction("os/signal.loop")); status == 0 && err != nil {
		_, _ = os.Stderr.WriteString(err.Error())
		return 1
	}
	return status
}

const (
	fireMaze  = "5 6\n######\n#F...#\n#.#J.#\n#.#...\n######" // 4
	ghostMaze = "3 7\nN..#..G\n.#.#...\n.#D#..."              // Yes
	iceMaze   = "5 4\nT213R\nH4521\nE1231\n111R1"             // 14
)

func fenced(maze string) string { return "```\n" + maze + "\n```" }

// corridor returns a fire maze whose answer is its length less one.
func corridor(length int) string {
	wall := strings.Repeat("#", length)
	return wall + "\n#J" + strings.Repeat(".", length-2) + "\n" + wall
}

func textFile(name, text string) chattest.File {
	return chattest.File{Name: name, ContentType: "text/plain", Data: []byte(text)}
}

// mazebot runs a command line in this process.
func mazebot(t testing.TB, env []string, args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	term := &terminal{stdin: strings.NewReader(""), stdout: &out, stderr: &errs, environ: env}
	status = term.run(t.Context(), args)
	return out.String(), errs.String(), status
}

// A journal is a log that can be awaited.
type journal struct {
	mu      sync.Mutex
	text    []byte
	changed chan struct{}
}

func newJournal() *journal { return &journal{changed: make(chan struct{})} }

func (j *journal) Write(p []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.text = append(j.text, p...)
	close(j.changed)
	j.changed = make(chan struct{})
	return len(p), nil
}

func (j *journal) snapshot() (text string, changed <-chan struct{}) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return string(j.text), j.changed
}

// A service is a running "mazebot serve".
type service struct {
	t       testing.TB
	log     *journal
	signal  func()
	exited  chan struct{}
	status  int
	address string
}

func serveEnv(platforms []chattest.Platform, env []string) []string {
	all := []string{"MAZEBOT_HTTP_ADDR=127.0.0.1:0", "MAZEBOT_LOG_LEVEL=debug", "GOMEMLIMIT=off"}
	for _, p := range platforms {
		all = append(all, p.Env()...)
	}
	return append(all, env...)
}

// launch starts the bot in this process, without waiting for it to connect.
func launch(t testing.TB, platforms []chattest.Platform, env ...string) *service {
	ctx, cancel := context.WithCancel(context.Background())
	s := &service{t: t, log: newJournal(), signal: cancel, exited: make(chan struct{})}
	go func() {
		defer close(s.exited)
		term := &terminal{stdout: io.Discard, stderr: s.log, environ: serveEnv(platforms, env)}
		s.status = term.run(ctx, []string{"serve"})
	}()
	t.Cleanup(func() {
		s.stop()
		s.checkLog()
	})
	return s
}

// start starts the bot on one platform, and waits until it is connected.
func start(t testing.TB, p chattest.Platform, env ...string) *service {
	s := launch(t, []chattest.Platform{p}, env...)
	s.awaitLog(`"connected"`)
	return s
}

// stop ends the bot, which first finishes its work, and returns its exit status.
func (s *service) stop() int {
	s.signal()
	<-s.exited
	return s.status
}

// awaitLog waits for a pattern in the log, and returns its last group.
func (s *service) awaitLog(pattern string) string {
	s.t.Helper()
	for ended := false; ; {
		text, changed := s.log.snapshot()
		if match := regexp.MustCompile(pattern).FindStringSubmatch(text); match != nil {
			return match[len(match)-1]
		}
		if ended {
			s.t.Fatalf("the bot ended without logging %s:\n%s", pattern, text)
		}
		select {
		case <-changed:
		case <-s.exited:
			ended = true
		}
	}
}

// checkLog holds every test's log to the promise: JSON, no token, no message text.
func (s *service) checkLog() {
	text, _ := s.log.snapshot()
	for line := range strings.Lines(text) {
		if !json.Valid([]byte(line)) {
			s.t.Errorf("a log line is not JSON: %s", line)
		}
		for _, secret := range []string{"s3cret", "#F...#", "#J.", "N..#", "T213R"} {
			if strings.Contains(line, secret) {
				s.t.Errorf("%s is in the log: %s", secret, line)
			}
		}
	}
	if s.t.Failed() {
		s.t.Logf("the log:\n%.5000s", text)
	}
}

func (s *service) get(path string) (status int, body string) {
	s.t.Helper()
	s.address = s.awaitLog(`"address":"(.*?)"`)
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	resp, err := client.Get("http://" + s.address + path)
	if err != nil {
		s.t.Fatal(err)
	}
	defer resp.Body.Close()
	data, _ := io.ReadAll(resp.Body)
	return resp.StatusCode, string(data)
}

func onBoth(t *testing.T, test func(*testing.T, chattest.Platform)) {
	t.Helper()
	t.Parallel()
	t.Run("discord", func(t *testing.T) { t.Parallel(); test(t, chattest.NewDiscord(t)) })
	t.Run("slack", func(t *testing.T) { t.Parallel(); test(t, chattest.NewSlack(t)) })
}

// byPlatform picks the value for a platform.
func byPlatform[T any](p chattest.Platform, discord, slack T) T {
	if p.Name() == "discord" {
		return discord
	}
	return slack
}

func postRoute(p chattest.Platform) string {
	return byPlatform(p, "POST /api/v10/channels", "chat.postMessage")
}

// verdict returns the bold text with which a post begins.
func verdict(p chattest.Post) string {
	first, _, _ := strings.Cut(strings.TrimLeft(p.Text, "*"), "*")
	return first
}

// finish stops the bot once it has seen all that was sent, and returns the posts
// that stand. A last maze, which it leaves out, shows when that is.
func (s *service) finish(p chattest.Platform) []chattest.Post {
	s.t.Helper()
	last := p.Send(chattest.Message{Channel: "999", User: "999", Text: fireMaze, Mention: true})
	isLast := func(post chattest.Post) bool { return post.Channel == "999" }
	p.Await("the answer to "+last, func(posts []chattest.Post) bool {
		return slices.ContainsFunc(posts, func(post chattest.Post) bool { return isLast(post) && post.ID > last })
	})
	if status := s.stop(); status != 0 {
		s.t.Errorf("exit status %d", status)
	}
	return slices.DeleteFunc(p.Posts(), func(post chattest.Post) bool { return isLast(post) || post.Deleted })
}

// wantVerdicts checks the posts' verdicts, in any order.
func wantVerdicts(t testing.TB, posts []chattest.Post, want ...string) {
	t.Helper()
	var got []string
	for _, p := range posts {
		got = append(got, verdict(p))
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Fatalf("verdicts %q, want %q", got, want)
	}
}

func wantText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%.3000s", part, text)
		}
	}
}

func replyTo(t testing.TB, posts []chattest.Post, id string) chattest.Post {
	t.Helper()
	i := slices.IndexFunc(posts, func(p chattest.Post) bool { return p.ReplyTo == id })
	if i < 0 {
		t.Fatalf("no reply to %s", id)
	}
	return posts[i]
}
