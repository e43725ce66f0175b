//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"mazebot/adapters/chattest"
	"mazebot/solver"
)

const (
	chatInputLimit    = 4 << 20 // the default of MAZEBOT_MAX_INPUT_BYTES
	promisedMegabytes = 200
)

// A loadedBot is the real binary, connected to both local servers.
type loadedBot struct {
	b         *testing.B
	service   *service
	process   *os.Process
	platforms []chattest.Platform
}

// build returns the path of the binary as it is released: static, and with no test code in it.
func build(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "mazebot")
	cmd := exec.Command("go", "build", "-o", binary, ".")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return binary
}

func startLoad(b *testing.B) *loadedBot {
	d := chattest.NewDiscord(b)
	d.SkipSchema = true
	l := &loadedBot{b: b, platforms: []chattest.Platform{d, chattest.NewSlack(b)}}
	env := serveEnv(l.platforms, []string{"MAZEBOT_LOG_LEVEL=info", "GOMEMLIMIT="})
	l.service, l.process = spawn(b, env, build(b), "serve")
	for _, p := range l.platforms {
		l.service.awaitLog(`"connected","platform":"` + p.Name())
	}
	d.Commands()
	return l
}

// megabytes returns a figure of the bot's resident memory: VmRSS is the present
// one, and VmHWM the peak.
func (l *loadedBot) megabytes(field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", l.process.Pid))
	match := regexp.MustCompile(field + `:\s*(\d+)`).FindStringSubmatch(string(status))
	kilobytes, _ := strconv.ParseFloat(match[1], 64)
	return kilobytes * 1024 / 1e6
}

// cpuTime returns the CPU time that the bot has used.
func (l *loadedBot) cpuTime() time.Duration {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", l.process.Pid))
	fields := strings.Fields(string(stat))
	user, _ := strconv.Atoi(fields[13])
	system, _ := strconv.Atoi(fields[14])
	return time.Duration(user+system) * 10 * time.Millisecond
}

// sendSmall sends each platform count small mazes from many users and channels:
// one at each tick or, if tick is zero, as fast as it can. It returns, for each
// platform, the time at which each message was sent, by the message's ID.
func (l *loadedBot) sendSmall(count int, tick time.Duration) []map[string]time.Time {
	maze, _, _ := mazebot(l.b, nil, "gen", "fire", "--size", "20x20", "--seed", "3")
	sent := make([]map[string]time.Time, len(l.platforms))
	var senders sync.WaitGroup
	for i, p := range l.platforms {
		sent[i] = map[string]time.Time{}
		senders.Go(func() {
			ticks := time.Tick(tick)
			for n := range count {
				if ticks != nil {
					<-ticks
				}
				at := time.Now()
				id := p.Send(message{Channel: strconv.Itoa(n % 200), User: strconv.Itoa(1000 + n%2000), Text: fenced(maze)})
				sent[i][id] = at
			}
		})
	}
	senders.Wait()
	return sent
}

func (l *loadedBot) awaitReply(p chattest.Platform, id string) chattest.Post {
	posts := p.Await("the reply to "+id, func(posts []chattest.Post) bool {
		return slices.ContainsFunc(posts, func(post chattest.Post) bool { return post.ReplyTo == id })
	})
	return replyTo(l.b, posts, id)
}

func (l *loadedBot) countPosts() int {
	count := 0
	for _, p := range l.platforms {
		count += len(p.Posts())
	}
	return count
}

// awaitPosts waits until both platforms together have so many posts. That may take
// longer than a platform's own wait allows, so it gives up only when they stop coming.
func (l *loadedBot) awaitPosts(total int) {
	const patience = 5 * time.Minute
	count := 0
	lastProgress := time.Now()
	for range time.Tick(200 * time.Millisecond) {
		if latest := l.countPosts(); latest > count {
			count = latest
			lastProgress = time.Now()
		}
		if count >= total {
			return
		}
		if time.Since(lastProgress) > patience {
			l.b.Fatalf("%d of %d posts", count, total)
		}
	}
}

// latencies stops the bot, checks that each message has exactly one reply, and
// returns how long the replies took, shortest first.
func (l *loadedBot) latencies(sent []map[string]time.Time) (all []time.Duration) {
	l.service.stop()
	for i, p := range l.platforms {
		replies := map[string]int{}
		for _, post := range p.Posts() {
			if at, ok := sent[i][post.ReplyTo]; ok {
				replies[post.ReplyTo]++
				all = append(all, post.At.Sub(at))
			}
		}
		for id := range sent[i] {
			if replies[id] != 1 {
				l.b.Fatalf("%s: %d replies to a message", p.Name(), replies[id])
			}
		}
	}
	slices.Sort(all)
	return all
}

// The load benchmarks are one run each: use -benchtime 1x.

func BenchmarkLoadBurst(b *testing.B) {
	const each = 10_000
	l := startLoad(b)
	b.ReportMetric(l.megabytes("VmRSS"), "idle-MB")
	began := time.Now()
	sent := l.sendSmall(each, 0)
	for _, p := range l.platforms {
		p.AwaitPosts(each)
	}
	b.ReportMetric(2*each/time.Since(began).Seconds(), "replies/s")
	b.ReportMetric(float64(l.cpuTime().Microseconds())/(2*each), "cpu-µs/reply")
	b.ReportMetric(l.megabytes("VmHWM"), "peak-MB")
	l.latencies(sent)
}

// BenchmarkLoadWithFiles sends 1000 small mazes a second, while on each platform
// four channels each send a full-size file as soon as the last is answered.
func BenchmarkLoadWithFiles(b *testing.B) {
	const each, channels = 10_000, 4
	l := startLoad(b)
	large, _, _ := mazebot(b, nil, "gen", "fire", "--size", "max", "--seed", "1")
	file := textFile("message.txt", large)
	done := make(chan struct{})
	var files sync.WaitGroup
	for _, p := range l.platforms {
		files.Go(func() {
			for n := 0; ; n++ {
				p.Send(message{Channel: strconv.Itoa(1000 + n%channels), User: strconv.Itoa(5000 + n), Files: []chattest.File{file}})
				p.AwaitCalls("/attachments/", n+2-channels)
				select {
				case <-done:
					return
				default:
				}
			}
		})
	}
	sent := l.sendSmall(each, 2*time.Millisecond)
	close(done)
	files.Wait()
	b.ReportMetric(l.megabytes("VmHWM"), "peak-MB")
	all := l.latencies(sent)
	downloads := 0
	for _, p := range l.platforms {
		downloads += p.Calls("/attachments/")
	}
	b.ReportMetric(float64(downloads), "files")
	b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkLoadAtItsWorst sends the costliest requests that the limits allow,
// with the costliest input of every problem, all at once and on top of a full queue.
// It fails if the bot takes more memory than it promises.
func BenchmarkLoadAtItsWorst(b *testing.B) {
	l := startLoad(b)
	var heavy []message
	for _, kind := range []string{"fire", "ghost"} {
		large, _, _ := mazebot(b, nil, "gen", kind, "--size", "max", "--seed", "4")
		for _, command := range []string{"animate", "steps", "times", "check 7"} {
			heavy = append(heavy, message{Text: command, Files: []chattest.File{textFile("a.txt", large)}})
		}
	}
	for _, problem := range solver.Problems() {
		file := textFile("c.txt", costliestInput(b, problem, chatInputLimit))
		for _, command := range []string{"solve", "times"} {
			heavy = append(heavy, message{Text: command + " " + problem.Name, Files: []chattest.File{file}})
		}
	}
	repeat := func(text string) string { return strings.Repeat(text, (chatInputLimit-20)/len(text)) }
	texts := []string{
		"J" + repeat("."),
		"N\nD\n" + repeat(".\n"),
		"TE\n" + repeat("1R\n"),
		repeat("1 2\nJ.\n"),
		repeat("```J.```"),
		"J" + repeat("F"),
	}
	for _, text := range texts {
		for _, command := range []string{"solve", "times"} {
			heavy = append(heavy, message{Text: command, Files: []chattest.File{textFile("b.txt", text)}})
		}
	}

	// One channel's replies hang, so that its messages fill the queue.
	d := l.platforms[0]
	stuck := make(chan struct{})
	defer close(stuck)
	d.Inject(chattest.Fault{Route: "/channels/77/", Hold: stuck, Times: -1})
	for n := range 50_000 {
		d.Send(message{Channel: "77", User: strconv.Itoa(1000 + n), Text: fireMaze})
		if n%5000 == 4999 { // an answer elsewhere shows that the bot has kept up
			l.awaitReply(d, d.Send(message{Channel: "78", Mention: true, Text: fireMaze}))
		}
	}
	earlierPosts := l.countPosts()
	for n, m := range heavy {
		m.Channel = strconv.Itoa(1000 + n)
		m.User = strconv.Itoa(100_000 + n)
		m.Mention = true
		l.platforms[n%2].Send(m)
	}
	l.awaitPosts(earlierPosts + len(heavy))
	peak := l.megabytes("VmHWM")
	b.ReportMetric(peak, "peak-MB")
	b.ReportMetric(l.cpuTime().Seconds(), "cpu-s")
	if peak > promisedMegabytes {
		b.Errorf("the bot took %.0f MB", peak)
	}
}

// BenchmarkLoadSmallBesideLarge reports how long requests about a 5×6 maze take
// while the bot computes a full file of keys mazes, and larger animations for a
// whole class, all in the same channel.
func BenchmarkLoadSmallBesideLarge(b *testing.B) {
	l := startLoad(b)
	d := l.platforms[0]
	keys := textFile("keys.txt", costliestInput(b, solver.Lookup("keys").Problem, chatInputLimit))
	d.Send(message{User: "300", Mention: true, Text: "solve keys", Files: []chattest.File{keys}})
	d.AwaitCalls("/attachments/", 1)
	maze, _, _ := mazebot(b, nil, "gen", "fire", "--size", "40x40", "--seed", "1")
	const class = 30
	for n := range class {
		d.Send(message{User: strconv.Itoa(400 + n), Mention: true, Text: "animate\n" + fenced(maze)})
	}
	d.AwaitPosts(1)

	commands := []string{"solve", "picture", "times", "animate"}
	for _, command := range commands {
		sent := time.Now()
		id := d.Send(message{User: "500", Mention: true, Text: command + "\n" + fenced(fireMaze)})
		b.ReportMetric(l.awaitReply(d, id).At.Sub(sent).Seconds()*1000, command+"-ms")
	}
	if len(d.Posts()) > class+len(commands) {
		b.Error("the large work ended before the small requests did, so they did not compete with it")
	}
}

// BenchmarkLoadFourLargeFiles sends four files at the size limit at once, of each
// shape that is costly to read.
func BenchmarkLoadFourLargeFiles(b *testing.B) {
	l := startLoad(b)
	d := l.platforms[0]
	sent := 0
	for _, unit := range []string{"`a`, ", "3 x 99999\n", "7\n\n", "1 2\nJ.\n", "가\n"} {
		file := textFile("a.txt", strings.Repeat(unit, chatInputLimit/len(unit)))
		for range 4 {
			sent++
			d.Send(message{Channel: strconv.Itoa(sent), User: strconv.Itoa(sent), Mention: true, Files: []chattest.File{file}})
		}
		d.AwaitPosts(sent)
	}
	b.ReportMetric(l.megabytes("VmHWM"), "peak-MB")
}
