package bot

import (
	"context"
	"testing"

	"mazebot/internal/command"
	"mazebot/internal/respond"
)

// A fakeMessage is a message that is its own [Source].
type fakeMessage struct {
	in     Input
	file   string
	parent *fakeMessage
	thread []*fakeMessage // newest first
}

func (m *fakeMessage) Download(context.Context, int) (Text, Notice) {
	return Text{All: m.file, Open: m.file}, Notice{}
}

func (m *fakeMessage) Parent(context.Context) (Message, error) {
	if m.parent == nil {
		return Message{}, ErrGone
	}
	return Message{Input: m.parent.in, Source: m.parent}, nil
}

func (m *fakeMessage) Thread(context.Context) (messages []Message, err error) {
	for _, earlier := range m.thread {
		messages = append(messages, Message{Input: earlier.in, Source: earlier})
	}
	return messages, nil
}

func userMessage(text string) *fakeMessage {
	return &fakeMessage{in: Input{Text: Text{All: text, Open: text}}}
}

func mentionOfBot(text string) *fakeMessage {
	m := userMessage(text)
	m.in.Addressed = true
	return m
}

func botMessage(firstButton string, users ...string) *fakeMessage {
	return &fakeMessage{in: Input{Own: true, Action: firstButton, Users: users}}
}

func (m *fakeMessage) replyingTo(parent *fakeMessage) *fakeMessage {
	m.in.Replies = true
	m.parent = parent
	return m
}

func (m *fakeMessage) inThread(newestFirst ...*fakeMessage) *fakeMessage {
	m.in.InThread = true
	m.thread = newestFirst
	return m
}

func (m *fakeMessage) withFile(name, text string) *fakeMessage {
	m.in.Attachments = []Attachment{{Name: name, Readable: true}}
	m.file = text
	return m
}

func (m *fakeMessage) resolve(t *testing.T) *resolution {
	t.Helper()
	resolved, err := resolve(t.Context(), Read(m.in), m)
	if err != nil {
		t.Fatal(err)
	}
	return resolved
}

func firstMaze(req respond.Request) string {
	if maze := req.Mazes.FirstMaze(); maze != nil {
		return maze.String()
	}
	return ""
}

func TestResolveFindsTheMazeThatIsMeant(t *testing.T) {
	ghost := userMessage("1 3\nN.D")
	fire := userMessage("1 2\nJ.")
	answerToCommand := botMessage("steps").replyingTo(mentionOfBot("times").replyingTo(ghost))
	for name, test := range map[string]struct {
		message *fakeMessage
		want    string
	}{
		"its own before its parent's":   {mentionOfBot("steps\n2 1\nJ\n.").replyingTo(ghost), "J\n."},
		"in its file":                   {mentionOfBot("steps").withFile("a.txt", "1 3\nN.D"), "N.D"},
		"its parent's":                  {mentionOfBot("steps").replyingTo(ghost).inThread(fire), "N.D"},
		"through the bot's answer":      {mentionOfBot("steps").replyingTo(answerToCommand), "N.D"},
		"the latest in its thread":      {mentionOfBot("steps").inThread(userMessage("hm"), fire, ghost), "J."},
		"the one that has a quoted row": {mentionOfBot("steps `N.D`").inThread(fire, userMessage("2 3\nN.D\n...")), "N.D\n..."},
		"none":                          {mentionOfBot("steps").inThread(userMessage("hm")), ""},
	} {
		if got := firstMaze(test.message.resolve(t).request); got != test.want {
			t.Errorf("%s: the maze is %q, want %q", name, got, test.want)
		}
	}
}

func TestResolveSettlesTheCommand(t *testing.T) {
	for _, test := range []struct {
		message *fakeMessage
		want    string
	}{
		{mentionOfBot("help me with this\n1 3\nN.D"), ""},
		{mentionOfBot("solve this week's quiz, everyone\n1 3\nN.D"), "quiz"},
		{mentionOfBot("traps").replyingTo(userMessage("1 3\nN.D")), "traps k=7726"},
		{mentionOfBot("traps").withFile("boj_5427.py", "print(1)"), "traps k=5427"},
		{mentionOfBot("check ice"), "outputs k=20926"},
		{mentionOfBot("check 20926").withFile("out.txt", "crash\n4\n-1"), "outputs k=20926 a=crash"},
		{mentionOfBot("check 10 4 -1").replyingTo(botMessage("outputs k=20926")), "outputs k=20926 a=10"},
	} {
		if got := test.message.resolve(t).request.Command.Encode(); got != test.want {
			t.Errorf("%q is resolved as %q, want %q", test.message.in.Text.All, got, test.want)
		}
	}
}

func TestResolveReadsAQuizFromItsMessage(t *testing.T) {
	req := mentionOfBot("check 5").replyingTo(botMessage("answer k=4179 s=z q=en", "ann", "bob")).resolve(t).request
	if req.Quiz == nil || req.Quiz.Setter != "ann" || len(req.Quiz.Solvers) != 1 {
		t.Errorf("the quiz is %+v", req.Quiz)
	}
	if req.Recipe == nil || req.Recipe.Seed != 35 || req.Command.Verb != command.Check {
		t.Errorf("the recipe is %+v, and the command %+v", req.Recipe, req.Command)
	}
}

func TestResolveTellsOfAParentThatIsGone(t *testing.T) {
	if got := mentionOfBot("steps").replyingTo(nil).resolve(t).obstacle; got != SourceGone {
		t.Errorf("the obstacle is %q", got)
	}
}

func TestACommandWithNoMentionNeedsTheBotInItsThread(t *testing.T) {
	if userMessage("traps ice").inThread(userMessage("hm")).resolve(t) != nil {
		t.Error("the bot speaks in a thread that it is not part of")
	}
	if userMessage("traps ice").inThread(botMessage("")).resolve(t) == nil {
		t.Error("the bot is silent in its own thread")
	}
}
