package program

import (
	"context"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"mazebot/internal/judge"
)

// A MissingError names a compiler or an interpreter that is not installed.
type MissingError struct {
	Tool    string
	Install string // the command that installs it, if one is known
}

func (e *MissingError) Error() string { return e.Tool + " is not installed" }

func (t *toolchain) missingError(tool string) error {
	if !slices.Contains(t.tools, tool) && tool != t.runtime {
		return &MissingError{Tool: tool} // the language's usual package would not install it
	}
	return &MissingError{Tool: tool, Install: t.packages.installCommand()}
}

// findTools returns the paths of the toolchain's tool and runtime. The user may have
// chosen either one, and the other is then looked for in the same folder first.
func (p *program) findTools(ctx context.Context, chosen string) (tool, runtime string, err error) {
	toolNames, runtimeName := p.toolchain.tools, p.toolchain.runtime
	if chosen != "" {
		if strings.TrimSuffix(filepath.Base(chosen), ".exe") == runtimeName {
			runtimeName = chosen
		} else {
			toolNames = []string{chosen}
		}
	}
	for _, name := range toolNames {
		tool = findExecutable(name, chosen)
		if tool != "" && p.toolchain.probePrintsPath {
			tool = p.probe(ctx, tool)
		}
		if tool != "" {
			break
		}
	}
	if runtimeName != "" {
		runtime = findExecutable(runtimeName, tool)
	}
	switch {
	case ctx.Err() != nil:
		return "", "", ctx.Err()
	case tool == "":
		return "", "", p.toolchain.missingError(toolNames[0])
	case runtime == "" && runtimeName != "":
		return "", "", p.toolchain.missingError(runtimeName)
	}
	return tool, runtime, nil
}

// findExecutable returns a program's absolute path, or "". It looks beside the neighbour before it looks on the PATH.
func findExecutable(name, neighbour string) string {
	dir, _ := filepath.Split(neighbour)
	for _, candidate := range []string{dir + name, name} {
		if path, err := exec.LookPath(candidate); err == nil {
			path, _ = filepath.Abs(path) // "" if there is no current folder
			return path
		}
	}
	return ""
}

// probe returns the real path of a tool, or "" if it does not work: macOS and Windows
// come with stubs that only offer to install the tool. The probe runs in the user's
// current folder, since a version manager chooses the version by folder.
func (p *program) probe(ctx context.Context, tool string) string {
	args := append([]string{tool}, strings.Fields(p.toolchain.probe)...)
	run, err := p.execute(ctx, process{args: args, limits: p.buildLimits(), maxOutput: maxLog})
	switch {
	case err != nil || run.Ending != judge.Exited:
		return ""
	case p.toolchain.probePrintsPath:
		return findExecutable(strings.TrimSpace(run.Output), "")
	default:
		return tool
	}
}
