//go:build !unix

package sandboxtest

import "os/exec"

func dropPrivileges(*exec.Cmd) {}
