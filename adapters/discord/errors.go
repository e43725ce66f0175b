package discord

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
)

// An apiError is Discord's refusal of a request. It keeps nothing of the
// response's body, which may echo a user's text, so it is safe to log.
type apiError struct {
	status int  // the HTTP status
	code   int  // Discord's JSON error code
	gone   bool // the message, the one that it replies to, or their channel was deleted
}

// These are the JSON error codes that we act on.
const (
	codeUnknownChannel      = 10003
	codeUnknownMessage      = 10008
	codeAlreadyAcknowledged = 40060
	codeMissingAccess       = 50001
	codeMissingPermission   = 50013
	codeExpiredToken        = 50027 // an interaction's token lasts 15 minutes
	codeReplyNeedsHistory   = 160002
)

func newAPIError(req *request, refusal *discordgo.RESTError) *apiError {
	e := &apiError{status: refusal.Response.StatusCode}
	if refusal.Message != nil {
		e.code = refusal.Message.Code
	}
	// The relay takes ErrGone to mean that the user deleted their message, and
	// logs nothing. An interaction cannot be deleted, so there the same codes mean
	// that a response was lost. Only a request in a channel can be gone.
	if req.channel() != "" {
		parentDeleted := bytes.Contains(refusal.ResponseBody, []byte("message_reference"))
		e.gone = e.code == codeUnknownMessage || e.code == codeUnknownChannel || parentDeleted
	}
	return e
}

func (e *apiError) Error() string {
	text := fmt.Sprintf("HTTP %d, code %d", e.status, e.code)
	if e.status == http.StatusForbidden {
		text += ": check the bot's permissions in this channel"
	}
	return text
}

func (e *apiError) Is(target error) bool { return target == adapters.ErrGone && e.gone }

// httpStatus returns the status with which Discord refused a request, or 0 for any other error.
func httpStatus(err error) int {
	if e, ok := errors.AsType[*apiError](err); ok {
		return e.status
	}
	return 0
}

// errorCode returns the JSON error code with which Discord refused a request, or 0.
func errorCode(err error) int {
	if e, ok := errors.AsType[*apiError](err); ok {
		return e.code
	}
	return 0
}
