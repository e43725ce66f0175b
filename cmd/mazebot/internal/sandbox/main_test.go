//go:build linux && (amd64 || arm64)

package sandbox

import (
	"os"
	"testing"

	"mazebot/cmd/mazebot/internal/sandbox/sandboxtest"
)

func TestMain(m *testing.M) {
	RunHelper()
	os.Exit(sandboxtest.Main(m))
}

// newSandbox returns a sandbox that has passed its self-test. When the test ends, it checks that nothing is left.
func newSandbox(t *testing.T) *Sandbox {
	t.Helper()
	if err := Supported(); err != nil {
		t.Skip(err)
	}
	executable, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(t.Context(), executable)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.CheckClean(); err != nil {
			t.Error(err)
		}
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}
