package bot

import (
	"context"
	"errors"
	"slices"

	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/internal/respond"
)

// A resolution is a reading with everything fetched that it points to.
type resolution struct {
	// request is what to answer. Its language and limits are not yet set.
	request respond.Request

	// obstacle, if not empty, is the topic of a notice to give in place of an answer.
	obstacle Topic

	origin     Source // of the message that holds the mazes
	record     Source // of the bot's message that an amendment would update
	inputBytes int    // the size of that message or of the one that asks, whichever is larger
	hasHangul  bool   // either of those has Korean in its text or files
}

// resolve downloads a reading's files, settles what its command is, and finds the maze
// that the command is about. It returns nil if the bot is to stay silent.
func resolve(ctx context.Context, reading *Reading, source Source) (*resolution, error) {
	if reading.in.Via == ViaBox && reading.in.Full {
		return &resolution{obstacle: BoxFull}, nil
	}
	earlier := &history{in: &reading.in, source: source}
	if reading.needsBotInThread {
		messages, err := earlier.thread(ctx)
		if err != nil {
			return nil, err
		}
		if reading.mayBeFollowUp { // it must come right after the bot's message
			messages = messages[:min(len(messages), 1)]
		}
		if !slices.ContainsFunc(messages, func(m Message) bool { return m.Input.Own }) {
			reading = readUnprompted(&reading.in)
		}
	}
	if reading == nil {
		return nil, nil
	}

	own := newFileLoader(source).load(ctx, reading, reading.mazeProblem())
	if !reading.asked {
		return resolveUnprompted(own), nil
	}
	if mayQuoteOpenQuiz(ctx, own, earlier) {
		return nil, nil
	}
	if reading.parsed.Command.Verb == command.Submit {
		return resolveSubmission(ctx, own, earlier)
	}
	if !reading.mayBeFollowUp && asksForVerdict(own) {
		return resolveCode(ctx, own, earlier)
	}
	r := newResolver(own)
	if r.needsSubject() {
		r.inherit(findSubject(ctx, earlier))
	}
	var err error
	if r.needsHistory() {
		err = r.searchHistory(ctx, earlier)
	}
	r.takeFollowUp()
	if reading.mayBeFollowUp && !r.understoodFollowUp {
		return nil, nil
	}
	resolved := r.resolution()
	switch {
	case errors.Is(err, ErrGone):
		resolved.obstacle = SourceGone
	case errors.Is(err, ErrChanged):
		resolved.obstacle = SourceChanged
	case err != nil:
		return nil, err
	}
	return resolved, nil
}

// resolveUnprompted returns the resolution for a message that did not ask for a reply,
// or nil if there is no reason to speak.
func resolveUnprompted(own *loadedMessage) *resolution {
	resolved := newResolution(own, mazeLocation{message: own})
	resolved.request.Unprompted = true
	downloadFailed := slices.ContainsFunc(own.notices, func(n Notice) bool { return n.Topic == Unreadable })
	switch {
	case own.mazes.Certainty() == mazes.Certain:
		resolved.request.Mazes = own.mazes.Unprompted()
		output := command.ReportedOutput(own.reading.parsed.Rest)
		if input := resolved.request.Mazes.OnlyInput(); input != nil && isOutputFor(output, input.Spelling(), nil) {
			resolved.request.Command = command.Command{Verb: command.Check, Answer: output}
		}
	case own.reading.in.Answered && downloadFailed:
		// Silence would delete the reply, though the edit may not have removed the maze.
		resolved.request.Mazes = mazes.List{}
	default:
		return nil
	}
	return resolved
}

// newResolution returns a resolution with no command yet, for a message that asks and
// the place where its maze was found.
func newResolution(own *loadedMessage, location mazeLocation) *resolution {
	message := location.message
	in := &message.reading.in
	return &resolution{
		request: respond.Request{
			Mazes:    message.mazes,
			Quiz:     location.chain.quiz,
			Notices:  noticesFor(own, location),
			Author:   own.reading.in.Author,
			FromMenu: own.reading.in.Via == ViaMenu,
			FromBox:  own.reading.in.Via == ViaBox,
			Origin: respond.Origin{
				Texts:         message.texts(),
				Earlier:       message != own,
				Answered:      location.chain.answered,
				ProblemChosen: location.chain.button.Problem != nil,
				ByBot:         in.Own,
				Addressed:     in.Addressed,
				SaysQuiz:      command.MentionsQuiz(in.Text.All),
				Spoilered:     message.reading.asked && in.hasSpoiler(),
				Detached:      !in.canBeReadAgain(),
				HasUnreadFile: message.hasUnreadFile(),
			},
		},
		origin:     message.source,
		record:     location.chain.source,
		inputBytes: max(own.size(), message.size()),
		hasHangul:  own.hasHangul() || message != own && message.hasHangul(),
	}
}

// noticesFor returns what is wrong with the message that holds the maze. If nothing is,
// it says where the maze came from, where that could surprise the user.
func noticesFor(own *loadedMessage, location mazeLocation) []Notice {
	notices := slices.Clone(location.message.notices)
	if location.message.mayBeSplit() {
		notices = append(notices, Notice{Topic: render.MayBeSplit})
	}
	switch {
	case len(notices) > 0:
		return notices
	case len(own.notices) > 0:
		return []Notice{{Topic: FromParent, File: own.notices[0].File}}
	case location.isThreadStarter && !location.chain.answered:
		return []Notice{{Topic: FromThread}}
	default:
		return nil
	}
}
