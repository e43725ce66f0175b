package command

import "testing"

// A phrase has only its first meaning, so a new verb's word would silently stop being a filler.
func TestNoPhraseHasTwoMeanings(t *testing.T) {
	for _, entries := range loadVocabulary() {
		meanings := map[string]meaning{}
		for _, e := range entries {
			first, seen := meanings[e.phrase]
			if !seen {
				meanings[e.phrase] = e.meaning
			} else if first.class != e.meaning.class || first.verb != e.meaning.verb {
				t.Errorf("%q means both %+v and %+v", e.phrase, first, e.meaning)
			}
		}
	}
}
