package read

import (
	"math/bits"
	"testing"
)

func TestEverySpellingHasABit(t *testing.T) {
	if bits.OnesCount64(uint64(allSpellings)) != len(spellings) {
		t.Errorf("%d spellings do not fit in a spellingSet: widen its type", len(spellings))
	}
}
