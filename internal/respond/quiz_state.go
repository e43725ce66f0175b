package respond

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/record"
	"mazebot/internal/render"
	"mazebot/solver"
)

// maxListed is the most users that a quiz lists, solvers and revealers together.
// They share the room, so a revealer who cannot be noted cannot become a solver either.
const maxListed = 40

// A Quiz is what the message of a quiz records. The bot stores nothing, so that
// message is the quiz's only record.
type Quiz struct {
	// Button is the command of the quiz's first button: Answer while the quiz is
	// open, and Reveal once it is closed. It identifies the maze.
	Button command.Command

	// The message names these users in this order.
	Setter    string   // asked for the quiz
	Solvers   []string // gave the right answer without having revealed it
	Revealers []string // revealed the answer to themselves without having solved it
}

// ParseQuiz reads a quiz from one of the bot's messages, given the command of its
// first button and the users that it names. It returns nil if the message is no quiz.
func ParseQuiz(firstButton command.Command, users []string) *Quiz {
	if !firstButton.Verb.IsAboutQuiz() {
		return nil
	}
	quiz := &Quiz{Button: firstButton}
	if len(users) > 0 {
		listed := users[1:]
		solvers := max(len(listed)-firstButton.QuizFields.Revealers, 0)
		quiz.Setter = users[0]
		quiz.Solvers = listed[:solvers]
		quiz.Revealers = listed[solvers:]
	}
	return quiz
}

// firstButton returns the command that the quiz's first button must now have.
func (q Quiz) firstButton() command.Command {
	button := q.Button
	button.QuizFields.Revealers = len(q.Revealers)
	return button
}

// state returns the quiz in the form that [ParseQuiz] reads.
func (q Quiz) state() record.State {
	return record.State{
		Action: q.firstButton().Encode(),
		Users:  slices.Concat([]string{q.Setter}, q.Solvers, q.Revealers),
	}
}

// IsClosed reports whether the answer has been shown to everyone.
func (q Quiz) IsClosed() bool { return q.Button.Verb == command.RevealQuiz }

func (q Quiz) isFull() bool { return len(q.Solvers)+len(q.Revealers) >= maxListed }

// canList reports whether a user can still be added to either list.
func (q Quiz) canList(user string) bool {
	isListed := slices.Contains(q.Solvers, user) || slices.Contains(q.Revealers, user)
	return !isListed && !q.IsClosed() && !q.isFull()
}

func (q Quiz) withSolver(user string) Quiz {
	if q.canList(user) {
		q.Solvers = append(slices.Clip(q.Solvers), user)
	}
	return q
}

func (q Quiz) withRevealer(user string) Quiz {
	if q.canList(user) {
		q.Revealers = append(slices.Clip(q.Revealers), user)
	}
	return q
}

func (q Quiz) closed() Quiz {
	q.Button.Verb = command.RevealQuiz
	return q
}

// A quizVersion identifies a quiz's maze. An edit of the message that set the quiz
// may give it another maze while someone still has the old one's box open.
type quizVersion struct {
	problem *solver.Spelling
	size    string
	seed    uint64
	digest  string // empty for a generated maze, and in the quizzes of earlier releases
}

// versionOf returns the version of the quiz that a button or a box belongs to.
func versionOf(c command.Command) quizVersion {
	return quizVersion{problem: c.Problem, size: c.Size, seed: c.Seed, digest: c.QuizFields.MazeDigest}
}

// mazeDigest returns a short hash of a maze. It is in the IDs of old buttons, but
// is only ever compared with the IDs of other buttons.
func mazeDigest(maze *solver.Maze) string {
	sum := sha256.Sum256([]byte(maze.Spelling().Input(maze)))
	return hex.EncodeToString(sum[:4])
}

// parseVersion reads a quiz from a message's state. It returns nil unless that is
// the given version of the quiz.
func parseVersion(state record.State, version quizVersion) *Quiz {
	quiz := ParseQuiz(command.Decode(state.Action), state.Users)
	if quiz == nil || quiz.Setter == "" || versionOf(quiz.Button) != version {
		return nil
	}
	return quiz
}

// amendQuiz returns the amendment that updates the request's quiz, whose maze is
// given. It leaves any other version of the quiz alone.
func amendQuiz(req Request, found solver.Found, update func(Quiz) Quiz) *Amendment {
	version := versionOf(req.Quiz.Button)
	change := func(state record.State) record.State {
		quiz := parseVersion(state, version)
		if quiz == nil {
			return state
		}
		return update(*quiz).state()
	}
	rewrite := func(state record.State) *Reply {
		quiz := parseVersion(state, version)
		if quiz == nil {
			return nil
		}
		reply := quiz.message(found.Maze, quiz.laterWarnings(found), req.Limits)
		if req.Origin.ByBot && quiz.Button.Recipe() == nil {
			reply.CarriedInput = found.Maze.Spelling().Input(found.Maze)
		}
		return reply
	}
	return &Amendment{Change: change, Rewrite: rewrite}
}

// quizMaze returns the maze of the quiz that a request is about. If there is no
// such quiz, or its maze cannot be read, it returns a refusal instead.
func quizMaze(req Request) (found solver.Found, refusal *Reply) {
	// A typed command means the quiz as it is now, but a button means its own version.
	fromButton := req.Command.Verb.KeepsRecord()
	switch {
	case fromButton && (req.Quiz == nil || versionOf(req.Quiz.Button) != versionOf(req.Command)):
		return solver.Found{}, usageReply(req, catalog.Text("quiz.changed"))
	case req.Quiz == nil:
		return solver.Found{}, usageReply(req, catalog.Text("quiz.none"))
	case req.Mazes.Empty(): // its file could not be downloaded
		refusal = newReply(req, Noticed)
		refusal.Body.Add(render.NoticeLines(req.Language, req.Notices)...)
		return solver.Found{}, refusal
	}
	return singleMaze(req)
}
