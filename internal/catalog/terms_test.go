package catalog

import "testing"

func TestAKoreanParticleSuitsItsWord(t *testing.T) {
	for word, want := range map[Word]string{
		"불": "불이", "벌레": "벌레가", "N": "N이", "J": "J가", "@": "@가", "`0`": "`0`이", "`A B`": "`A B`가", "`.`": "`.`이",
	} {
		if got := word.With("이/가"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAKoreanCountOfTimesIsNoOrdinal(t *testing.T) {
	for count, want := range map[Count]string{0: "0회", 1: "한 번", 4: "네 번", 10: "열 번", 11: "11회"} {
		if got := count.Times(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
