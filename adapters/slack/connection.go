package slack

import (
	"context"
	"errors"
	"sync"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// stayConnected keeps a socket open until the context ends or an error is fatal.
//
// A socket that Slack is about to close is still read until its replacement is
// open, because Slack does not resend a command that finds no socket.
func (c *Client) stayConnected(ctx context.Context) {
	var readers sync.WaitGroup
	defer readers.Wait()
	var pacer web.Pacer
	var previous *socket
	for {
		if err := pacer.Wait(ctx); err != nil {
			return
		}
		s, err := c.dial(ctx)
		if err == nil {
			if previous == nil {
				c.appID = s.appID
			} else {
				previous.close()
			}
			previous = s
			c.relay.SetState(platformName, adapters.Connected)
			current, needReplacement := context.WithCancelCause(ctx)
			readers.Go(func() { c.readLoop(s, needReplacement) })
			<-current.Done()
			err = context.Cause(current)
		}
		switch {
		case ctx.Err() != nil:
			return
		case errors.Is(err, errSocketModeOff), errors.Is(err, errAppToken):
			c.stop(err)
			return
		case !errors.Is(err, errRefresh):
			c.log.Warn("reconnecting", "error", err)
		}
		c.relay.SetState(platformName, adapters.Connecting)
	}
}

// readLoop handles a socket's frames until it closes. It calls needReplacement as
// soon as another socket should be opened.
func (c *Client) readLoop(s *socket, needReplacement func(reason error)) {
	defer s.close()
	for {
		f, err := s.read()
		switch {
		case err != nil:
			needReplacement(err)
			return
		case f.Type == "disconnect":
			needReplacement(f.disconnectError())
		case f.EnvelopeID != "":
			refusal := c.onEnvelope(&f)
			s.acknowledge(acknowledgement{EnvelopeID: f.EnvelopeID, Payload: refusal})
		}
	}
}
