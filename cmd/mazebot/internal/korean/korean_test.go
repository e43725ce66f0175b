package korean

import (
	"fmt"
	"strings"
	"testing"
)

func TestTranslate(t *testing.T) {
	for english, want := range map[string]string{
		"no phrase has this":  "no phrase has this",
		"all valid\nas it is": "모두 올바릅니다\nas it is",
		// A wrapped error is translated, but not what the user typed.
		"open settings: permission denied": "settings 파일을 열 수 없습니다: 권한이 없습니다",
		"unknown flag: --${1}$1":           "--${1}$1 옵션은 없습니다",
	} {
		if got := Translate(english); got != want {
			t.Errorf("%q: %q, want %q", english, got, want)
		}
	}
}

func TestNoPhraseUsesAPlaceholderThatItLacks(t *testing.T) {
	for _, p := range loadPhrases() {
		korean := p.korean
		for i := range p.english.NumSubexp() {
			korean = strings.ReplaceAll(korean, fmt.Sprintf("${%d}", i+1), "")
		}
		if strings.Contains(korean, "${") {
			t.Errorf("%s: %s", p.english, p.korean)
		}
	}
}
