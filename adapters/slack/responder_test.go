package slack

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mazebot/adapters"
	"mazebot/adapters/chattest"
	"mazebot/bot"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// signedInClient returns a client of a local Slack that has no relay and no socket.
func signedInClient(t *testing.T, server *chattest.Slack) *Client {
	c := New(localConfig(t, server), nil, slog.New(slog.DiscardHandler))
	t.Cleanup(c.Close)
	self, err := c.authTest(t.Context())
	must(t, err)
	c.self = self
	return c
}

// responderTo does something on a local Slack, and returns a responder for the
// interaction that follows, in the default channel.
func responderTo(t *testing.T, server *chattest.Slack, act func()) *responder {
	c := signedInClient(t, server)
	s, err := c.dial(t.Context())
	must(t, err)
	defer s.close()
	act()
	for {
		f, err := s.read()
		must(t, err)
		s.acknowledge(acknowledgement{EnvelopeID: f.EnvelopeID})
		if f.Type == "events_api" {
			continue
		}
		server.AwaitAcknowledgements()
		var payload struct {
			ResponseURL string `json:"response_url"`
		}
		must(t, json.Unmarshal(f.Payload, &payload))
		at := origin{Message: adapters.Ref{Channel: "C100"}, ResponseURL: payload.ResponseURL}
		return &responder{client: c, userID: "U200", origin: at}
	}
}

func textPost(text string) *adapters.Post {
	return &adapters.Post{Reply: bot.Reply{Parts: []bot.Part{{Spans: []bot.Span{{Text: text}}}}}}
}

func interimPost(text string) *adapters.Post {
	post := textPost(text)
	post.Interim = true
	return post
}

func TestRevise(t *testing.T) {
	for name, test := range map[string]struct {
		outside, private bool
		want             []string
	}{
		"as a member": {
			want: []string{"C100 private=false edits=11 files=1: report"},
		},
		"outside the channel": {
			outside: true,
			want:    []string{"C100 private=true edits=0 files=0: queued", "C100 private=false edits=0 files=0: report"},
		},
		"in private": {
			private: true,
			want: []string{
				"C100 private=true edits=0 files=0: queued",
				"DU200 private=false edits=0 files=1: report",
				"C100 private=true edits=0 files=0: " + bot.English.Label("sent_directly"),
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			server := chattest.NewSlack(t)
			server.NotInChannel = test.outside
			r := responderTo(t, server, func() { server.Slash("judge") })
			r.private = test.private
			must(t, r.respond(t.Context(), interimPost("queued")))
			for range 10 { // more than a response URL takes
				must(t, r.revise(t.Context(), interimPost("WA")))
			}
			report := textPost("report")
			report.Files = []bot.File{{Name: "input.txt", Data: []byte("1 1")}}
			err := r.revise(t.Context(), report)
			if errors.Is(err, adapters.ErrFilesRefused) {
				err = r.revise(t.Context(), textPost("report"))
			}
			must(t, err)

			var got []string
			for _, p := range server.Posts() {
				got = append(got, fmt.Sprintf("%s private=%v edits=%d files=%d: %s", p.Channel, p.Private, p.Edits, len(p.Files), p.Text))
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// The local Slack fails the test at a sixth use.
func TestAResponseURLIsUsedAtMostFiveTimes(t *testing.T) {
	server := chattest.NewSlack(t)
	quiz := textPost("quiz")
	// The button is not a real quiz's, which the bot would post without the URL.
	quiz.Buttons = []bot.Button{{Label: "Answer", Command: "steps"}}
	r := responderTo(t, server, func() { server.Slash("quiz") })
	must(t, r.respond(t.Context(), quiz))

	posted := server.Posts()[0]
	r = responderTo(t, server, func() { server.Press(posted, "Answer") })
	r.origin.Message.ID = posted.ID
	for range maxResponseURLUses {
		must(t, r.updatePressedMessage(t.Context(), quiz))
	}
	if err := r.updatePressedMessage(t.Context(), quiz); !errors.Is(err, errResponseURLUsedUp) {
		t.Errorf("a sixth update gives %v", err)
	}
	must(t, r.respond(t.Context(), textPost("the bot can still post this itself")))
}
