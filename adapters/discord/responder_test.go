package discord

import (
	"encoding/json"
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/adapters/chattest"
	"mazebot/bot"
)

// connect connects a gateway to a local Discord, with no relay. It returns a
// function that waits for the next interaction and returns its responder.
func connect(t *testing.T, server *chattest.Discord) (nextResponder func() *responder) {
	config := localConfig(t, server).withDefaults()
	interactions := make(chan interaction, 1)
	g := &gateway{
		config:   config,
		rest:     newRESTClient(config),
		log:      slog.New(slog.DiscardHandler),
		status:   "testing",
		schedule: identifySchedule{shardCount: 1},
		setState: func(adapters.State) {},
		dispatch: func(e *discordgo.Event) {
			if e.Type != "INTERACTION_CREATE" {
				return
			}
			var in interaction
			if err := json.Unmarshal(e.RawData, &in); err != nil {
				t.Error(err)
			}
			interactions <- in
		},
	}
	ended := make(chan error)
	go func() { ended <- g.run(t.Context()) }()
	t.Cleanup(func() {
		must(t, <-ended)
		g.rest.close()
	})
	server.AwaitConnections(1)
	return func() *responder {
		in := <-interactions
		return &responder{
			rest:          g.rest,
			interactionID: in.ID,
			token:         in.Token,
			applicationID: in.ApplicationID,
			channelID:     in.ChannelID,
			fromButton:    in.Message != nil,
			deferTimer:    time.NewTimer(time.Hour),
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func interimPost(text string) *adapters.Post {
	parts := []bot.Part{{Spans: []bot.Span{{Text: text}}}}
	return &adapters.Post{Reply: bot.Reply{Parts: parts}, Interim: true}
}

// finalPost has a file, a button and a link, for which the local Discord requires previews to be off.
func finalPost() *adapters.Post {
	post := interimPost("see https://example.com")
	post.Interim = false
	post.Files = []bot.File{{Name: "input.txt", Data: []byte("1 1")}}
	post.Buttons = []bot.Button{{Label: "Steps", Command: "steps"}}
	return post
}

func TestRevise(t *testing.T) {
	for name, test := range map[string]struct{ fromButton, private, deferred, expired bool }{
		"a command":                          {},
		"a command that was deferred":        {deferred: true},
		"a private command":                  {private: true},
		"a private command, deferred openly": {private: true, deferred: true},
		"a button":                           {fromButton: true},
		"a private answer to a button":       {fromButton: true, private: true},
		"a command whose token expires":      {expired: true},
		"a button whose token expires":       {fromButton: true, expired: true},
	} {
		t.Run(name, func(t *testing.T) {
			server := chattest.NewDiscord(t)
			nextResponder := connect(t, server)
			server.Slash("")
			r := nextResponder()
			if test.fromButton {
				must(t, r.respond(t.Context(), finalPost()))
				server.Press(server.Posts()[0], "Steps")
				r = nextResponder()
			}
			if test.deferred {
				must(t, r.acknowledge(t.Context()))
			}
			r.private = test.private
			must(t, r.respond(t.Context(), interimPost("queued")))
			if test.expired {
				server.ExpireResponses()
			}
			must(t, r.revise(t.Context(), interimPost("WA")))
			must(t, r.revise(t.Context(), finalPost()))

			posts := server.Posts()
			got := posts[len(posts)-1]
			if got.Edits != 2 || len(got.Files) != 1 || len(got.Buttons) != 1 || got.Private != test.private {
				t.Errorf("the response is %+v", got)
			}
			if test.fromButton && posts[0].Edits != 0 {
				t.Errorf("the pressed message became %+v", posts[0])
			}
		})
	}
}

func TestReviseWhereFilesAreRefused(t *testing.T) {
	server := chattest.NewDiscord(t)
	server.DenyFiles = true
	nextResponder := connect(t, server)
	server.Slash("")
	r := nextResponder()
	must(t, r.respond(t.Context(), interimPost("queued")))
	if err := r.revise(t.Context(), finalPost()); !errors.Is(err, adapters.ErrFilesRefused) {
		t.Errorf("got %v", err)
	}
}
