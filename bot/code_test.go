package bot_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"mazebot/bot"
	"mazebot/internal/jobs"
	"mazebot/internal/judge"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

const (
	pythonCode = "import sys\nn, m = map(int, input().split())\nd = {(0, 1), (1, 0)}  # 방향\nprint(-1)\n"
	cCode      = "#include <stdio.h>\nint d[2][2] = {{0,1},{1,0}};\nint main() { puts(\"-1\"); }\n"
)

func fenced(tag, code string) string { return "```" + tag + "\n" + code + "```" }

// A fakeRunner takes every job, and gives the updates that a test sends it.
type fakeRunner struct {
	jobs    []jobs.Job
	refusal error
	updates chan jobs.Update
}

// ask returns the reply to a message on a host that has this runner, or nil for silence.
func (r *fakeRunner) ask(t *testing.T, m *message) *bot.Reply {
	t.Helper()
	r.updates = make(chan jobs.Update, 2)
	m.in.CanJudge = true
	reading := bot.Read(m.in)
	if reading == nil {
		return nil
	}
	reply, err := bot.Respond(t.Context(), reading, m, bot.Host{Limits: markdown.Limits(2000), Submit: r.submit})
	if err != nil {
		t.Fatal(err)
	}
	if reply != nil {
		checkBounds(t, *reply)
	}
	return reply
}

func (r *fakeRunner) submit(job jobs.Job) (*jobs.Ticket, error) {
	if r.refusal != nil {
		return nil, r.refusal
	}
	r.jobs = append(r.jobs, job)
	return &jobs.Ticket{Place: 2, Updates: r.updates}, nil
}

// next gives an update, and returns the reply that replaces the one before.
func (r *fakeRunner) next(t *testing.T, previous *bot.Reply, update jobs.Update) *bot.Reply {
	t.Helper()
	r.updates <- update
	reply, err := previous.Next(t.Context(), bot.Host{})
	if err != nil {
		t.Fatal(err)
	}
	checkBounds(t, *reply)
	return reply
}

// submitted describes the runner's one job, or is empty if it has none.
func (r *fakeRunner) submitted() string {
	if len(r.jobs) != 1 {
		return ""
	}
	return r.jobs[0].Problem.ID + " " + string(r.jobs[0].Language)
}

func inReplyTo(parent *message, text string) *message {
	m := typed(text)
	m.replyTo(parent)
	return m
}

func TestWhichCodeIsJudged(t *testing.T) {
	python := fenced("py", pythonCode)
	menu := typed("2206번 코드입니다\n" + python)
	menu.in.Via, menu.in.Action = bot.ViaMenu, "judge"
	box := typed(pythonCode)
	box.in.Via, box.in.Action = bot.ViaBox, "judge k=2206"
	inThread := mention(t, "채점")
	inThread.in.InThread, inThread.in.Author = true, "ann"
	annsCode, bobsCode := typed(python), typed(fenced("c", cCode))
	annsCode.in.Author, bobsCode.in.Author = "ann", "bob"
	inThread.earlier = []*message{bobsCode, annsCode, typed("이번 주는 2206번입니다")}

	for name, test := range map[string]struct {
		message *message
		want    string
	}{
		"a question":                   {mention(t, "2206 왜 틀렸나요?\n"+python), "2206 Python"},
		"the command":                  {mention(t, "judge 2206\n"+python), "2206 Python"},
		"the command in a sentence":    {mention(t, python+"\n2206번 코드인데 채점 부탁드려요"), "2206 Python"},
		"check":                        {mention(t, "2206 확인해 주세요\n"+python), "2206 Python"},
		"a cry for help":               {mention(t, "미로 탐색 도와주세요\n"+python), "2178 Python"},
		"a time-out":                   {mention(t, "14442 시간 초과 나요. pypy로 채점해 주세요\n"+python), "14442 PyPy"},
		"a nickname":                   {mention(t, "judge ice\n"+python), "20926 Python"},
		"the file's name":              {mention(t, "채점\n[file boj_4179.py]\n"+pythonCode), "4179 Python"},
		"a long message as a file":     {mention(t, "2206 채점\n[file message.txt]\n"+python), "2206 Python"},
		"the opening comment":          {mention(t, fenced("py", "# 백준 1261\n"+pythonCode)), "1261 Python"},
		"the message before a comment": {mention(t, "2206\n"+fenced("py", "# 백준 1261\n"+pythonCode)), "2206 Python"},
		"a verb in a comment":          {mention(t, "2206 why?\n"+fenced("py", pythonCode+"# 반례\n")), "2206 Python"},
		"a maze beside it":             {mention(t, "4179 왜 틀렸죠?\n"+python+"\n```\n"+fireMaze+"\n```"), "4179 Python"},
		"the maze replied to":          {inReplyTo(typed(fireMaze), "@bot "+python), "4179 Python"},
		"the code replied to":          {inReplyTo(typed("2206\n"+python), "@bot 채점해 주세요"), "2206 Python"},
		"the menu":                     {menu, "2206 Python"},
		"the box":                      {box, "2206 Python"},
		"the asker's code in a thread": {inThread, "2206 Python"},

		"nobody asked":                     {typed("2206 왜 틀렸나요?\n" + python), ""},
		"another command":                  {mention(t, "2206 반례 주세요\n"+python), ""},
		"another problem":                  {mention(t, "2468 왜 틀렸나요?\n"+python), ""},
		"another problem's file":           {mention(t, "채점\n[file 2468.py]\n"+pythonCode), ""},
		"another problem's comment":        {inReplyTo(typed(fireMaze), "@bot "+fenced("py", "# BOJ 2468\n"+pythonCode)), ""},
		"the size of an array":             {mention(t, fenced("py", "a = [0] * 2206\n"+pythonCode)), ""},
		"two programs":                     {mention(t, "2206\n"+python+"\n"+python), ""},
		"code that is not in a code block": {mention(t, "2206 채점\n"+pythonCode), ""},
		"code over the limit":              {mention(t, "2206\n[file a.py]\n"+strings.Repeat(pythonCode, 1000)), ""},
		"an answer to check":               {mention(t, "채점 3\n"+fireMaze), ""},
	} {
		runner := &fakeRunner{}
		reply := runner.ask(t, test.message)
		if got := runner.submitted(); got != test.want {
			t.Errorf("%s: the job is %q, want %q", name, got, test.want)
			if reply != nil {
				t.Log(show(reply))
			}
		} else if got != "" && !strings.HasSuffix(strings.TrimSuffix(string(runner.jobs[0].Source), "# 반례\n"), pythonCode) {
			t.Errorf("%s: the code has become %q", name, runner.jobs[0].Source)
		}
	}
}

// press returns the press of a reply's button.
func press(t *testing.T, reply *bot.Reply, to *message, label string) *message {
	t.Helper()
	for _, button := range reply.Buttons {
		if strings.Contains(button.Label, label) {
			m := inReplyTo(posted(reply, to), "")
			m.in.Via, m.in.Action = bot.ViaButton, button.Command
			return m
		}
	}
	t.Fatalf("there is no button %s in:\n%s", label, show(reply))
	return nil
}

func TestADoubtIsSettledWithButtons(t *testing.T) {
	box := typed(cCode)
	box.in.Via, box.in.Action = bot.ViaBox, "judge"
	for name, m := range map[string]*message{"a message": mention(t, fenced("", cCode)), "a box": box} {
		runner := &fakeRunner{}
		choseProblem := press(t, runner.ask(t, m), m, "2206")
		question := runner.ask(t, choseProblem)
		if name == "a box" && !question.Private() {
			t.Errorf("%s: everyone sees the code", name)
		}
		runner.ask(t, press(t, question, choseProblem, "C++"))
		if runner.submitted() != "2206 C++" || string(runner.jobs[0].Source) != cCode {
			t.Errorf("%s: the jobs are %+v", name, runner.jobs)
		}
	}
}

func TestCodeThatMayBeSplitIsNotJudged(t *testing.T) {
	m := mention(t, "2206\n"+fenced("py", pythonCode))
	m.in.Full = true
	runner := &fakeRunner{}
	if reply := runner.ask(t, m); runner.jobs != nil || !strings.Contains(show(reply), "파일로") {
		t.Error(show(reply))
	}
}

func TestWithNoRunnerSourceCodeIsNeverReadAsOutputs(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{"2206 채점\n[file main.py]\n" + pythonCode, "traps-2206.zip"},
		{"check 2206\n[file main.c]\n" + cCode, "`mazebot judge 2206 main.py`"},
		{"2206 채점\n" + fenced("py", pythonCode), "traps-2206.zip"},
		{"judge 2206", "`mazebot judge 2206 main.py`"},
		{"채점 3\n" + fireMaze, "**맞았습니다.**"},
		{"채점해 주세요\n" + fireMaze, "**3** · "},
		{"20926 채점\n[file out.txt]\n10\n4\n-1\n5\n-1\n-1\n0\n6\n9\n-1", "10개 중 10개"},
	} {
		if reply, _ := ask(t, "@bot "+test.text, ""); !strings.Contains(show(&reply), test.want) {
			t.Errorf("%q: no %q in:\n%.400s", test.text, test.want, show(&reply))
		}
	}
}

// wrongAnswer returns the judgement of a program that prints some text for a maze.
func wrongAnswer(maze *solver.Maze, printed string) *judge.Judgement {
	return &judge.Judgement{
		Spelling: maze.Spelling(), File: "main.py", Language: "Python", Verdict: judge.WA, Tests: 100, Test: "random-01",
		Limit:   judge.Figures{Time: time.Second, Memory: 1 << 28},
		Groups:  []judge.Group{{Stage: hunt.StageRandom, Tests: 100, Peak: judge.Figures{Memory: 1 << 20}}},
		Failure: &judge.Counterexample{Mazes: []*solver.Maze{maze}, Stdout: printed, Stderr: printed},
		Failed:  judge.Sample{Rows: maze.Rows(), Cols: maze.Cols()},
	}
}

func TestOneReplyFollowsTheJob(t *testing.T) {
	runner := &fakeRunner{}
	m := mention(t, "judge 4179\n"+fenced("py", "print(input())\nprint(1)\n"))
	waiting := runner.ask(t, m)
	if !strings.Contains(show(waiting), "number 2 in the queue") {
		t.Error(show(waiting))
	}

	maze := hunt.Example(solver.Lookup("4179"))
	judgement := wrongAnswer(maze, "99")
	early := *judgement
	early.Failure = nil
	verdict := runner.next(t, waiting, jobs.Update{Judgement: &early})
	final := runner.next(t, verdict, jobs.Update{Judgement: judgement, Final: true})
	for _, reply := range []*bot.Reply{verdict, final} {
		if first := markdown.Render(reply.Parts[0]); !strings.HasPrefix(first, "**WA** · BOJ 4179") || !strings.HasSuffix(first, "Python") {
			t.Errorf("the first line is %q", first)
		}
	}
	if final.Next != nil || !strings.Contains(show(final), maze.String()) || !strings.Contains(show(final), maze.Solve().Overlay()) {
		t.Error(show(final))
	}
	if steps := runner.ask(t, press(t, final, m, "Steps")); !strings.HasPrefix(show(steps), "**"+maze.Judge()+"**") {
		t.Error(show(steps))
	}
}

func TestEveryReportFitsAMessage(t *testing.T) {
	noise := strings.Repeat("@everyone ``` \x1b[31m"+strings.Repeat("가", 300)+"\n", 50)
	for _, s := range solver.Spellings() {
		for _, maze := range []*solver.Maze{hunt.Example(s), hunt.Generate(s, min(s.MaxSide, 18), min(s.MaxSide, 18), 1), hunt.Generate(s, min(s.MaxSide, 50), min(s.MaxSide, 50), 1)} {
			for _, words := range []string{"judge ", "채점 "} {
				runner := &fakeRunner{}
				waiting := runner.ask(t, mention(t, words+s.ID+"\n[file a.py]\nprint(1)"))
				final := runner.next(t, waiting, jobs.Update{Judgement: wrongAnswer(maze, noise), Final: true})
				text := markdown.Render(final.Parts...)
				input := s.Input(maze)
				if strings.Contains(text, "@everyone") || !strings.Contains(text, input) && fileOf(*final, "input.txt") != input {
					t.Errorf("%s:\n%s", s.ID, text)
				}
			}
		}
	}
}

func TestAFaultOfOursIsNeverAVerdict(t *testing.T) {
	for _, err := range []error{
		jobs.ErrNoRunner, jobs.ErrNoLanguage, jobs.ErrQueueFull, jobs.ErrUserLimit, jobs.ErrClosed, judge.ErrCannotCall,
		jobs.ErrRunnerDied, jobs.ErrRunnerFailed, jobs.ErrDeadline, jobs.ErrMemory, jobs.ErrBadResult,
	} {
		for words, title := range map[string]string{"judge": "**Not judged**", "채점": "**채점 불가**"} {
			text := words + " 4179\n[file a.py]\nprint(1)"
			refused := (&fakeRunner{refusal: err}).ask(t, mention(t, text))
			runner := &fakeRunner{}
			ended := runner.next(t, runner.ask(t, mention(t, text)), jobs.Update{Err: err, Final: true})
			for _, reply := range []*bot.Reply{refused, ended} {
				if !strings.HasPrefix(show(reply), title) || reply.Next != nil || reply.Buttons[0].Command != "traps k=4179" {
					t.Errorf("%v:\n%s", err, show(reply))
				}
			}
		}
	}
}

func TestACancelledJobHasNoFurtherReply(t *testing.T) {
	waiting := (&fakeRunner{}).ask(t, mention(t, "judge 4179\n[file a.py]\nprint(1)"))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if reply, err := waiting.Next(ctx, bot.Host{}); reply != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("the reply is %v, and the error %v", reply, err)
	}
}

// With a runner the help is at its longest, and ask fails if it does not fit one message.
func TestTheHelpOffersJudgingOnlyWithARunner(t *testing.T) {
	for _, problem := range solver.Spellings() {
		for word, commands := range map[string][]string{"help": {"`judge ", "`assign "}, "도움말": {"`채점 ", "`과제 "}} {
			request := word + " " + problem.ID
			withRunner := new(fakeRunner).ask(t, mention(t, request))
			withoutRunner, _ := ask(t, "@bot "+request, "")
			for _, command := range commands {
				if !strings.Contains(show(withRunner), command) || strings.Contains(show(&withoutRunner), command) {
					t.Errorf("%s, with a runner and without:\n%s%s", request, show(withRunner), show(&withoutRunner))
				}
			}
		}
	}
}
