package chattest

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/gorilla/websocket"
)

// A handshake is the payload of an identify or a resume.
type handshake struct {
	Token     string
	Intents   int
	Shard     [2]uint64
	SessionID string `json:"session_id"`
	Seq       int
	Presence  struct {
		Activities []struct {
			Type        int
			Name, State string
		}
	}
}

// answerHandshake returns the session that an identify starts or a resume continues, or nil.
func (d *Discord) answerHandshake(socket *websocket.Conn, frame gatewayFrame, atResumeURL bool) *session {
	var h handshake
	err := json.Unmarshal(frame.D, &h)
	d.require(err == nil && (frame.Op == opIdentify || frame.Op == opResume), "gateway op %d", frame.Op)
	if frame.Op == opIdentify {
		d.gateway.identifies++
	}
	known := slices.IndexFunc(d.gateway.sessions, func(s *session) bool { return s.id == h.SessionID })
	switch {
	case len(d.gateway.script) > 0:
		d.applyMishap(socket, d.gateway.script[0])
		d.gateway.script = d.gateway.script[1:]
	case h.Token != DiscordToken:
		d.applyMishap(socket, Mishap{Close: 4004})
	case frame.Op == opIdentify:
		return d.identify(socket, h)
	case known < 0:
		d.applyMishap(socket, InvalidSession)
	default:
		d.require(atResumeURL, "resumed at the first URL")
		s := d.gateway.sessions[known]
		s.socket = socket
		for _, missed := range s.events[h.Seq:] {
			_ = socket.WriteJSON(missed)
		}
		s.send("RESUMED", nil)
		d.connections++
		return s
	}
	return nil
}

func (d *Discord) identify(socket *websocket.Conn, h handshake) *session {
	const (
		needed  = 1<<0 | 1<<9 | 1<<12 // guilds, their messages, and direct messages
		content = 1 << 15
	)
	d.require(h.Intents&^content == needed, "intents %d", h.Intents)
	if d.DenyContentIntent && h.Intents&content != 0 {
		d.applyMishap(socket, Mishap{Close: 4014})
		return nil
	}
	allowed := d.startSession(h.Shard[0])
	if !allowed {
		d.applyMishap(socket, InvalidSession)
		return nil
	}
	for _, a := range h.Presence.Activities {
		const customStatus = 4
		d.require(a.Name != "", "an activity has no name")
		if a.Type == customStatus {
			d.gateway.status = a.State
		}
	}
	s := &session{id: d.nextID(), shardID: h.Shard[0], shardCount: max(h.Shard[1], 1), socket: socket}
	if release := d.gateway.readyRelease; release != nil {
		go func() {
			<-release
			defer d.lock()()
			d.ready(s)
		}()
	} else {
		d.ready(s)
	}
	return s
}

func (d *Discord) ready(s *session) {
	d.gateway.sessions = append(d.gateway.sessions, s)
	s.send("READY", object{
		"session_id":         s.id,
		"resume_gateway_url": d.socketURL("/resume"),
		"user":               object{"id": discordBot, "bot": true},
		"application":        object{"id": discordApp},
	})
	s.send("GUILD_CREATE", object{
		"id":               strconv.Itoa(discordGuild),
		"preferred_locale": d.Locale,
		"roles":            []object{{"id": "1"}, {"id": DiscordRole, "tags": object{"bot_id": discordBot}}},
	})
	d.connections++
}
