package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

// rest makes Discord's HTTP calls.
type rest struct {
	session *discordgo.Session
	base    string

	// discordgo never frees a bucket, so each channel has a limiter that can be dropped whole.
	limiters  *lru.Cache[string, *discordgo.RateLimiter]
	heldUntil atomic.Int64 // by a global rate limit, in Unix nanoseconds
}

func newREST(config Config) *rest {
	r := &rest{base: strings.TrimSuffix(config.APIURL.String(), "/") + "/api/v" + discordgo.APIVersion}
	r.session, _ = discordgo.New("Bot " + config.Token) // never fails
	r.session.Client = web.NewClient(config.Timeout)
	r.limiters, _ = lru.New[string, *discordgo.RateLimiter](2000) // fails only for a size below 1
	return r
}

// An apiError is Discord's refusal of a call, without the text that it may echo.
type apiError struct {
	status, code int
	badReference bool // the message replied to is gone
}

// The JSON error codes that we act on.
const (
	codeUnknownChannel      = 10003
	codeUnknownMessage      = 10008
	codeAlreadyAcknowledged = 40060
	codeMissingAccess       = 50001
	codeMissingPermission   = 50013
	codeReplyNeedsHistory   = 160002
)

func (e *apiError) Error() string {
	text := fmt.Sprintf("HTTP %d, code %d", e.status, e.code)
	if e.status == http.StatusForbidden {
		text += ": check the bot's permissions in this channel"
	}
	return text
}

func (e *apiError) Is(target error) bool {
	return target == adapters.ErrGone && (e.code == codeUnknownMessage || e.code == codeUnknownChannel || e.badReference)
}

func asAPIError(err error) apiError {
	if e, ok := errors.AsType[*apiError](err); ok {
		return *e
	}
	return apiError{}
}

func statusOf(err error) int { return asAPIError(err).status }
func codeOf(err error) int   { return asAPIError(err).code }

// A call is a request with its body, if it has one.
type call struct {
	method, path string
	repeat       web.Repeat
	contentType  string
	body         []byte
}

func (r *rest) do(ctx context.Context, c call) (response []byte, err error) {
	limiter := discordgo.NewRatelimiter()
	rest, inChannel := strings.CutPrefix(c.path, "/channels/")
	if inChannel {
		channel, _, _ := strings.Cut(rest, "/")
		if known, ok := r.limiters.Get(channel); ok {
			limiter = known
		} else {
			r.limiters.Add(channel, limiter)
		}
	}
	err = web.Retry(ctx, c.repeat, func() error {
		if inChannel { // interactions are exempt from the global limit
			if err := web.Sleep(ctx, time.Until(time.Unix(0, r.heldUntil.Load()))); err != nil {
				return err
			}
		}
		response, err = r.session.RequestWithLockedBucket(c.method, r.base+c.path, c.contentType, c.body,
			limiter.LockBucket(c.bucket()), 0, discordgo.WithContext(ctx))
		if limit, ok := errors.AsType[*web.LimitedError](err); ok && limit.Global {
			r.heldUntil.Store(time.Now().Add(limit.After).UnixNano())
		}
		return err
	})
	if refusal, ok := errors.AsType[*discordgo.RESTError](err); ok {
		e := &apiError{status: refusal.Response.StatusCode, badReference: bytes.Contains(refusal.ResponseBody, []byte("message_reference"))}
		if refusal.Message != nil {
			e.code = refusal.Message.Code
		}
		return nil, e
	}
	return response, err
}

// bucket names the rate limit that a call shares. discordgo makes a bucket's
// calls one at a time, so an upload has its own, lest it hold up the channel.
func (c *call) bucket() string {
	kind, _, _ := strings.Cut(c.contentType, "/")
	return c.method + kind
}

func decode[Response any](data []byte, err error) (response Response, _ error) {
	if err != nil {
		return response, err
	}
	if json.Unmarshal(data, &response) != nil {
		return response, errors.New("the response is not the expected JSON")
	}
	return response, nil
}

func fetch[Response any](ctx context.Context, r *rest, path string) (Response, error) {
	return decode[Response](r.do(ctx, call{method: http.MethodGet, path: path, repeat: web.Repeatable}))
}

// submit makes a call with a JSON body, as multipart if there are files.
func submit[Body any](ctx context.Context, r *rest, c call, body Body, files ...bot.File) (response []byte, err error) {
	if len(files) == 0 {
		c.contentType = "application/json"
		c.body, err = json.Marshal(body)
	} else {
		var uploads []*discordgo.File
		for _, f := range files {
			uploads = append(uploads, &discordgo.File{Name: f.Name, ContentType: f.ContentType, Reader: bytes.NewReader(f.Data)})
		}
		c.contentType, c.body, err = discordgo.MultipartBodyWithJSON(body, uploads)
	}
	if err != nil {
		return nil, fmt.Errorf("encoding a request: %w", err)
	}
	return r.do(ctx, c)
}
