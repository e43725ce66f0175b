package bot

import (
	"context"
	"fmt"

	"mazebot/internal/jobs"
	"mazebot/internal/judge"
	"mazebot/internal/respond"
)

// A pendingVerdict follows a program that a runner has yet to judge.
type pendingVerdict struct {
	job     *respond.Job
	updates <-chan jobs.Update
	record  Source // of the message that an accepted program amends, if there is one
	footer  []Part // the line that says who asked, if the replies need one
}

// submit hands a job to the host's runners, and returns the first reply about it.
func submit(job *respond.Job, host Host, footer []Part, record Source) *Reply {
	ticket, err := host.Submit(job.Program)
	if err != nil {
		return withFooter(newReply(job.NotJudged(err), nil), footer)
	}
	pending := &pendingVerdict{job: job, updates: ticket.Updates, footer: footer, record: record}
	reply := withFooter(newReply(job.Waiting(ticket.Place), nil), footer)
	reply.Next = pending.next
	return reply
}

// next implements [Reply.Next]. It waits for the job's next update.
func (p *pendingVerdict) next(ctx context.Context, host Host) (*Reply, error) {
	update, err := p.awaitUpdate(ctx)
	if err != nil {
		return nil, err
	}
	if host.Schedule != nil {
		done, err := host.Schedule(ctx, workFor(update))
		if err != nil {
			return nil, fmt.Errorf("waiting to report a verdict: %w", err)
		}
		defer done()
	}
	written := p.job.Report(update)
	reply := withFooter(newReply(written, nil), p.footer)
	if written.Amendment != nil {
		reply.Amendment = newAmendment(written.Amendment, p.record)
	}
	if !update.Final {
		reply.Next = p.next
	}
	return reply, nil
}

// awaitUpdate returns the next update that is worth a reply. An early AC or CE is not:
// there is no failing input to look for, so the full report follows at once.
func (p *pendingVerdict) awaitUpdate(ctx context.Context) (jobs.Update, error) {
	for {
		var update jobs.Update
		select {
		case update = <-p.updates:
		case <-ctx.Done():
		}
		if ctx.Err() != nil { // the update, if there is one, only says that the job was cancelled
			return jobs.Update{}, ctx.Err()
		}
		if update.Final || (update.Judgement.Verdict != judge.AC && update.Judgement.Verdict != judge.CE) {
			return update, nil
		}
	}
}

// workFor returns what the report of an update takes to compute. The hints come from
// running the known mistakes on the failing input.
func workFor(update jobs.Update) Work {
	var work Work
	if update.Judgement != nil && update.Judgement.Failure != nil {
		for _, maze := range update.Judgement.Failure.Mazes {
			work.Size += maze.Rows() * maze.Cols()
		}
	}
	return work
}
