package judge

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	threeLines = "int main() {\n\tv[n] = 1;\n}"

	heapOverflowLog = `==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000020
WRITE of size 4 at 0x602000000020 thread T0
    #0 0x5581 in std::fill(int*) /usr/include/c++/12/bits/stl_algobase.h:922
    #1 0x5582 in main my (1).cpp:2

allocated by thread T0 here:
    #0 0x5583 in main my (1).cpp:1
`
	leakLog = `==7==ERROR: LeakSanitizer: detected memory leaks

Direct leak of 4 byte(s) in 1 object(s) allocated from:
    #0 0x5583 in main my (1).cpp:1
`
	stackOverflowLog = `==7==ERROR: AddressSanitizer: stack-overflow on address 0x7ffc
    #0 0x5583 in walk(int) my (1).cpp:1
`
)

func TestParseSanitizerLog(t *testing.T) {
	secondLine := func(message string) *SanitizerFinding {
		return &SanitizerFinding{Line: 2, Code: "v[n] = 1;", Message: message}
	}
	for log, want := range map[string]*SanitizerFinding{
		"debug\nmy (1).cpp:2:5: runtime error: index 3 out of bounds\n": secondLine("index 3 out of bounds"),
		"stl_vector.h:1:5: runtime error: null\n" + heapOverflowLog:     secondLine("heap-buffer-overflow"),
		"dummy (1).cpp:2:5: runtime error: in another file\n":           nil,
		"my (1).cpp:4:5: runtime error: past the last line\n":           nil,
		leakLog:          nil,
		stackOverflowLog: nil,
	} {
		if diff := cmp.Diff(want, parseSanitizerLog(log, "my (1).cpp", threeLines)); diff != "" {
			t.Errorf("%s%s", log, diff)
		}
	}
}

func TestOnlyCAndCPPAreSanitized(t *testing.T) {
	for _, language := range []Language{C, CPP, Rust} {
		submission := submissionFor(plain)
		submission.Language = language
		submission.FileName = "my (1).cpp"
		submission.Code = []byte(threeLines)
		j := mustJudge(t, &fakeRunner{reads: plain, behave: countsMoves, sanitized: heapOverflowLog}, submission)
		if found := Diagnose(j).Sanitizer != nil; found != (language != Rust) {
			t.Errorf("%s: %+v", language, Diagnose(j))
		}
	}
}
