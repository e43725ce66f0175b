package program

import (
	"strings"
	"testing"

	"mazebot/internal/judge"
)

func TestLinkFlags(t *testing.T) {
	for _, test := range []struct{ goos, target, want string }{
		{"linux", "", "-lm"},
		{"windows", "x86_64-w64-mingw32", "-static -Wl,--stack,0x20000000"},
		{"windows", "x86_64-w64-windows-gnu", "-static -Wl,--stack,0x20000000"},
		{"windows", "x86_64-pc-windows-msvc", "-Wl,/STACK:0x20000000"},
	} {
		if got := strings.Join(linkFlags(test.goos, test.target), " "); got != test.want {
			t.Errorf("%s %s: %s", test.goos, test.target, got)
		}
	}
}

func TestNodeIsNotPromisedMoreStackThanThereIs(t *testing.T) {
	for megabytes, want := range map[int64]string{8: "--stack-size=7168", 64: "--stack-size=57344", 512: "--stack-size=65536"} {
		if got := nodeStackFlag(megabytes * judge.MB); got != want {
			t.Errorf("%d MB: %s", megabytes, got)
		}
	}
}
