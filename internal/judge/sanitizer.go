package judge

import (
	"context"
	"regexp"
	"strconv"
	"strings"
)

// A SanitizerFinding is a line of the user's code that a sanitizer objects to on the failing input.
type SanitizerFinding struct {
	Line    int    // counted from 1
	Code    string // the text of that line
	Message string // the sanitizer's own words: "index 32 out of bounds for type 'bool [32]'"
}

const maxFindingText = 400 // bytes

// sanitize builds the code under the compiler's sanitizers, and runs it once on the failing
// input. It returns nil if they find nothing, or cannot be used for any reason.
func (s *session) sanitize(ctx context.Context, failure *attempt) *SanitizerFinding {
	if !s.submission.Language.rules().sanitizers || s.judgement.Setup != (Setup{}) {
		return nil
	}
	source := s.source(s.submission.Spelling)
	source.Sanitize = true
	program, err := s.runner.Build(ctx, source)
	if err != nil {
		return nil
	}
	defer program.Close()
	limits := s.limits
	if failure.overLimit() { // it would only exceed the limit again
		limits = s.smallInputLimits()
	}
	run, err := program.Run(ctx, s.submission.Spelling.Input(failure.mazes...), limits)
	if err != nil {
		return nil
	}
	return parseSanitizerLog(run.Log, s.submission.FileName, string(s.submission.Code))
}

// parseSanitizerLog returns the first finding that names a line of the user's file, or nil.
//
// The undefined-behaviour sanitizer writes "FILE:LINE:COLUMN: runtime error: MESSAGE". The
// address sanitizer writes "ERROR: AddressSanitizer: KIND", and then a stack trace. Only the
// kinds that are bad accesses count: a leak harms no answer, and its own overhead can fill the stack.
func parseSanitizerLog(log, fileName, code string) *SanitizerFinding {
	place := `(?:^|[\s/\\])` + regexp.QuoteMeta(strings.ToValidUTF8(fileName, "\uFFFD")) + `:(\d+)`
	undefinedBehaviour := regexp.MustCompile(place + `:\d+: runtime error: (.+)`)
	stackFrame := regexp.MustCompile(`^\s*#\d+ .*` + place)
	badAccess := regexp.MustCompile(`ERROR: AddressSanitizer: (\S+-buffer-\S+|\S+-use-after-\S+|SEGV)`)

	accessKind := "" // of the report whose stack trace is being read
	for line := range strings.Lines(log) {
		if match := undefinedBehaviour.FindStringSubmatch(line); match != nil {
			return newFinding(code, match[1], match[2])
		}
		if match := badAccess.FindStringSubmatch(line); match != nil {
			accessKind = match[1]
		}
		if match := stackFrame.FindStringSubmatch(line); match != nil && accessKind != "" {
			return newFinding(code, match[1], accessKind)
		}
		if strings.TrimSpace(line) == "" { // a later trace shows where the memory was allocated
			accessKind = ""
		}
	}
	return nil
}

// newFinding returns nil if the code has no line of that number.
func newFinding(code, lineNumber, message string) *SanitizerFinding {
	lines := strings.Split(code, "\n")
	number, err := strconv.Atoi(lineNumber)
	if err != nil || number < 1 || number > len(lines) {
		return nil
	}
	return &SanitizerFinding{
		Line:    number,
		Code:    keepEnds(strings.TrimSpace(lines[number-1]), maxFindingText),
		Message: keepEnds(strings.TrimSpace(message), maxFindingText),
	}
}
