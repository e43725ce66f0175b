//go:build !linux || !(amd64 || arm64)

package sandbox

import (
	"context"
	"fmt"

	"mazebot/cmd/mazebot/internal/program"
)

// A Sandbox never exists on this system.
type Sandbox struct{ program.Sandbox }

// Supported returns [ErrUnsupported].
func Supported() error {
	return fmt.Errorf("%w: the runner needs Linux, on x86-64 or arm64", ErrUnsupported)
}

// New returns [ErrUnsupported].
func New(context.Context, string) (*Sandbox, error) { return nil, Supported() }

// RunHelper does nothing.
func RunHelper() {}

// CheckClean returns [ErrUnsupported].
func (*Sandbox) CheckClean() error { return Supported() }

// Close does nothing.
func (*Sandbox) Close() error { return nil }

// Warnings returns nothing.
func Warnings() []string { return nil }

// MemoryLimit reports that there is no limit.
func MemoryLimit() (bytes int64, ok bool) { return 0, false }
