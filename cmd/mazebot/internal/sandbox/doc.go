// Package sandbox confines the builds and runs of strangers' code, on Linux, with
// Landlock, seccomp and resource limits. None of them needs any privilege, so it
// works inside an ordinary container, which remains the outer boundary.
//
// policy.go says what a confined process may do. Go cannot run code between a fork
// and an exec, so each command starts through the launcher: mazebot itself, which
// applies the policy to itself and then executes the command.
//
// [New] returns a sandbox only after it has seen every restriction hold.
package sandbox

import "errors"

// ErrUnsupported is the error of a system that cannot confine a process.
var ErrUnsupported = errors.New("this system cannot confine code")
