package main

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
	"mazebot/internal/judge"
)

// awkwardProgram has what the cleaning of mazes would rewrite, and what a platform
// escapes, links or might take for a mention.
const awkwardProgram = `#include <bits/stdc++.h>
// 상하좌우로 이동… “s3cret”　ｗｉｄｅ <@200> <#100> @cache ||x|| &lt;
int d[2][2] = {{0,1},{1,0}};

int main() {
	struct { int co; } a = {1000000007};
    if (a.co < 2 && d[0][1] > 0 || *d[0] * *d[1]) std::cout << "a\n";  
> 1;
}`

func TestCodeReachesTheRunnerIntact(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		c.startScriptedRunners(1)
		p := c.platform
		tagged := "```cpp\n" + awkwardProgram + "\n```"
		windowsFile := strings.ReplaceAll(awkwardProgram, "\n", "\r\n")
		snippet := textFile(byPlatform(p, "a.cpp", "Untitled"), awkwardProgram)
		snippet.Language = "cpp"
		mention := func(m message) func(string) {
			return func(user string) {
				m.User = user
				m.Mention = true
				p.Send(m)
			}
		}
		for i, test := range []struct {
			name string
			send func(user string)
			want string
		}{
			{"a code block", mention(message{Text: judgeRequest(awkwardProgram)}), awkwardProgram},
			{"a tagged block", mention(message{Text: "2178 왜 틀렸나요?\n" + tagged}), awkwardProgram},
			{"a tag typed in Slack's composer", mention(message{Text: "judge 2178\n" + tagged, RichText: true}), awkwardProgram},
			{
				"a language chosen in Slack's composer, beside an emoji",
				mention(message{Text: "judge 2178 :pray:" + fenced(awkwardProgram), RichText: true, Language: "cpp"}),
				awkwardProgram,
			},
			{"a file", mention(message{Text: "judge", Files: []chattest.File{textFile("2178.cpp", windowsFile)}}), windowsFile},
			{"a snippet", mention(message{Text: "judge 2178", Files: []chattest.File{snippet}}), awkwardProgram},
			{
				"a long paste that Discord made a file",
				mention(message{Files: []chattest.File{textFile("message.txt", "judge 2178\n"+tagged)}}),
				awkwardProgram,
			},
			{
				"a long paste with no fences",
				mention(message{Text: "judge 2178", Files: []chattest.File{textFile("message.txt", awkwardProgram)}}),
				awkwardProgram,
			},
			{
				"a file with a type that is not text",
				mention(message{Text: "judge 2178", Files: []chattest.File{
					{Name: "a.cpp", ContentType: "application/x-cplusplus", Data: []byte(awkwardProgram)},
				}}),
				awkwardProgram,
			},
			{
				"the message's menu",
				func(user string) { p.JudgeMenuAs(user, p.Send(message{Text: "2178\n" + tagged})) },
				awkwardProgram,
			},
			{
				"the box",
				func(string) {
					p.Slash("judge 2178")
					p.SubmitBox(awkwardProgram)
				},
				awkwardProgram,
			},
			{
				"a file in the box",
				func(string) {
					p.Slash("judge 2178")
					p.SubmitBoxAs("", "", textFile("a.cpp", windowsFile))
				},
				windowsFile,
			},
		} {
			t.Log(test.name)
			test.send(c.user(i))
			job := c.nextJob()
			// The line break before a closing fence may count as the code's or as the fence's.
			if strings.TrimSuffix(job.source, "\n") != test.want || job.language != judge.CPP {
				t.Errorf("%s arrives as %s:\n%q", test.name, job.language, job.source)
			}
			job.accept()
		}
	})
}

func TestCodeThatNobodyAskedAboutIsNotRun(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		c.startScriptedRunners(1)
		c.platform.Send(message{Text: judgeRequest(pythonProgram("unasked"))})
		c.platform.Send(message{Text: "2178 왜 틀렸나요?", Files: []chattest.File{textFile("2178.py", pythonProgram("unasked"))}})
		c.platform.Send(message{Mention: true, FromBot: true, Text: judgeRequest(pythonProgram("another bot's"))})
		id := c.ask(1, pythonProgram("asked"))
		job := c.nextJob()
		wantText(t, job.source, "s3cret asked")
		job.accept()
		c.awaitReply(id, "AC")
		wantVerdicts(t, c.bot.finish(c.platform), "AC")
	})
}

func TestAVerdictIsOneMessageEditedInPlace(t *testing.T) {
	code := pythonProgram("")
	ways := map[string]func(judgingPlatform){
		"mention": func(p judgingPlatform) { p.Send(message{Mention: true, Text: judgeRequest(code)}) },
		"menu":    func(p judgingPlatform) { p.JudgeMenuAs("", p.Send(message{Text: "2178\n" + fenced(code)})) },
		"box": func(p judgingPlatform) {
			p.Slash("judge 2178")
			p.SubmitBox(code)
		},
	}
	t.Parallel()
	for name, ask := range ways {
		t.Run(name, func(t *testing.T) {
			onBothJudging(t, func(t *testing.T, c *judgingChat) {
				c.startScriptedRunners(1)
				ask(c.platform)
				job := c.nextJob()
				first := c.platform.AwaitPosts(1)[0]
				wantText(t, first.Text, "Judging", "2178", "Python")

				job.sendVerdict(rejectedJudgement().early)
				c.awaitPost("the verdict", func(p chattest.Post) bool { return verdict(p) == "WA" })
				job.reject()
				report := c.awaitPost("the failing input", func(p chattest.Post) bool { return p.Buttons != nil })
				input := rejectedJudgement().final.Failure.Mazes[0]
				wantText(t, report.Text, "WA", input.Header()+"\n"+input.Row(1))
				if report.ID != first.ID || report.Private {
					t.Errorf("%+v became %+v", first, report)
				}

				c.platform.Press(report, "Steps")
				wantVerdicts(t, c.platform.AwaitPosts(2), "WA", input.Judge())
			})
		})
	}
}

func TestAnAcceptedProgramHasNoSearchForAFailingInput(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		c.startScriptedRunners(1)
		id := c.ask(1, pythonProgram(""))
		job := c.nextJob()
		job.sendVerdict(acceptedJudgement().early)
		job.accept()
		reply := c.awaitReply(id, "AC")
		if reply.Edits != 1 || strings.Contains(reply.Text, "failing input") {
			t.Errorf("%+v", reply)
		}
	})
}

func TestButtonsSettleTheProblemAndTheLanguage(t *testing.T) {
	const code = "#include <stdio.h>\nint main() {\n\tint d[2][2] = {{0,1},{1,0}}; // s3cret\n}"
	ways := map[string]func(judgingPlatform){
		"mention": func(p judgingPlatform) { p.Send(message{Mention: true, Text: "judge\n" + fenced(code)}) },
		"menu":    func(p judgingPlatform) { p.JudgeMenuAs("", p.Send(message{Text: fenced(code)})) },
		"box": func(p judgingPlatform) {
			p.Slash("judge")
			p.SubmitBox(code)
		},
	}
	t.Parallel()
	for name, ask := range ways {
		t.Run(name, func(t *testing.T) {
			onBothJudging(t, func(t *testing.T, c *judgingChat) {
				c.startScriptedRunners(1)
				ask(c.platform)
				question := c.platform.AwaitPosts(1)[0]
				wantText(t, question.Text, "Which problem")
				i := slices.IndexFunc(question.Buttons, func(b chattest.Button) bool { return strings.Contains(b.Label, "2178") })
				if i < 0 {
					t.Fatalf("no button for 2178: %+v", question)
				}
				c.platform.Press(question, question.Buttons[i].Label)
				question = c.platform.AwaitPosts(2)[1]
				wantText(t, question.Text, "Which language")
				c.platform.Press(question, "C++")

				job := c.nextJob()
				if strings.TrimSuffix(job.source, "\n") != code || job.language != judge.CPP {
					t.Errorf("it arrives as %s:\n%q", job.language, job.source)
				}
				job.accept()
				c.awaitPost("the verdict", func(p chattest.Post) bool { return verdict(p) == "AC" })
			})
		})
	}
}

func TestAReplyHasEarlierCodeJudgedInKorean(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		c := newJudgingChat(t, p)
		c.bot = start(t, p, "MAZEBOT_JUDGE_SOCKET="+c.socket)
		c.startScriptedRunners(1)
		code := p.Send(message{Text: "미로 탐색 푸는 중인데요\n" + fenced(pythonProgram("earlier"))})
		p.Send(message{User: c.user(1), Mention: true, ReplyTo: code, Text: "pypy로 채점해 주세요"})
		job := c.nextJob()
		waiting := p.AwaitPosts(1)[0]
		wantText(t, waiting.Text, "채점 중", "2178", "PyPy")
		wantText(t, job.source, "s3cret earlier")
		job.reject()
		report := c.awaitPost("the report", func(p chattest.Post) bool { return p.Buttons != nil })
		wantText(t, report.Text, "WA", "틀렸습니다")
	})
}

func TestDiscordVerdictAfterItsInteractionHasExpired(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	c := newJudgingChat(t, d)
	c.startBot()
	c.startScriptedRunners(1)
	d.Slash("judge 2178")
	d.SubmitBox(pythonProgram(""))
	job := c.nextJob()
	d.AwaitPosts(1)
	d.ExpireResponses()
	job.accept()
	c.awaitReply("", "AC")
}

func TestSlackVerdictWhereTheBotIsNotAMember(t *testing.T) {
	s := newSlackSession(t)
	s.NotInChannel = true
	c := newJudgingChat(t, s.Slack)
	c.startBot()
	c.startScriptedRunners(1)
	s.JudgeMenuAs("", s.Send(message{Text: "2178\n" + fenced(pythonProgram(""))}))
	job := c.nextJob()
	s.private("Judging")
	job.sendVerdict(rejectedJudgement().early)
	job.reject()
	s.Press(s.public("*WA*", "```"), "Steps")
	s.public("2178")
}

func TestEditingCodeJudgesItAgain(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		c.startScriptedRunners(1)
		id := c.ask(1, pythonProgram("first"))
		first := c.nextJob()
		c.awaitReply(id, "Judging")

		second := pythonProgram("second")
		c.platform.Edit(id, judgeRequest(second))
		<-first.cancelled
		job := c.nextJob()
		wantText(t, job.source, second)
		job.reject()
		c.awaitReply(id, "WA")

		// In Python, an edit of white space alone can mend a program.
		indented := strings.Replace(second, "\nprint", "\n    print", 1)
		c.platform.Edit(id, judgeRequest(indented))
		job = c.nextJob()
		wantText(t, job.source, indented)
		job.accept()
		accepted := c.awaitReply(id, "AC")
		if accepted.Buttons != nil {
			t.Errorf("the failing input's buttons are still there: %+v", accepted)
		}

		c.platform.Preview(id) // this is no edit, so a job for it would never be finished
		wantVerdicts(t, c.bot.finish(c.platform), "AC")
	})
}

func TestDeletingCodeCancelsItsJob(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		c.startScriptedRunners(1)
		running := c.ask(1, pythonProgram("running"))
		job := c.nextJob()
		c.awaitReply(running, "Judging")
		waiting := c.ask(2, pythonProgram("waiting"))
		c.awaitReply(waiting, "Judging")
		kept := c.ask(3, pythonProgram("kept"))
		c.awaitReply(kept, "Judging")

		c.platform.Delete(waiting)
		awaitDeleted(c.platform, 1)
		c.platform.Delete(running)
		<-job.cancelled
		job = c.nextJob()
		wantText(t, job.source, "kept")
		job.accept()
		c.awaitReply(kept, "AC")
		wantVerdicts(t, c.bot.finish(c.platform), "AC")
	})
}

func TestThirtyPeopleAreJudgedInTurn(t *testing.T) {
	t.Parallel()
	for _, runners := range []int{1, 3} {
		t.Run(strconv.Itoa(runners)+" runners", func(t *testing.T) {
			onBothJudging(t, func(t *testing.T, c *judgingChat) { judgeThirtyPeople(t, c, runners) })
		})
	}
}

func judgeThirtyPeople(t *testing.T, c *judgingChat, runners int) {
	const people = 30
	c.startScriptedRunners(runners)
	var messages, programs []string
	for person := range people {
		programs = append(programs, pythonProgram("of "+strconv.Itoa(person)))
		messages = append(messages, c.ask(person, programs[person]))
	}

	// No job finishes until everyone has been told their place.
	var running []*heldJob
	for range runners {
		running = append(running, c.nextJob())
	}
	for _, id := range messages {
		c.awaitReply(id, "Judging")
	}
	maze := c.platform.Send(message{User: c.user(0), Text: fireMaze})
	c.awaitReply(maze, "4")

	for place := 1; len(running) > 0; place++ {
		job := running[0]
		running = running[1:]
		person := slices.Index(programs, strings.TrimSuffix(job.source, "\n"))
		if person%2 == 0 {
			job.accept()
			c.awaitReply(messages[person], "AC")
		} else {
			job.reject()
			c.awaitReply(messages[person], "WA")
		}
		if place > people-runners {
			continue // nobody is waiting any more
		}
		next := c.nextJob()
		running = append(running, next)
		nextPerson := slices.Index(programs, strings.TrimSuffix(next.source, "\n"))
		wantText(t, c.awaitReply(messages[nextPerson], "Judging").Text, "number "+strconv.Itoa(place)+" in the queue")
	}
	if posts := c.platform.Posts(); len(posts) != people+1 {
		t.Errorf("%d posts, want one for each person and one for the maze", len(posts))
	}
}

func TestOneUserHasOneJobRunningAndOneWaiting(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		c.startScriptedRunners(1)
		c.awaitReply(c.ask(1, pythonProgram("first")), "Judging")
		c.awaitReply(c.ask(1, pythonProgram("second")), "Judging")
		c.ask(1, pythonProgram("third"))
		c.awaitPost("the refusal", func(p chattest.Post) bool { return strings.Contains(p.Text, "already waiting") })
		c.awaitReply(c.ask(2, pythonProgram("someone else's")), "Judging")
		for _, want := range []string{"first", "someone else's", "second"} {
			job := c.nextJob()
			wantText(t, job.source, want)
			job.accept()
		}
	})
}
