package command

import (
	"strings"
	"testing"

	"mazebot/solver"
)

func TestSplitOutputs(t *testing.T) {
	for _, test := range []struct{ problem, text, want string }{
		{"ice", "10,4,-1", "10|4|-1"},
		{"ice", "```\n10\n4\n-1\n```", "10|4|-1"},
		{"ice", "1. 10 2. 4 3. -1", "10|4|-1"},
		{"ice", "1)10\n2)4\n3)-1", "10|4|-1"},
		{"ice", "#1 10 #2 4 #3 -1", "10|4|-1"},
		{"ice", "1 10\n2 4\n3 -1", "10|4|-1"},
		{"ice", "1번 10 2번 4 3번 -1 맞나요?", "10|4|-1"},
		{"ice", "1 2 3 4 5 6", "1|2|3|4|5|6"},
		{"ice", "런타임 에러 시간 초과 없음", "crash|timeout|none"},
		{"labyrinth", "YES\n3\nRRD\nNO\nYES 1 D", "YES 3 RRD|NO|YES 1 D"},
		{"ghost", "Yes 3 No", "Yes|3|No"},
	} {
		if got := strings.Join(SplitOutputs(test.text, solver.Lookup(test.problem)), "|"); got != test.want {
			t.Errorf("SplitOutputs(%q) = %q, want %q", test.text, got, test.want)
		}
	}
	if got := len(SplitOutputs(strings.Repeat("7 ", 5000), nil)); got != MaxOutputs {
		t.Errorf("5000 outputs are split into %d", got)
	}
}
