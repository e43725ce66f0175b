package program

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"mazebot/internal/judge"
)

const sampleEvery = 10 * time.Millisecond

// These are called through LazyProc.Call, which keeps a pointer argument in place. The job
// functions of package windows take a plain uintptr, which goes stale if the Go stack moves.
var (
	kernel32          = windows.NewLazySystemDLL("kernel32.dll")
	setJobInfo        = kernel32.NewProc("SetInformationJobObject")
	queryJobInfo      = kernel32.NewProc("QueryInformationJobObject")
	processMemoryInfo = kernel32.NewProc("K32GetProcessMemoryInfo")
	resumeProcess     = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
)

// A group is a process and its children, in a job that ends if mazebot does.
type group struct {
	job    windows.Handle
	first  *os.Process
	handle windows.Handle // of the first process: it keeps its figures once it has ended
}

// launch starts a process suspended, so that it is in the job before it can have a child.
func launch(cmd *exec.Cmd) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{job: job}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	err = g.configureJob()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		g.first = cmd.Process
		err = g.joinJobAndResume()
		if err != nil {
			err = errors.Join(err, g.first.Kill(), g.first.Release())
		}
	}
	if err != nil {
		g.release()
		return nil, err
	}
	return g, nil
}

// configureJob makes the job's processes end when it is closed, and crash without a dialog box.
func (g *group) configureJob() error {
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	info.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	ok, _, err := setJobInfo.Call(uintptr(g.job), windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&info)), unsafe.Sizeof(info))
	if ok == 0 {
		return err
	}
	return nil
}

func (g *group) joinJobAndResume() (err error) {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME | queryAccess
	g.handle, err = windows.OpenProcess(access, false, uint32(g.first.Pid))
	if err != nil {
		return err
	}
	if err := windows.AssignProcessToJobObject(g.job, g.handle); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(g.handle)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// launchJudged is the same as launch: on Windows the linker sets the size of the stack.
func launchJudged(cmd *exec.Cmd, _ judge.Limits) (*group, error) { return launch(cmd) }

// stackSize returns the stack that node.exe is linked with, which cannot be changed when it starts.
func stackSize(judge.Limits) int64 { return 8 * judge.MB }

func (g *group) kill() { _ = windows.TerminateJobObject(g.job, 1) } // closing the job ends it too

func (g *group) release() {
	_ = windows.CloseHandle(g.handle)
	_ = windows.CloseHandle(g.job)
}

const queryAccess = windows.PROCESS_QUERY_LIMITED_INFORMATION | windows.PROCESS_VM_READ

// sample adds up the whole job, since java.exe and py.exe are often only launchers.
func (g *group) sample() (u usage) {
	var accounts struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel int64 // in units of 100 ns
		_            [2]int64
		_            [4]uint32
	}
	var members struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST
		_, listed uint32
		ids       [256]uintptr
	}
	// A query that fails leaves zeros, and a runaway is then stopped as asleep.
	_, _, _ = queryJobInfo.Call(uintptr(g.job), windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&accounts)), unsafe.Sizeof(accounts), 0)
	_, _, _ = queryJobInfo.Call(uintptr(g.job), windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&members)), unsafe.Sizeof(members), 0)
	for _, id := range members.ids[:members.listed] {
		if process, err := windows.OpenProcess(queryAccess, false, uint32(id)); err == nil {
			u.memory += peakMemory(process)
			_ = windows.CloseHandle(process)
		}
	}
	u.cpu = time.Duration(accounts.user+accounts.kernel) * 100
	return u
}

func (g *group) total(state *os.ProcessState) usage {
	return g.sample().max(usage{state.UserTime() + state.SystemTime(), peakMemory(g.handle)})
}

// peakMemory returns 0 if it cannot tell.
func peakMemory(process windows.Handle) int64 {
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_, _           uint32
		peakWorkingSet uintptr
		_              [7]uintptr
	}
	_, _, _ = processMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return int64(counters.peakWorkingSet)
}

// isRunnable cannot tell on this system whether a process is waiting for a processor.
func (g *group) isRunnable() bool { return false }

// killEscapedChildren has nothing to do: no child can leave the job.
func killEscapedChildren(string) {}

// wasAccessed is not needed on Windows, which has no /dev/stdin.
func wasAccessed(*os.File) bool { return false }
