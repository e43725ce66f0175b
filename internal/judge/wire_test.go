package judge

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

func mustEncode(t *testing.T, j *Judgement) []byte {
	t.Helper()
	data, err := Encode(j)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAJudgementSurvivesTheWire(t *testing.T) {
	withK, counted := solver.Lookup("14442"), solver.Lookup("5427")
	notText := func(m *solver.Maze, run *Execution) {
		if m.K() != 1 {
			run.Output = "\xff\x00" + run.Output
		}
	}
	for name, test := range map[string]struct {
		spelling *solver.Spelling
		runner   *fakeRunner
	}{
		"accepted":      {plain, &fakeRunner{reads: plain}},
		"wrong":         {plain, &fakeRunner{reads: plain, behave: countsMoves, sanitized: "main.cpp:1:1: runtime error: oops"}},
		"slow":          {plain, &fakeRunner{reads: plain, behave: timeGrowsAs(2, 2*time.Second)}},
		"compile error": {plain, &fakeRunner{buildErr: &CompileError{Message: "oops"}}},
		"with a K":      {withK, &fakeRunner{reads: withK, behave: notText}},
		"a sibling":     {solver.Lookup("4179"), &fakeRunner{reads: counted}},
	} {
		roundTrip := func(j *Judgement) {
			got, err := Decode(mustEncode(t, j), test.spelling, CPP)
			if err != nil || !reflect.DeepEqual(got, j) {
				t.Errorf("%s: %v\n got %+v\nwant %+v", name, err, got, j)
			}
		}
		submission := submissionFor(test.spelling)
		submission.OnVerdict = roundTrip
		roundTrip(mustJudge(t, test.runner, submission))
	}
}

func TestDecodeRefusesAFalseJudgement(t *testing.T) {
	tooWide := solver.NewMaze(plain, []string{strings.Repeat("1", 101), strings.Repeat("1", 101)})
	for name, falsify := range map[string]func(*Judgement){
		"a right output":          func(j *Judgement) { j.Failure.Stdout = j.Failure.Mazes[0].Output() },
		"no maze":                 func(j *Judgement) { j.Failure.Mazes = nil },
		"two mazes":               func(j *Judgement) { j.Failure.Mazes = append(j.Failure.Mazes, j.Failure.Mazes...) },
		"a maze too wide":         func(j *Judgement) { j.Failure.Mazes[0] = tooWide },
		"another problem's maze":  func(j *Judgement) { j.Failure.Mazes[0] = hunt.Example(solver.Lookup("fire")) },
		"an unknown verdict":      func(j *Judgement) { j.Verdict, j.Failure, j.Test = "OK", nil, "" },
		"AC with a test failed":   func(j *Judgement) { j.Verdict, j.Failure, j.Test = AC, nil, "" },
		"CE with tests run":       func(j *Judgement) { j.Verdict, j.Failure, j.Test = CE, nil, "" },
		"RE without a crash":      func(j *Judgement) { j.Verdict = RE },
		"an unknown test":         func(j *Judgement) { j.Test = "@everyone" },
		"an unknown stage":        func(j *Judgement) { j.Groups[0].Stage = "other" },
		"counts that differ":      func(j *Judgement) { j.Passed++ },
		"another number of tests": func(j *Judgement) { j.Tests++ },
		"a size of nothing":       func(j *Judgement) { j.Growth = []Sample{{}} },
		"an early verdict's size": func(j *Judgement) { j.Failure, j.Failed = nil, Sample{Rows: -1} },
		"an unrelated sibling":    func(j *Judgement) { j.Setup.Sibling = solver.Lookup("fire") },
		"a trap that is not one":  func(j *Judgement) { j.evidence.FailedTraps = []failedTrap{{Index: 10}} },
		"an oversized summary":    func(j *Judgement) { j.Failure.Stderr = strings.Repeat("x", maxSummaryBytes) },
	} {
		j := judgePlain(t, countsMoves)
		falsify(j)
		if _, err := Decode(mustEncode(t, j), plain, CPP); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
	for _, data := range []string{"", "null", "{}", `{"summary":[]}`, `{"summary":{}}`} {
		if _, err := Decode([]byte(data), plain, CPP); err == nil {
			t.Errorf("%q is accepted", data)
		}
	}
}

func TestEncodeShortensALongCompilersMessage(t *testing.T) {
	message := "first" + strings.Repeat("오류", maxSummaryBytes) + "last"
	j := mustJudge(t, &fakeRunner{buildErr: &CompileError{Message: message}}, submissionFor(plain))
	got, err := Decode(mustEncode(t, j), plain, CPP)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(got.Compiler, "first") || !strings.HasSuffix(got.Compiler, "last") {
		t.Error("an end of the message is lost")
	}
}
