package program

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"mazebot/internal/judge"
)

const (
	maxLog  = 64 * judge.MB // a program that writes more to its standard error is stopped
	keptLog = 16 << 10      // bytes at each end
)

// maxOutputFor returns the most that a program may print. No answer is much longer
// than its input, and a slow language takes seconds to print more.
func maxOutputFor(input string) int64 { return int64(256<<10 + 2*len(input)) }

func (p *program) Run(ctx context.Context, input string, limits judge.Limits) (*judge.Execution, error) {
	maxOutput := maxOutputFor(input)
	if p.toolchain == nil {
		return p.execute(ctx, process{args: p.args, input: input, limits: limits, maxOutput: maxOutput, wallClock: true})
	}
	sizes := placeholders{"{heap}": heapFlags(limits), "{stack}": {nodeStackFlag(stackSize(limits))}}
	run, err := p.executeJudged(ctx, process{
		args:       sizes.expand(p.args),
		dir:        p.dir,
		input:      input,
		limits:     limits,
		maxOutput:  maxOutput,
		judged:     true,
		isFunction: p.isFunction,
	})
	if err != nil {
		return nil, err
	}
	outOfMemory := p.toolchain.outOfMemory
	if run.Ending == judge.Crashed && outOfMemory != "" && strings.Contains(run.Log, outOfMemory) {
		run.Ending = judge.OverMemory
		run.Stopped = true
	}
	run.Log = p.userNames.Replace(run.Log)
	return run, nil
}

// heapFlags size the JVM's heap by the limit. By default it is sized by the
// machine, and the verdict would then depend on the machine too.
func heapFlags(limits judge.Limits) []string {
	megabytes := limits.Memory / judge.MB
	return []string{
		fmt.Sprintf("-Xms%dm", max(megabytes/2, 8)),
		fmt.Sprintf("-Xmx%dm", max(2*megabytes, 16)),
	}
}

// nodeStackFlag lets Node use a judge's 64 MB of stack, or most of a real stack that is
// smaller. The flag does not enlarge the stack: past its real end Node crashes
// without a word, where it should throw a RangeError.
func nodeStackFlag(realSize int64) string {
	return fmt.Sprintf("--stack-size=%d", min(64*judge.MB, realSize/8*7)>>10)
}

// A process describes something to run: the user's program, or a tool.
type process struct {
	args       []string
	dir        string // empty for the current folder
	input      string
	limits     judge.Limits
	maxOutput  int64
	wallClock  bool // its time is wall-clock time, not CPU time
	judged     bool // it gets a judge's stack, and its memory is measured exactly
	isFunction bool // it writes its answer to the file that its last argument names
}

// execute runs a process to its end, and collects what it printed.
func (p *program) execute(ctx context.Context, proc process) (*judge.Execution, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if p.sandbox != nil {
		return p.executeConfined(ctx, proc)
	}
	stem := filepath.Join(p.dir, strconv.FormatInt(p.runCount.Add(1), 10))
	s, err := openStreams(stem, proc.input)
	if err != nil {
		return nil, err
	}
	defer s.remove()
	cmd := proc.command(s)
	cmd.Env = append(cmd.Environ(), p.marker())
	g, err := proc.start(cmd)
	if err != nil {
		return nil, fmt.Errorf("cannot start the command: %w", err)
	}
	return proc.finish(ctx, g, s)
}

// finish waits for the end of a process that has started, and reads its streams.
func (proc *process) finish(ctx context.Context, g *group, s *streams) (*judge.Execution, error) {
	run, err := proc.watch(ctx, g, s)
	if err != nil {
		return nil, err
	}
	output, outputErr := readEnds(s.output, proc.maxOutput/2)
	log, logErr := readEnds(s.log, keptLog)
	run.Output = output
	run.Log = log
	run.Unread = !proc.isFunction && s.inputUnread()
	return run, errors.Join(outputErr, logErr)
}

func (proc *process) command(s *streams) *exec.Cmd {
	cmd := exec.Command(proc.args[0], proc.args[1:]...)
	cmd.Dir = proc.dir
	cmd.Stdin, cmd.Stdout, cmd.Stderr = s.input, s.output, s.log
	if proc.isFunction {
		cmd.Args = append(cmd.Args, filepath.Base(s.output.Name()))
		cmd.Stdout = s.log
	}
	if proc.dir != "" {
		// A compiler that is killed cannot remove its temporary files, so they go in our folder.
		cmd.Env = append(cmd.Environ(), "TMPDIR="+proc.dir, "TMP="+proc.dir, "TEMP="+proc.dir)
		// A judge gives Node no options, and with extra certificates it takes over twice as long to start.
		cmd.Env = append(cmd.Env, "NODE_OPTIONS=", "NODE_EXTRA_CA_CERTS=")
		if runtime.GOOS == "linux" { // in the C locale, Java cannot open a class with a Korean name
			cmd.Env = append(cmd.Env, "LC_ALL=C.UTF-8")
		}
	}
	return cmd
}

func (proc *process) start(cmd *exec.Cmd) (*group, error) {
	if proc.judged {
		return launchJudged(cmd, proc.limits)
	}
	return launch(cmd)
}
