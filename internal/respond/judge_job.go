package respond

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/jobs"
	"mazebot/internal/judge"
	"mazebot/internal/render"
	"mazebot/internal/snippet"
	"mazebot/solver"
)

// A Job is a program that a runner must judge before there is anything to say. The
// caller submits it, and posts the reply for each stage in place of the one before.
type Job struct {
	Program jobs.Job

	// request has only what the replies need, so that a waiting job holds no message.
	request Request

	audience Audience

	// onAccepted, if not nil, completes the reply to a program that is accepted.
	onAccepted func(*Reply)
}

// replyWithJob returns a reply that has nothing but the job for a program.
func replyWithJob(req Request, problem *solver.Spelling, language judge.Language, code snippet.Snippet) *Reply {
	// A judge's web page would send valid UTF-8, and javac and Python refuse anything else.
	source := strings.ToValidUTF8(code.Code, "\uFFFD")
	reply := newReply(req, Answered)
	reply.Job = &Job{
		Program: jobs.Job{Problem: problem, Language: language, Source: []byte(source)},
		request: Request{Language: req.Language, Limits: req.Limits, Footer: req.Footer},
	}
	return reply
}

// Waiting returns the reply for a job that has been accepted. Its place in the queue is
// 0 if a runner has taken it.
func (j *Job) Waiting(place int) *Reply {
	// A bot that is killed cannot update the reply, so the user must know when to give up.
	longestWait := time.Duration(place+1) * jobs.JobTime
	reply := j.replyWithTitle(Answered, "code.waiting_title")
	reply.Body.Say(catalog.Waiting{Place: place, Minutes: int(longestWait/time.Minute) + 1})
	return reply
}

// Report returns the reply for news of the job.
func (j *Job) Report(update jobs.Update) *Reply {
	if update.Err != nil {
		reply := j.NotJudged(update.Err)
		reply.Audience = cmp.Or(j.audience, Everyone) // the same as the reply that it replaces
		return reply
	}
	judgement := update.Judgement
	reply := j.newReply(Wrong)
	if judgement.Verdict == judge.AC {
		reply.Outcome = Answered
	}
	if !update.Final {
		reply.Body.AddVerdict(judgement)
		reply.Body.Say(catalog.Text("code.shrinking"))
		return reply
	}
	diagnosis := judge.Diagnose(judgement)
	reply.Body.AddJudgement(judgement, diagnosis)
	if judgement.Verdict == judge.AC && j.onAccepted != nil {
		j.onAccepted(reply)
	}
	if judgement.Failure != nil {
		input := judgement.Spelling.Input(judgement.Failure.Mazes...)
		if j.request.canCarry(input) {
			reply.addViewButtons(command.Command{Problem: judgement.Spelling})
			reply.CarriedInput = input
		}
		hint := command.Command{Verb: command.Hint, Problem: judgement.Spelling}
		reply.Buttons = append(reply.Buttons, Button{Command: hint.Encode(), Label: j.request.Language.Label("first_hint")})
		reply.rememberMistakes(diagnosis.Mistakes)
	}
	return reply
}

// NotJudged returns the reply for a job that was refused, or that ended with no verdict.
func (j *Job) NotJudged(err error) *Reply {
	lang := j.request.Language
	reply := j.replyWithTitle(Noticed, "code.not_judged_title")
	reply.Body.Say(catalog.NotJudged{Reason: reasonFor(err), Language: string(j.Program.Language)})
	reply.Body.Say(catalog.TryTraps{Command: command.Traps.WithProblem(lang, j.Program.Problem)})
	reply.addButton(command.Command{Verb: command.Traps, Problem: j.Program.Problem})
	return reply
}

// reasonFor returns the key of the sentence for an error, in the catalog's [not_judged] table.
func reasonFor(err error) string {
	for known, reason := range map[error]string{
		jobs.ErrNoRunner:    "no_runner",
		jobs.ErrNoLanguage:  "no_language",
		judge.ErrCannotCall: "cannot_call",
		jobs.ErrQueueFull:   "queue_full",
		jobs.ErrUserLimit:   "user_limit",
		jobs.ErrClosed:      "restarting",
		jobs.ErrDeadline:    "deadline",
		jobs.ErrMemory:      "memory",
	} {
		if errors.Is(err, known) {
			return reason
		}
	}
	return "failed"
}

func (j *Job) newReply(outcome Outcome) *Reply {
	reply := newReply(j.request, outcome)
	reply.Audience = j.audience
	reply.ProblemName = j.Program.Problem.Problem.Name
	return reply
}

// replyWithTitle returns a reply whose first line has a title from the catalog, where a
// verdict's has its code.
func (j *Job) replyWithTitle(outcome Outcome, titleID string) *Reply {
	lang := j.request.Language
	reply := j.newReply(outcome)
	reply.Body.Add(render.CodeHeadline(lang, lang.Text(titleID), j.Program.Problem, string(j.Program.Language)))
	return reply
}
