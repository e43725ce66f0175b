package program

import (
	"runtime"
	"strings"

	"mazebot/internal/judge"
)

// A toolchain is how one language is built and run.
//
// Its commands run in the program's folder, and may hold these placeholders:
//
//	{tool}     the compiler or interpreter
//	{runtime}  the program that runs what the compiler made
//	{source}   the user's file
//	{main}     the user's file, or else the file that calls its function
//	{files}    both of those, once each
//	{binary}   the executable
//	{class}    the class that holds main
//	{link}     the linker's flags for C and C++
//	{stack}    Node's flag for the size of the stack
//	{heap}     the JVM's flags for the size of the heap
type toolchain struct {
	tools   []string // compilers or interpreters, of which the first that is installed is used
	runtime string   // a second program, which is installed with the first

	probe           string // arguments that a working tool accepts, and a stub does not
	probePrintsPath bool   // the probe prints the tool's real path, which avoids a version manager's slow shim

	build, run  string
	sanitize    string // flags that are added to build for the sanitizers, if the language has them
	quickStart  string // a flag with which the runtime starts sooner, but computes more slowly
	caller      string // the file in support/ that calls a solution function
	runCaller   string // the command that runs the caller, if that differs from run
	outOfMemory string // what the runtime prints when its heap is full
	packages    packageNames

	prepare func(code []byte) []byte // if not nil, it corrects the source before the build
}

// packageNames are the packages that install a toolchain, by package manager.
type packageNames struct{ apt, brew, winget, conda string }

const (
	cFlags      = " -O2 -o {binary} {main} -DONLINE_JUDGE -DBOJ -idirafter . {link}"
	jvm         = "{runtime} -Dfile.encoding=UTF-8 -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 {heap} "
	sanitizers  = "-O0 -g1 -fsanitize=address,undefined -include sanitizers.h"
	pythonProbe = "-X utf8 -c print(__import__('sys').executable)"
	pythonBuild = "{tool} -X utf8 -m py_compile {source}"
	pythonRun   = "{tool} -X utf8 {main}"
	winLibs     = "BrechtSanders.WinLibs.POSIX.UCRT"
)

var toolchains = map[judge.Language]*toolchain{
	judge.C: {
		tools:    []string{"gcc", "clang", "cc"},
		probe:    "--version",
		build:    "{tool} -std=gnu11" + cFlags,
		run:      "{binary}",
		sanitize: sanitizers,
		packages: packageNames{apt: "gcc", brew: "gcc", winget: winLibs},
	},
	judge.CPP: {
		tools:    []string{"g++", "clang++", "c++"},
		probe:    "--version",
		build:    "{tool} -std=gnu++17" + cFlags,
		run:      "{binary}",
		sanitize: sanitizers,
		caller:   "call.cpp",
		packages: packageNames{apt: "g++", brew: "gcc", winget: winLibs},
	},
	judge.Java: {
		tools:       []string{"javac"},
		runtime:     "java",
		probe:       "-version",
		build:       "{tool} -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Dfile.encoding=UTF-8 -proc:none -encoding UTF-8 -cp . -d . {files}",
		run:         jvm + "-cp . {class}",
		caller:      "MazebotCall.java",
		quickStart:  "-Xint",
		outOfMemory: "java.lang.OutOfMemoryError",
		packages:    packageNames{apt: "default-jdk", brew: "--cask temurin", winget: "Microsoft.OpenJDK.21"},
	},
	judge.Kotlin: {
		tools:       []string{"kotlinc"},
		runtime:     "java",
		probe:       "-version",
		build:       "{tool} {files} -include-runtime -d main.jar",
		run:         jvm + "-jar main.jar",
		caller:      "MazebotCall.kt",
		runCaller:   jvm + "-cp main.jar MazebotCallKt", // the jar has no main class if the source has a main too
		outOfMemory: "java.lang.OutOfMemoryError",
		packages:    packageNames{brew: "kotlin", conda: "kotlin"}, // Debian's is 1.3, which has no readln
	},
	judge.Python: {
		tools:           []string{"python3", "python", "py"},
		probe:           pythonProbe,
		probePrintsPath: true,
		build:           pythonBuild,
		run:             pythonRun,
		caller:          "call.py",
		prepare:         declareUTF8,
		packages:        packageNames{apt: "python3", brew: "python", winget: "Python.Python.3.13"},
	},
	judge.PyPy: {
		tools:           []string{"pypy3", "pypy"},
		probe:           pythonProbe,
		probePrintsPath: true,
		build:           pythonBuild,
		run:             pythonRun,
		caller:          "call.py",
		prepare:         declareUTF8,
		packages:        packageNames{apt: "pypy3", brew: "pypy3"},
	},
	judge.JavaScript: {
		tools:           []string{"node", "nodejs"},
		probe:           "-p process.execPath",
		probePrintsPath: true,
		build:           "{tool} --check {source}",
		run:             "{tool} {stack} -r ./stdin.js {main}",
		caller:          "call.js",
		outOfMemory:     "JavaScript heap out of memory",
		packages:        packageNames{apt: "nodejs", brew: "node", winget: "OpenJS.NodeJS.LTS"},
	},
	judge.Go: {
		tools:    []string{"go"},
		probe:    "version",
		build:    "{tool} build -buildmode=exe -o {binary} {source}",
		run:      "{binary}",
		packages: packageNames{apt: "golang-go", brew: "go", winget: "GoLang.Go"},
	},
	judge.Rust: {
		tools:    []string{"rustc"},
		probe:    "--version",
		build:    "{tool} --edition 2021 -O -o {binary} {source}",
		run:      "{binary}",
		packages: packageNames{apt: "rustc", brew: "rust", winget: "Rustlang.Rustup"},
	},
}

// needsClass reports whether the program is started by the name of a class.
func (t *toolchain) needsClass() bool { return strings.Contains(t.run, "{class}") }

// installCommand returns the command that installs the packages on this system, or "" if none is known.
func (n packageNames) installCommand() string {
	switch {
	case runtime.GOOS == "linux" && n.apt != "":
		return "sudo apt install " + n.apt
	case runtime.GOOS == "darwin":
		return "brew install " + n.brew
	case runtime.GOOS == "windows" && n.winget != "":
		return "winget install " + n.winget
	case n.conda != "":
		return "conda install -c conda-forge " + n.conda
	default:
		return ""
	}
}

// placeholders maps each placeholder of a command to the arguments that replace it.
type placeholders map[string][]string

// expand replaces whole arguments, so a path with spaces stays one argument.
func (p placeholders) expand(command []string) []string {
	var args []string
	for _, arg := range command {
		if replacement, ok := p[arg]; ok {
			args = append(args, replacement...)
		} else {
			args = append(args, arg)
		}
	}
	return args
}
