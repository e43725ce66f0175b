package record

import "testing"

func TestHasEntries(t *testing.T) {
	for _, c := range []struct {
		name  string
		state State
		want  bool
	}{
		{"a new quiz", New("answer k=4179 q=en", []string{"ann"}, nil), false},
		{"a solved quiz", New("answer k=4179 q=en", []string{"ann", "bob"}, nil), true},
		{"a closed quiz that nobody solved", New("reveal k=4179 q=en", []string{"ann"}, nil), true},
		{"an answer that names users", New("steps", []string{"ann", "bob"}, nil), false},
		{"a message with no button", State{}, false},
	} {
		if got := c.state.HasEntries(); got != c.want {
			t.Errorf("%s: got %t", c.name, got)
		}
	}
}
