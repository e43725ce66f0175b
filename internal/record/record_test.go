package record

import "testing"

func TestHasEntries(t *testing.T) {
	for _, c := range []struct {
		name  string
		state State
		want  bool
	}{
		{"a new quiz", State{"answer k=4179 q=en", []string{"ann"}}, false},
		{"a solved quiz", State{"answer k=4179 q=en", []string{"ann", "bob"}}, true},
		{"a closed quiz that nobody solved", State{"reveal k=4179 q=en", []string{"ann"}}, true},
		{"an answer that names users", State{"steps", []string{"ann", "bob"}}, false},
		{"a message with no button", State{}, false},
	} {
		if got := c.state.HasEntries(); got != c.want {
			t.Errorf("%s: got %t", c.name, got)
		}
	}
}
