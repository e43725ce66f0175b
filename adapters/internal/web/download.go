package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"mazebot/adapters"
)

// ErrForeignHost is the error for a URL that is not the platform's.
var ErrForeignHost = errors.New("the URL is not on one of the platform's hosts")

// Hosts are where a platform's URLs may point.
type Hosts struct {
	API     *url.URL // its scheme, host and port are allowed exactly
	Domains []string // allowed over HTTPS; one that begins with a dot stands for its subdomains
}

// Check returns ErrForeignHost unless a URL is on one of the hosts.
func (h Hosts) Check(u *url.URL) error {
	if u.Scheme == h.API.Scheme && u.Host == h.API.Host {
		return nil
	}
	for _, domain := range h.Domains {
		isSubdomain := strings.HasPrefix(domain, ".") && strings.HasSuffix(u.Host, domain)
		if u.Scheme == "https" && (u.Host == domain || isSubdomain) {
			return nil
		}
	}
	return ErrForeignHost
}

// A Download is a file to fetch.
type Download struct {
	URL           string
	Authorization string               // may be empty
	Check         func(*url.URL) error // approves the URL, and every redirect
	Limit         int                  // in bytes
}

// Get returns the file's bytes, or [adapters.ErrTooLarge]. It reads at most one byte past the limit.
func (d Download) Get(ctx context.Context, client *http.Client) (data string, err error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, d.URL, http.NoBody)
	if err != nil {
		return "", ErrForeignHost
	}
	if err := d.Check(req.URL); err != nil {
		return "", err
	}
	if d.Authorization != "" {
		req.Header.Set("Authorization", d.Authorization)
	}
	redirecting := *client
	redirecting.CheckRedirect = func(req *http.Request, via []*http.Request) error {
		if len(via) > 5 {
			return errors.New("too many redirects")
		}
		return d.Check(req.URL)
	}

	// One deadline for all the attempts, because the caller has reserved memory for the file meanwhile.
	ctx, cancel := context.WithTimeout(ctx, client.Timeout)
	defer cancel()
	err = Retry(ctx, Repeatable, func() error {
		resp, err := redirecting.Do(req.WithContext(ctx))
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		data, err = d.read(resp)
		return err
	})
	return data, err
}

func (d Download) read(resp *http.Response) (string, error) {
	switch {
	case resp.StatusCode != http.StatusOK:
		return "", fmt.Errorf("HTTP %d", resp.StatusCode)
	case resp.ContentLength > int64(d.Limit):
		return "", adapters.ErrTooLarge
	}
	var data strings.Builder
	data.Grow(int(max(resp.ContentLength, 0)))
	size, err := io.Copy(&data, io.LimitReader(resp.Body, int64(d.Limit)+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("%w: %w", ErrTransient, err)
	case size > int64(d.Limit):
		return "", adapters.ErrTooLarge
	default:
		return data.String(), nil
	}
}
