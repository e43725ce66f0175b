package chattest

import (
	"bytes"
	"slices"
)

// SetButtonIDs gives a post's buttons other IDs, in order, as if an earlier
// release had posted it. The IDs must need no escaping in JSON.
func (s *server) SetButtonIDs(postID string, ids ...string) {
	defer s.lock()()
	p := s.postByID[postID]
	p.Buttons = slices.Clone(p.Buttons) // tests may hold copies of the post
	for i, id := range ids {
		p.layout = bytes.ReplaceAll(p.layout, []byte(p.Buttons[i].ID), []byte(id))
		p.Buttons[i].ID = id
	}
}
