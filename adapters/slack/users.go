package slack

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"mazebot/adapters/internal/web"
)

const (
	maxCachedUsers = 5000
	profileMaxAge  = time.Hour

	// lookUpPause is how long no user is looked up after a failure, so that an outage delays few replies.
	lookUpPause = 10 * time.Second
)

// A profile is what we know of a user. The zero value means that we know nothing.
type profile struct {
	name      string
	locale    string
	isHuman   bool
	fetchedAt time.Time // zero if Slack has not been asked
}

// A userCache holds the profiles of the most recent users.
type userCache struct {
	mu          sync.Mutex
	profiles    *simplelru.LRU[string, profile]
	pausedUntil time.Time
}

func newUserCache() *userCache {
	profiles, _ := simplelru.NewLRU[string, profile](maxCachedUsers, nil) // fails only for a size below 1
	return &userCache{profiles: profiles}
}

// get returns a user's cached profile, and whether to ask Slack for a fresh one.
func (u *userCache) get(id string) (p profile, refresh bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	p, _ = u.profiles.Get(id)
	return p, time.Since(p.fetchedAt) > profileMaxAge && time.Now().After(u.pausedUntil)
}

func (u *userCache) put(id string, p profile) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.profiles.Add(id, p)
}

// setNameIfUnknown keeps a name that came with an event, for when the user cannot be looked up.
func (u *userCache) setNameIfUnknown(id, name string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	p, _ := u.profiles.Get(id)
	if p.name == "" && name != id {
		p.name = name
		u.profiles.Add(id, p)
	}
}

// pauseLookUps makes get ask for no fresh profile for a while.
func (u *userCache) pauseLookUps(length time.Duration) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.pausedUntil = time.Now().Add(length)
}

// lookUpUser returns a user's profile, or as much of it as is cached. It makes at
// most one short attempt, because a name or a language is not worth delaying a reply for.
func (c *Client) lookUpUser(ctx context.Context, id string) profile {
	p, refresh := c.users.get(id)
	if !refresh || c.grantedScopes.Load().lack(usersScope) {
		return p
	}
	ctx, cancel := context.WithTimeout(ctx, c.config.Timeout/5)
	defer cancel()
	user, err := c.api.GetUserInfoContext(ctx, id)
	limit, rateLimited := errors.AsType[*web.RateLimitError](err)
	switch {
	case err == nil:
		p = profile{
			name:    cmp.Or(user.Profile.DisplayName, user.RealName, user.Name),
			locale:  user.Locale,
			isHuman: !user.IsBot,
		}
	case hasCode(err, "user_not_found", "user_not_visible", "missing_scope"):
		// Asking again soon would not help, so this result is cached too.
	case rateLimited:
		c.users.pauseLookUps(limit.After)
		return p
	default:
		err = c.handleAPIError(err)
		c.log.Debug("could not look up a user", "error", web.RemoveURL(err))
		c.users.pauseLookUps(lookUpPause)
		return p
	}
	p.fetchedAt = time.Now()
	c.users.put(id, p)
	return p
}

// Locale implements [adapters.Localizer].
func (c *Client) Locale(ctx context.Context, user string) string {
	return c.lookUpUser(ctx, user).locale
}

// displayName returns what to call a user, cut short enough for a long list of users.
func (c *Client) displayName(ctx context.Context, id string) string {
	const maxLength = 32
	name := []rune(cmp.Or(c.lookUpUser(ctx, id).name, id))
	return string(name[:min(len(name), maxLength)])
}

const profileLinkPrefix = "slack://user?"

// profileLink returns a link to a user's profile. The bot names users with these
// because every mention on Slack notifies. The link also keeps the user's ID, for
// when the message is read again.
func (c *Client) profileLink(id string) string {
	return profileLinkPrefix + "team=" + c.self.TeamID + "&id=" + id
}

// parseProfileLink returns the user's ID from a link that profileLink made.
func parseProfileLink(link string) (id string, ok bool) {
	query, ok := strings.CutPrefix(link, profileLinkPrefix)
	if !ok {
		return "", false
	}
	values, _ := url.ParseQuery(query) // we wrote it, so it is well formed
	return values.Get("id"), true
}
