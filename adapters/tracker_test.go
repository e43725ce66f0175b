package adapters

import (
	"testing"
	"time"
)

func TestOvertakenEditsAreNotNews(t *testing.T) {
	messages := newTracker()
	key := messageKey{id: "1"}
	messages.observe(key, &Event{Kind: Posted, Message: Message{Text: "a"}})
	for _, edit := range []struct {
		name          string
		before, after string
		second        int64
		isNews        bool
	}{
		{"the second edit, which arrives first", "b", "c", 2, true},
		{"the first edit", "a", "b", 1, false},
		{"the second edit again", "b", "c", 2, false},
		{"a return to the same text, from a version that another replica got", "d", "c", 4, true},
	} {
		e := &Event{
			Kind:     Updated,
			Message:  Message{Text: edit.after},
			Before:   &Message{Text: edit.before},
			EditedAt: time.Unix(edit.second, 0),
		}
		if _, _, isNews := messages.observe(key, e); isNews != edit.isNews {
			t.Errorf("%s: news is %t", edit.name, isNews)
		}
	}
}
