package program

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"text/template"
	"time"

	"mazebot/internal/judge"
	"mazebot/solver"
)

// support holds the callers of a solution function, which are templates over
// [callerData], and in shared/ the files that are copied beside every source.
//
//go:embed support
var support embed.FS

// callerData is what a caller's template must know about the function.
type callerData struct {
	Source         string // the name of its file
	Package        string // Java's package line
	KotlinFunction string // the expression that names it in Kotlin
	Numbers        bool   // its argument is rows of numbers, not of letters
}

// binaryName is the name of the executable that a compiler makes.
const binaryName = "main.exe"

// buildLimits returns the limits that stop a compiler that runs away.
func (p *program) buildLimits() judge.Limits {
	if p.sandbox != nil {
		return p.sandbox.BuildLimits()
	}
	return judge.Limits{Time: 3 * time.Minute, Memory: 2048 * judge.MB}
}

// A Runner is a [judge.Runner] that uses the compilers and interpreters of this machine.
type Runner struct {
	Tool     string  // the compiler or interpreter, if not the language's usual one
	FileName string  // what the compiler's and the program's messages should call the source
	Sandbox  Sandbox // if not nil, it confines every build and run
}

// Build builds the source in a temporary folder. It returns a [*MissingError] if a tool is not installed.
func (r Runner) Build(ctx context.Context, source judge.Source) (judge.Program, error) {
	if !source.Language.Known() {
		return nil, judge.ErrUnknownLanguage
	}
	if source.Sanitize && toolchains[source.Language].sanitize == "" {
		return nil, errors.ErrUnsupported
	}
	p, err := newProgram(r.Sandbox)
	if err != nil {
		return nil, err
	}
	p.toolchain = toolchains[source.Language]
	p.isFunction = source.Argument != solver.NoArgument
	if err := p.build(ctx, r, source); err != nil {
		_ = os.RemoveAll(p.dir) // the build's error says more than this one would
		return nil, err
	}
	return p, nil
}

func (p *program) build(ctx context.Context, r Runner, source judge.Source) error {
	tool, runtimeTool, err := p.findTools(ctx, r.Tool)
	if err != nil {
		return err
	}
	if p.toolchain.prepare != nil {
		source.Code = p.toolchain.prepare(source.Code)
	}
	code := string(source.Code)
	if p.isFunction && (!strings.Contains(code, "solution") || !source.Language.CanCall()) {
		return judge.ErrNoFunction
	}

	stem := "main"
	if p.toolchain.needsClass() {
		stem = cmp.Or(publicClass(code), "Main")
	}
	sourceFile := stem + source.Language.Extensions()[0]
	p.userNames = userNames(p.dir, sourceFile, cmp.Or(r.FileName, sourceFile))
	mainFile, err := p.writeFiles(source, sourceFile)
	if err != nil {
		return err
	}

	values := placeholders{
		"{tool}":    {tool},
		"{runtime}": {runtimeTool},
		"{source}":  {sourceFile},
		"{main}":    {mainFile},
		"{files}":   slices.Compact([]string{sourceFile, mainFile}),
		"{binary}":  {filepath.Join(p.dir, binaryName)},
	}
	if strings.Contains(p.toolchain.build, "{link}") {
		values["{link}"] = linkFlags(runtime.GOOS, p.compilerTarget(ctx, tool))
	}
	command := p.toolchain.build
	if source.Sanitize {
		command += " " + p.toolchain.sanitize
	}
	if err := p.compile(ctx, values.expand(strings.Fields(command))); err != nil {
		return err
	}
	if p.sandbox != nil && strings.Contains(p.toolchain.run, "{binary}") {
		if err := makeExecutable(p.dir, binaryName); err != nil {
			return err
		}
	}
	if p.toolchain.needsClass() {
		p.mainClass, err = findMainClass(p.dir, strings.TrimSuffix(mainFile, filepath.Ext(mainFile)))
		if err != nil {
			return err
		}
		values["{class}"] = []string{p.mainClass}
	}
	runCommand := p.toolchain.run
	if p.isFunction && p.toolchain.runCaller != "" {
		runCommand = p.toolchain.runCaller
	}
	p.args = values.expand(strings.Fields(runCommand))
	return nil
}

// userNames returns a replacer that hides our folder, and calls the source by the user's name for it.
func userNames(dir, sourceFile, userFile string) *strings.Replacer {
	return strings.NewReplacer(
		filepath.Join(dir, sourceFile), userFile,
		sourceFile, userFile,
		dir+string(filepath.Separator), "",
	)
}

// writeFiles writes all that the build needs, and returns the name of the file that starts the program.
func (p *program) writeFiles(source judge.Source, sourceFile string) (mainFile string, err error) {
	shared, _ := fs.Sub(support, "support/shared") // fails only for a malformed path
	if err := os.CopyFS(p.dir, shared); err != nil {
		return "", err
	}
	if err := os.WriteFile(filepath.Join(p.dir, sourceFile), source.Code, 0o600); err != nil {
		return "", err
	}
	if !p.isFunction {
		return sourceFile, nil
	}

	mainFile = p.toolchain.caller
	data := callerData{
		Source:         sourceFile,
		Package:        packageLine(string(source.Code)),
		KotlinFunction: kotlinFunction(string(source.Code)),
		Numbers:        source.Argument == solver.NumberRows,
	}
	var caller bytes.Buffer
	callerTemplate := template.Must(template.ParseFS(support, "support/"+mainFile+".tmpl"))
	if err := callerTemplate.Execute(&caller, data); err != nil {
		return "", err
	}
	return mainFile, os.WriteFile(filepath.Join(p.dir, mainFile), caller.Bytes(), 0o600)
}

// compile runs the compiler. If that fails, it tells a compiler that does not work from code that does not compile.
func (p *program) compile(ctx context.Context, args []string) error {
	run, err := p.execute(ctx, process{args: args, dir: p.dir, limits: p.buildLimits(), maxOutput: maxLog})
	if err != nil || run.Ending == judge.Exited {
		return err
	}
	if err := stoppedBuildError(run); err != nil {
		return err
	}
	if p.probe(ctx, args[0]) == "" {
		return cmp.Or(ctx.Err(), p.toolchain.missingError(filepath.Base(args[0])))
	}
	message := p.userNames.Replace(strings.TrimSpace(run.Output + run.Log))
	return &judge.CompileError{Message: cmp.Or(message, run.Status)}
}
