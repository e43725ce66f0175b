package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"mazebot/bot"
	"mazebot/internal/jobs"
	"mazebot/internal/judge"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func TestWhatSetsAnAssignment(t *testing.T) {
	for text, want := range map[string]string{
		"과제 2178 4179 2206 금요일까지":                 "**과제** · `금요일까지`|`A 2178, B 4179, C 2206`",
		"이번 주 과제는 2178번, 2206번입니다":                "**과제**|`A 2178, B 2206`",
		"과제\n2178 미로 탐색\n5427 불\n마감: 일요일 10시":     "`마감: 일요일 10시`|`A 2178, B 5427`",
		"과제 2178 금요일까지 풀어 오세요. 벽에 막히면 질문 주세요":     "`A 2178`\n",
		"assign fire ice cses1194":                "**Assignment**\n|`A 4179, B 20926, C cses1194`",
		"assign 2178 2178 due `@everyone` Friday": "`due @\u200beveryone Friday`|`A 2178`\n",

		"과제 2178 2665 금요일까지": "`2665` 문제는 아직 지원하지 않습니다",
		"과제":                 "문제를 1~10개",
		"assign 2178 1844 4179 5427 3055 7726 2206 14442 1194 1261 20926": "Name 1 to 10 problems",

		"과제 2178 2206 화이팅!":        "`화이팅!`",
		"과제 2178 2206 다 풀었어요":      "(usage",
		"과제 2206 다 풀었어요":           "(usage",
		"과제 2206 언제까지예요?":          "(usage",
		"과제 2206 힌트 좀":             "**힌트 1/3",
		"과제 2206 반례 주세요":           "traps-2206.zip",
		"과제 2206 틀렸는데 금요일까지 해야 해요": "코드 블록에 넣거나",
	} {
		shown := show((&fakeRunner{}).ask(t, mention(t, text)))
		for piece := range strings.SplitSeq(want, "|") {
			if !strings.Contains(shown, piece) {
				t.Errorf("%q: no %q in:\n%s", text, piece, shown)
			}
		}
	}
	if reply, _ := ask(t, "@bot assign 2178", bot.English); !strings.Contains(show(&reply), "needs a runner") {
		t.Error(show(&reply))
	}
	if reply := (&fakeRunner{}).ask(t, typed("과제 2178 2206 금요일까지")); reply != nil {
		t.Errorf("nobody asked for:\n%s", show(reply))
	}
}

// An assignment is one of the bot's messages, as a platform would keep it.
type assignment struct {
	t       *testing.T
	message *message
	shown   string
}

func setAssignment(t *testing.T, text string) *assignment {
	request := mention(t, text)
	request.in.Author = strings.Repeat("9", 20)
	a := &assignment{t: t}
	a.show((&fakeRunner{}).ask(t, request))
	return a
}

func (a *assignment) show(reply *bot.Reply) {
	checkBounds(a.t, *reply)
	a.shown = markdown.Render(reply.Parts...)
	a.message = posted(reply, typed(""))
	for _, part := range reply.Parts {
		for _, span := range part.Spans {
			if span.Style == bot.Literal {
				a.message.in.Literals = append(a.message.in.Literals, span.Text)
			}
		}
	}
}

// submit enters code in the box of a problem's button, and gives the job an update. It applies
// any amendment, and returns the last reply.
func (a *assignment) submit(user string, problem int, code string, update jobs.Update) *bot.Reply {
	a.t.Helper()
	box := bot.Read(bot.Input{Via: bot.ViaButton, Action: a.message.buttons[problem].Command, CanJudge: true}).Box()
	entered := inReplyTo(a.message, code)
	entered.in.Via, entered.in.Action, entered.in.Author = bot.ViaBox, box.Command, user
	runner := &fakeRunner{}
	reply := runner.ask(a.t, entered)
	if !reply.Private() || reply.Amendment != nil {
		a.t.Errorf("the first reply is public, or marks the table:\n%s", show(reply))
	}
	if reply.Next == nil {
		return reply
	}
	reply = runner.next(a.t, reply, update)
	if !reply.Private() {
		a.t.Errorf("the verdict is public:\n%s", show(reply))
	}
	if amendment := reply.Amendment; amendment != nil {
		in := a.message.in
		rewritten, _ := amendment.Rewrite(amendment.Change(bot.Record{Action: in.Action, Users: in.Users, Literals: in.Literals}))
		a.show(&rewritten)
	}
	return reply
}

var accepted = jobs.Update{Judgement: &judge.Judgement{Spelling: solver.Lookup("2178"), Language: "Python", Verdict: judge.AC}, Final: true}

func TestOnlyAnAcceptedProgramMarksTheTable(t *testing.T) {
	a := setAssignment(t, "assign 2178 2206 4179 by Friday")
	before := a.shown
	a.submit("bob", 0, pythonCode, jobs.Update{Judgement: wrongAnswer(hunt.Example(solver.Lookup("2178")), "0"), Final: true})
	a.submit("bob", 0, pythonCode, jobs.Update{Err: jobs.ErrRunnerDied, Final: true})
	a.submit("bob", 0, "AC", accepted)
	if inDoubt := a.submit("bob", 0, cCode, accepted); !strings.Contains(show(inDoubt), "which language") {
		t.Error(show(inDoubt))
	}
	if a.shown != before {
		t.Errorf("the assignment has become:\n%s", a.shown)
	}

	a.submit("bob", 2, "c\n"+cCode, accepted)
	a.submit("cat", 1, pythonCode, accepted)
	a.submit("bob", 0, pythonCode, accepted)
	a.submit("bob", 0, pythonCode, accepted)
	if want := before + "\n`A-C` <@bob>\n`-B-` <@cat>"; a.shown != want {
		t.Errorf("the assignment is:\n%s\nwant:\n%s", a.shown, want)
	}
}

func TestAFullTableFitsAMessage(t *testing.T) {
	for _, words := range []string{"assign %s due ", "과제 %s 마감 "} {
		a := setAssignment(t, fmt.Sprintf(words, "cses1193 cses1194 159993 169199 14442 20926 11624 2206 4179 5427")+strings.Repeat("x", 200))
		for i := range 40 {
			a.submit(fmt.Sprintf("%020d", i), i%10, pythonCode, accepted)
		}
		late := a.submit("late", 0, pythonCode, accepted)
		if late.Amendment != nil || len(a.message.in.Users) != 41 {
			t.Errorf("%d users are named, and the last verdict is:\n%s", len(a.message.in.Users), show(late))
		}
	}
}
