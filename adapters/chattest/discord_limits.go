package chattest

import (
	"cmp"
	"math"
	"net/http"
	"strconv"
	"time"
)

const sessionsADay = 1000

// discordLimits are the state of the local Discord's rate limits, under the server's lock.
type discordLimits struct {
	windows         map[string]*rateWindow
	dayEnds         time.Time // zero until the bot first asks
	sessionsStarted int
	invalid         int // how many calls got a 401, 403 or 429
}

// A rateWindow counts calls. It begins with the first of them.
type rateWindow struct {
	ends time.Time
	used int
}

// count records a call in a key's window. It returns how many more calls the window
// allows, which is negative if this one was too many, and the seconds until it ends.
func (l *discordLimits) count(key string, allowed int, length time.Duration) (left int, seconds float64) {
	w := l.windows[key]
	if w == nil || !time.Now().Before(w.ends) {
		w = &rateWindow{ends: time.Now().Add(length)}
		l.windows[key] = w
	}
	w.used++
	return allowed - w.used, math.Ceil(time.Until(w.ends).Seconds()*1000) / 1000
}

// rateLimit counts a call in a channel and sets the headers. It returns the body of a 429, or nil.
func (d *Discord) rateLimit(header http.Header, c *discordCall) object {
	refuse := func(scope string, seconds float64) object {
		header.Set("X-RateLimit-Scope", scope)
		header.Set("Retry-After", strconv.Itoa(int(math.Ceil(seconds))))
		return object{"message": "You are being rate limited.", "retry_after": seconds, "global": scope == "global"}
	}
	left, seconds := d.limits.count("global", 50, d.GlobalInterval)
	if left < 0 {
		header.Set("X-RateLimit-Global", "true")
		return refuse("global", seconds)
	}
	if d.PostInterval == 0 || c.Method != http.MethodPost {
		return nil
	}
	const posts = 5
	left, seconds = d.limits.count("posts "+c.PathValue("channel_id"), posts, d.PostInterval)
	header.Set("X-RateLimit-Bucket", "posts")
	header.Set("X-RateLimit-Limit", strconv.Itoa(posts))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(max(left, 0)))
	header.Set("X-RateLimit-Reset", strconv.FormatFloat(float64(time.Now().UnixMilli())/1000+seconds, 'f', 3, 64))
	header.Set("X-RateLimit-Reset-After", strconv.FormatFloat(seconds, 'f', 3, 64))
	if left < 0 {
		return refuse("user", seconds)
	}
	return nil
}

// InvalidRequests returns how many calls got a 401, 403 or 429, which count towards a ban.
func (d *Discord) InvalidRequests() int {
	defer d.lock()()
	return d.limits.invalid
}

func (d *Discord) sessionsLeft() int {
	if d.limits.dayEnds.IsZero() {
		d.limits.dayEnds = time.Now().Add(d.SessionsReset)
	}
	if time.Now().After(d.limits.dayEnds) {
		return sessionsADay
	}
	return d.SessionsLeft - d.limits.sessionsStarted
}

func (d *Discord) gatewayForBot(*discordCall) (int, any) {
	const maxConcurrency = 16
	limit := object{"total": sessionsADay, "remaining": d.sessionsLeft(), "max_concurrency": cmp.Or(d.MaxConcurrency, maxConcurrency)}
	limit["reset_after"] = max(time.Until(d.limits.dayEnds).Milliseconds()+1, 0)
	return http.StatusOK, object{"url": d.socketURL("/gateway"), "shards": 1, "session_start_limit": limit}
}

// startSession counts an identify, and reports whether it is that shard's turn.
func (d *Discord) startSession(shard uint64) bool {
	d.require(d.sessionsLeft() > 1, "an identify spent the day's last session, which resets the token")
	d.limits.sessionsStarted++
	if d.MaxConcurrency == 0 {
		return true
	}
	left, _ := d.limits.count("identify "+strconv.Itoa(int(shard)%d.MaxConcurrency), 1, 5*time.Second)
	return left >= 0
}
