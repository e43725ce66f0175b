// Package web is the HTTP code that both platforms share: time-outs, retries,
// guarded downloads and the pace of reconnection.
package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// DefaultTimeout is how long to wait for a platform to answer.
const DefaultTimeout = 10 * time.Second

// ErrTransient marks a failure that may not happen again, such as a lost
// connection or a 5xx response. The request may have taken effect.
var ErrTransient = errors.New("transient failure")

// A RateLimitError is a 429 response. The request has not taken effect.
type RateLimitError struct {
	After  time.Duration // how long to wait
	Global bool          // the limit applies to every route
}

func (e *RateLimitError) Error() string { return "rate limited for " + e.After.String() }

// NewClient returns a client that follows no redirect. It reports a 429 as a
// [RateLimitError], and a 5xx or a network failure as [ErrTransient]. Because
// those are errors and not responses, a platform's library never retries them itself.
func NewClient(timeout time.Duration) *http.Client {
	base := &http.Transport{
		Proxy:                 http.ProxyFromEnvironment,
		DialContext:           (&net.Dialer{Timeout: timeout}).DialContext,
		ForceAttemptHTTP2:     true,
		HTTP2:                 &http.HTTP2Config{SendPingTimeout: 3 * timeout},
		TLSHandshakeTimeout:   timeout,
		ResponseHeaderTimeout: timeout,
		MaxIdleConnsPerHost:   128,
		IdleConnTimeout:       time.Minute,
	}
	return &http.Client{
		Timeout:       3 * timeout, // for a whole request, which may upload or download a file
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport:     &errorTransport{base: base},
	}
}

// An errorTransport turns the responses that are worth retrying into errors.
type errorTransport struct{ base *http.Transport }

func (t *errorTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := t.base.RoundTrip(req)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrTransient, err)
	case resp.StatusCode == http.StatusTooManyRequests:
		err = newRateLimitError(resp)
	case resp.StatusCode >= http.StatusInternalServerError:
		err = fmt.Errorf("%w: HTTP %d", ErrTransient, resp.StatusCode)
	default:
		return resp, nil
	}
	_ = resp.Body.Close()
	return nil, err
}

// CloseIdleConnections is called by the method of [http.Client] that has the same name.
func (t *errorTransport) CloseIdleConnections() { t.base.CloseIdleConnections() }

// newRateLimitError reads the delay from Discord's JSON body, which is exact, or
// else from the Retry-After header.
func newRateLimitError(resp *http.Response) *RateLimitError {
	var body struct {
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	_ = json.NewDecoder(io.LimitReader(resp.Body, 4096)).Decode(&body) // a proxy's 429 is not JSON
	seconds := body.RetryAfter
	if seconds <= 0 {
		seconds, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	}
	if seconds <= 0 {
		seconds = 1
	}
	return &RateLimitError{After: time.Duration(seconds * float64(time.Second)), Global: body.Global}
}

// RemoveURL returns an error without the URL that net/http adds to it, which may
// hold a token or a signature. A time-out is marked as [ErrTransient].
func RemoveURL(err error) error {
	for {
		withURL, ok := errors.AsType[*url.Error](err)
		if !ok {
			return err
		}
		err = withURL.Err
		if withURL.Timeout() && !errors.Is(err, ErrTransient) {
			err = fmt.Errorf("%w: %w", ErrTransient, err)
		}
	}
}
