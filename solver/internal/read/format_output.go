package read

import (
	"strings"

	"mazebot/internal/grid"
)

// These bound the work of comparing an input with an expected output below it.
const (
	maxComparedCases = 100
	maxOutputNumbers = 400
)

// readExpectedOutput moves past an expected output below an input, and returns it if it is
// not that input's answer. cases are the input's, or nil if they are not to be compared.
func (r *formatReader) readExpectedOutput(p *caseParser, cases []*grid.Maze) (contradiction string) {
	numbers, labelled := p.readOutputLabel(&r.cursor)
	if r.beginsJudgesInput(r.cursor) && numbers == nil {
		return ""
	}
	if _, isInput := r.findInputAt(r.cursor); isInput && !labelled {
		// It has a size that the judge does not give, and is an input unless it is exactly the output.
		r.skipExactOutput(cases)
		return ""
	}
	for len(numbers) < maxOutputNumbers && !r.beginsJudgesInput(r.cursor) {
		onLine := p.outputNumbers(r.cursor.peek(1))
		if onLine == nil {
			break
		}
		numbers = append(numbers, onLine...)
		r.cursor.next(1)
	}
	if numbers == nil || cases == nil {
		return ""
	}

	var answers []string
	for _, maze := range cases {
		answers = append(answers, grid.Answer(maze))
	}
	answer := strings.Join(answers, " ")
	expected := strings.Join(numbers, " ")
	// The start of a long answer is no contradiction, and nor is a number after the whole of it.
	if strings.HasPrefix(answer+" ", expected+" ") || strings.HasPrefix(expected, answer+" ") {
		return ""
	}
	return expected
}

// skipExactOutput moves past the lines at the cursor if they are a single case's output of several lines.
func (r *formatReader) skipExactOutput(cases []*grid.Maze) {
	if len(cases) != 1 {
		return
	}
	lines := strings.Split(cases[0].Output(), "\n")
	below := r.cursor
	for _, line := range lines {
		if below.next(1) != line {
			return
		}
	}
	if len(lines) > 1 {
		r.cursor = below
	}
}

// readOutputLabel moves past a line such as "ans: 4 3" or "예제 출력 1" if one is
// at the cursor, and returns the numbers of the output that stand on it.
func (p *caseParser) readOutputLabel(c *cursor) (numbers []string, labelled bool) {
	line := c.peek(1)
	value, labelled := parseOutput(line)
	if !labelled {
		return nil, false
	}
	c.next(1)
	if value == "" {
		return nil, true
	}
	fields := strings.Fields(line[strings.LastIndexAny(line, ":=>")+1:])
	for _, field := range fields[:len(fields)-1] { // the last is the value, perhaps with a suffix
		if isInteger(field) {
			numbers = append(numbers, field)
		}
	}
	return append(numbers, value), true
}

// outputNumbers returns the numbers of a line that may belong to an output, and otherwise nil.
func (p *caseParser) outputNumbers(line string) []string {
	if p.hasCaseLabel(line) {
		line = line[strings.LastIndexAny(line, " :")+1:]
	}
	fields := strings.Fields(line)
	if len(fields) == 0 || len(fields) > 2 || fields[0] == p.spelling.Number {
		return nil
	}
	if _, ok := parseNumbers(line, len(fields)); !ok {
		return nil
	}
	if len(fields) > 1 && p.spelling.MaxCount > 0 && p.isDataLine(line) { // each case prints only one number
		return nil
	}
	return fields
}

// hasCaseLabel reports whether a line begins as the judge wants a case's answer to, as in "Problem 1: 20".
func (p *caseParser) hasCaseLabel(line string) bool {
	word, _, _ := strings.Cut(p.format.CaseLabel, "%d")
	return word != "" && len(line) > len(word) && strings.EqualFold(line[:len(word)], word)
}

// beginsJudgesInput reports whether an input begins at a cursor, with a size that the judge could
// give. An output such as "1", "1" reads as an input too, but as one that is far too small.
func (r *formatReader) beginsJudgesInput(c cursor) bool {
	start, ok := r.findInputAt(c)
	if !ok {
		return false
	}
	p := start.parser
	h, _ := p.parseHeader(&start.header)
	return min(h.rows, h.cols) >= p.spelling.MinSide && p.fits(start.header.peek(p.fieldsPerLine(h)), h)
}
