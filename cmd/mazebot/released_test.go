package main

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

// The files in testdata/released were written by the released programs, one fact
// to a line. A later program may add facts, but every one of these must stay true.

var recordRelease = flag.Bool("record-release", false, "add this program's facts to testdata/released")

// wantReleased checks that facts includes every line of testdata/released/NAME.txt.
func wantReleased(t *testing.T, name string, facts []string) {
	t.Helper()
	path := filepath.Join("testdata/released", name+".txt")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var released []string
	for line := range strings.Lines(string(data)) {
		fact := strings.TrimSuffix(line, "\n")
		released = append(released, fact)
		if !slices.Contains(facts, fact) {
			t.Errorf("this no longer holds: %s", fact)
		}
	}
	if *recordRelease {
		all := slices.Concat(released, facts)
		slices.Sort(all)
		if err := os.WriteFile(path, []byte(strings.Join(slices.Compact(all), "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

var (
	releasedIDs = strings.Fields("4179 11624 5427 7726 20926 2178 1844 1193 3055 cses1194 2206 14442 1261 159993 1194 169199")

	releasedNames       = strings.Fields("fire ghost ice plain labyrinth water monsters break dig lever keys robot")
	releasedKoreanNames = strings.Fields("기본 미궁 레버 불 물 괴물 유령 벽 열쇠 로봇 알고스팟 얼음")
	releasedCommands    = strings.Fields(`
		solve check traps gen judge stress tests rules problems serve setup doctor health version
		풀이 확인 반례 생성 채점 규칙 목록`)
)

func TestReleasedFlags(t *testing.T) {
	t.Parallel()
	flagLine := regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[\w-]+)( \S)?`)
	var facts []string
	for _, command := range releasedCommands {
		help, _, _ := mazebot(t, nil, command, "--help")
		for _, match := range flagLine.FindAllStringSubmatch(help, -1) {
			facts = append(facts, fmt.Sprintf("%s %s, with a value: %t", command, match[1], match[2] != ""))
		}
	}
	wantReleased(t, "flags", facts)
}

// solveText runs "mazebot solve" on a text.
func solveText(t testing.TB, text string, flags ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	term := &terminal{stdin: strings.NewReader(text), stdout: &out, stderr: &errs}
	status = term.run(t.Context(), append([]string{"solve", "--lang", "en"}, flags...))
	return out.String(), errs.String(), status
}

func TestReleasedJSONFields(t *testing.T) {
	t.Parallel()
	var facts []string
	for i, maze := range []string{fireMaze, ghostMaze, iceMaze, "N.GD", "2 2\nTR\nRE", "3 1\nN.D"} {
		line, _, _ := solveText(t, maze, "--json")
		for name, value := range jsonFields(t, line) {
			facts = append(facts, fmt.Sprintf("maze %d: %s is %s", i+1, name, value))
		}
	}
	for _, id := range releasedIDs {
		input, _, _ := mazebot(t, nil, "gen", id, "--size", "5x6", "--seed", "7")
		line, _, _ := solveText(t, input, "--json", "--kind", id)
		for name, value := range jsonFields(t, line) {
			facts = append(facts, fmt.Sprintf("%s: %s is %s", id, name, value))
		}
	}
	wantReleased(t, "json", facts)
}

func TestReleasedJudgeJSONFields(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	source := filepath.Join(t.TempDir(), "4179.py")
	if err := os.WriteFile(source, []byte("a syntax error"), 0o600); err != nil {
		t.Fatal(err)
	}
	line, _, _ := mazebot(t, nil, "judge", source, "--json")
	var facts []string
	for name, value := range jsonFields(t, line) {
		switch name {
		case "cpu_ms", "memory_kb", "tests", "passed": // these depend on the machine or on the set of tests
			facts = append(facts, fmt.Sprintf("%s is an integer: %t", name, decodesAs[int64](value)))
		case "hints", "notes":
			facts = append(facts, fmt.Sprintf("%s is a list of strings: %t", name, decodesAs[[]string](value)))
		default:
			facts = append(facts, fmt.Sprintf("%s is %s", name, value))
		}
	}
	wantReleased(t, "judge-json", facts)
}

func jsonFields(t *testing.T, object string) map[string]json.RawMessage {
	t.Helper()
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(object), &fields); err != nil {
		t.Fatalf("%v: %q", err, object)
	}
	return fields
}

func decodesAs[T any](value json.RawMessage) bool {
	var decoded *T
	return json.Unmarshal(value, &decoded) == nil && decoded != nil
}

func TestReleasedSeeds(t *testing.T) {
	t.Parallel()
	wantReleased(t, "seeds", seedFacts(t, "", "2x2", "3x40", "25x25"))
}

// seedFacts returns a digest of the inputs that some seeds give, for each problem and size.
func seedFacts(t *testing.T, sizes ...string) []string {
	var facts []string
	for _, kind := range slices.Concat(releasedIDs, releasedNames[:3]) {
		for _, size := range sizes {
			seeds := 12
			if size == "max" {
				seeds = 1
			}
			hash := sha256.New()
			for seed := range seeds {
				input, _, _ := mazebot(t, nil, "gen", kind, "--size", size, "--seed", fmt.Sprint(seed*seed*seed))
				hash.Write([]byte(input))
			}
			facts = append(facts, fmt.Sprintf("gen %s --size %q: %.8x", kind, size, hash.Sum(nil)))
		}
	}
	return facts
}

func TestReleasedTraps(t *testing.T) {
	t.Parallel()
	var facts []string
	for _, kind := range slices.Concat(releasedIDs, releasedNames, releasedKoreanNames) {
		fact := kind + ":"
		dir := t.TempDir()
		mazebot(t, nil, "traps", kind, "--out", dir)
		paths, _ := filepath.Glob(filepath.Join(dir, "*.out"))
		for _, path := range paths {
			answer, _ := os.ReadFile(path)
			fact += " " + strings.Join(strings.Fields(string(answer)), "/")
		}
		facts = append(facts, fact)
	}
	wantReleased(t, "traps", facts)
}

func TestReleasedMetrics(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	s := start(t, d)
	d.Send(message{Text: fireMaze})
	s.awaitLog("replied")
	_, metrics := s.get("/metrics")
	wantReleased(t, "metrics", regexp.MustCompile(`(?m)^(# TYPE mazebot_.*|mazebot_\S*)`).FindAllString(metrics, -1))
}
