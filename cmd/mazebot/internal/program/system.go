package program

import (
	"context"
	"os"
	"runtime"
	"strings"
	"unicode"
)

// tempDir returns the folder in which each program gets its own. MinGW cannot work
// in a path that is not ASCII, and Windows's temporary folder has the user's name in it.
func tempDir() string {
	usual := os.TempDir()
	shared := os.Getenv("ProgramData")
	if runtime.GOOS == "windows" && !isASCII(usual) && shared != "" && isASCII(shared) {
		return shared
	}
	return usual
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// compilerTarget returns what a C compiler builds for, such as x86_64-w64-mingw32.
// It asks only on Windows, where the flags depend on that, and returns "" if it cannot tell.
func (p *program) compilerTarget(ctx context.Context, compiler string) string {
	if runtime.GOOS != "windows" {
		return ""
	}
	run, err := p.execute(ctx, process{args: []string{compiler, "-dumpmachine"}, limits: p.buildLimits(), maxOutput: maxLog})
	if err != nil {
		return ""
	}
	return strings.TrimSpace(run.Output)
}

// linkFlags returns the flags that link a C or C++ program as on a judge. On macOS
// and Windows that includes its stack of 512 MB, whose size is set by the linker.
func linkFlags(goos, compilerTarget string) []string {
	switch {
	case goos == "darwin":
		return []string{"-lm", "-Wl,-stack_size,0x20000000"}
	case goos == "windows" && strings.Contains(compilerTarget, "msvc"):
		// This is clang with Microsoft's linker, for which there is no libm.
		return []string{"-Wl,/STACK:0x20000000"}
	case goos == "windows":
		// Without -static, a program loads whichever libstdc++-6.dll is first on the PATH, and may crash at once.
		return []string{"-static", "-Wl,--stack,0x20000000"}
	default:
		return []string{"-lm"}
	}
}
