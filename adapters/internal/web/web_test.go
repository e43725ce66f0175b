package web

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestHosts(t *testing.T) {
	hosts := Hosts{API: &url.URL{Scheme: "http", Host: "127.0.0.1:9"}, Domains: []string{"cdn.example", ".files.example"}}
	for address, allowed := range map[string]bool{
		"http://127.0.0.1:9/a":                true,
		"https://cdn.example/a?ex=1":          true,
		"https://a.files.example/a":           true,
		"http://127.0.0.1:10/a":               false,
		"http://cdn.example/a":                false,
		"https://cdn.example:8443/a":          false,
		"https://cdn.example.other.example/a": false,
		"https://notfiles.example/a":          false,
		"https://cdn.example@other.example/":  false,
	} {
		if u, _ := url.Parse(address); (hosts.Check(u) == nil) != allowed {
			t.Errorf("%s: want allowed to be %v", address, allowed)
		}
	}
}

func TestRetry(t *testing.T) {
	limited := &url.Error{URL: "https://example/s3cret", Err: &RateLimitError{After: 7 * time.Second}}
	for _, test := range []struct {
		name   string
		repeat Repeat
		err    error
		calls  int
		waited time.Duration // at least
	}{
		{"a rate limit is waited out to the end", OnlyOnce, limited, 515, time.Hour},
		{"a transient failure is retried", Repeatable, ErrTransient, 4, time.Second},
		{"unless that could post twice", OnlyOnce, ErrTransient, 1, 0},
		{"a refusal is final", Repeatable, errors.ErrUnsupported, 1, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			calls := 0
			began := time.Now()
			ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
			defer cancel()
			err := Retry(ctx, test.repeat, func() error {
				calls++
				return test.err
			})
			if calls != test.calls || time.Since(began) < test.waited || strings.Contains(err.Error(), "s3cret") {
				t.Errorf("%s: %d calls in %v: %v", test.name, calls, time.Since(began), err)
			}
		})
	}
}

func TestPacerMakesNoStorm(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p Pacer
		attempts := func(within time.Duration) (count int) {
			end := time.Now().Add(within)
			for {
				if err := p.Wait(t.Context()); err != nil || !time.Now().Before(end) {
					return count
				}
				count++
			}
		}
		first := attempts(10 * time.Second)
		day := attempts(24 * time.Hour)
		if first < 4 || first > 8 || day > 800 {
			t.Errorf("%d attempts in ten seconds, %d in a day", first, day)
		}
		_ = Sleep(t.Context(), time.Hour) // a connection that lasted
		again := attempts(time.Millisecond)
		if again != 1 {
			t.Error("it does not reconnect at once")
		}
	})
}
