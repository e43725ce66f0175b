package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

// apiVersion is the version of the REST API and the gateway that we use. discordgo's default is 9.
const apiVersion = "10"

// A restClient sends requests to Discord's REST API, within its rate limits.
type restClient struct {
	session *discordgo.Session
	baseURL string

	queues       web.Queues                    // one for each bucket
	bucketResets *lru.Cache[string, time.Time] // when each exhausted bucket fills again
	global       *globalLimit
	denials      denialCache
}

func newRESTClient(config Config) *restClient {
	session, _ := discordgo.New("Bot " + config.Token) // never fails
	session.Client = web.NewClient(config.Timeout)
	return &restClient{
		session:      session,
		baseURL:      strings.TrimSuffix(config.APIURL.String(), "/") + "/api/v" + apiVersion,
		bucketResets: newCache[time.Time](),
		global:       newGlobalLimit(config),
		denials:      newDenialCache(),
	}
}

func (r *restClient) close() { r.session.Client.CloseIdleConnections() }

// A request is one call of the REST API.
type request struct {
	method      string
	path        string
	repeat      web.Repeat
	isReply     bool // it posts a reply, which needs Read Message History
	contentType string
	body        []byte
}

// channel returns the ID of the channel in the request's path, or "".
func (req *request) channel() string {
	after, ok := strings.CutPrefix(req.path, "/channels/")
	if !ok {
		return ""
	}
	channel, _, _ := strings.Cut(after, "/")
	return channel
}

// bucket returns a key that is equal for requests which share a rate limit:
// those with the same route and channel, whatever their message.
func (req *request) bucket() string {
	path, _, _ := strings.Cut(req.path, "?")
	collection, _, namesMessage := strings.Cut(path, "/messages/")
	return fmt.Sprint(req.method, collection, namesMessage)
}

// do sends a request, with retries, after those that are ahead of it in its
// bucket. A request that is known to lack a permission fails without being sent.
func (r *restClient) do(ctx context.Context, req request) ([]byte, error) {
	var response []byte
	err := r.queues.Do(ctx, req.bucket(), func() error {
		if err := r.denials.check(&req); err != nil {
			return err
		}
		err := web.Retry(ctx, req.repeat, func() (err error) {
			response, err = r.attempt(ctx, &req)
			return err
		})
		r.denials.record(&req, err)
		return err
	})
	return response, err
}

// attempt sends a request once, as soon as the rate limits allow.
func (r *restClient) attempt(ctx context.Context, req *request) ([]byte, error) {
	reset, _ := r.bucketResets.Get(req.bucket())
	if err := web.Sleep(ctx, time.Until(reset)); err != nil {
		return nil, err
	}
	// Interactions are exempt from the global limit, and the other requests outside channels are few.
	if req.channel() != "" {
		if err := r.global.wait(ctx); err != nil {
			return nil, err
		}
	}

	// A throwaway limiter parses the response's headers. discordgo's cannot do the
	// limiting: its waits ignore the context, and it never frees a bucket.
	limiter := discordgo.NewRatelimiter()
	bucket := limiter.LockBucket("")
	response, err := r.session.RequestWithLockedBucket(
		req.method, r.baseURL+req.path, req.contentType, req.body, bucket, 0, discordgo.WithContext(ctx))
	if wait := limiter.GetWaitTime(bucket, 1); wait > 0 {
		r.bucketResets.Add(req.bucket(), time.Now().Add(wait+time.Millisecond)) // discordgo rounds down
	}
	if limit, ok := errors.AsType[*web.RateLimitError](err); ok && limit.Global {
		r.global.blockFor(limit.After)
	}
	if refusal, ok := errors.AsType[*discordgo.RESTError](err); ok {
		return nil, newAPIError(req, refusal)
	}
	return response, err
}

// getJSON fetches a path and decodes the response.
func getJSON[Response any](ctx context.Context, r *restClient, path string) (Response, error) {
	data, err := r.do(ctx, request{method: http.MethodGet, path: path, repeat: web.Repeatable})
	if err != nil {
		var none Response
		return none, err
	}
	return decodeJSON[Response](data)
}

// sendJSON sends a request with a JSON body, as multipart if there are files.
func sendJSON[Body any](ctx context.Context, r *restClient, req request, body Body, files ...bot.File) ([]byte, error) {
	var err error
	if len(files) == 0 {
		req.contentType = "application/json"
		req.body, err = json.Marshal(body)
	} else {
		var uploads []*discordgo.File
		for _, f := range files {
			uploads = append(uploads, &discordgo.File{Name: f.Name, ContentType: f.ContentType, Reader: bytes.NewReader(f.Data)})
		}
		req.contentType, req.body, err = discordgo.MultipartBodyWithJSON(body, uploads)
	}
	if err != nil {
		return nil, fmt.Errorf("encoding a request: %w", err)
	}
	return r.do(ctx, req)
}

func decodeJSON[Response any](data []byte) (Response, error) {
	var response Response
	if err := json.Unmarshal(data, &response); err != nil {
		return response, errors.New("the response is not the expected JSON") // err may quote a user's text
	}
	return response, nil
}

// decodeMessageID returns the ID of the message in a response.
func decodeMessageID(data []byte) (string, error) {
	created, err := decodeJSON[struct{ ID string }](data)
	return created.ID, err
}
