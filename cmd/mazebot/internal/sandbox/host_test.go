//go:build linux && (amd64 || arm64)

package sandbox

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheBotsSettingsAreRefusedByName(t *testing.T) {
	for _, name := range []string{"DISCORD_TOKEN", "SLACK_APP_TOKEN_FILE"} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, "secret")
			_, err := New(t.Context(), os.Args[0])
			if err == nil || !strings.Contains(err.Error(), name) || strings.Contains(err.Error(), "secret") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestLowestLimit(t *testing.T) {
	cgroups := fstest.MapFS{
		"pids.max":         {Data: []byte("900\n")},
		"a/pids.max":       {Data: []byte("256\n")},
		"a/b/pids.max":     {Data: []byte("max\n")},
		"a/b/memory.max":   {Data: []byte("max\n")},
		"a/other/pids.max": {Data: []byte("1\n")},
	}
	tests := []struct {
		membership, file string
		want             int64 // 0 for no limit
	}{
		{"0::/\n", "pids.max", 900},
		{"0::/a/b\n", "pids.max", 256},
		{"1:name=systemd:/a/other\n0::/a/b\n", "pids.max", 256},
		{"0::/a/b\n", "memory.max", 0},
		{"", "memory.max", 0},
	}
	for _, test := range tests {
		got, ok := lowestLimit(cgroups, test.membership, test.file)
		if got != test.want || ok != (test.want != 0) {
			t.Errorf("%s of %q: got %d, %v, want %d", test.file, test.membership, got, ok, test.want)
		}
	}
}
