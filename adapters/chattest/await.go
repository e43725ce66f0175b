package chattest

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// awaitTimeout ends a test that would otherwise hang. No passing test comes near it.
const awaitTimeout = time.Minute

// await returns once a condition holds, which it checks under the lock.
func (s *server) await(what string, done func() bool) {
	s.t.Helper()
	timedOut := false
	timer := time.AfterFunc(awaitTimeout, func() {
		defer s.lock()()
		timedOut = true
	})
	defer timer.Stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	for !done() {
		if timedOut {
			s.t.Fatalf("still waiting for %s, after %d posts and these calls: %.2000s", what, len(s.posts), fmt.Sprint(s.calls))
		}
		s.changed.Wait()
	}
}

// AwaitConnections waits until so many connections have been made ready, in all.
func (s *server) AwaitConnections(total int) {
	s.t.Helper()
	s.await(strconv.Itoa(total)+" connections", func() bool { return s.connections >= total })
}

// AwaitPosts waits until the bot has made so many posts, and returns them all.
func (s *server) AwaitPosts(count int) []Post {
	s.t.Helper()
	s.await(strconv.Itoa(count)+" posts", func() bool { return len(s.posts) >= count })
	return s.Posts()
}

// Await waits until the bot's posts meet a condition, and returns them.
func (s *server) Await(what string, done func([]Post) bool) (posts []Post) {
	s.t.Helper()
	s.await(what, func() bool {
		posts = s.copyPosts()
		return len(posts) > 0 && done(posts)
	})
	return posts
}

// Posts returns every post that the bot has made, the deleted ones too.
func (s *server) Posts() []Post {
	defer s.lock()()
	return s.copyPosts()
}

func (s *server) copyPosts() []Post {
	posts := make([]Post, len(s.posts))
	for i, p := range s.posts {
		posts[i] = *p
	}
	return posts
}

// Calls returns how many calls have had a route in their "METHOD /path".
func (s *server) Calls(route string) int {
	defer s.lock()()
	return s.countCalls(route)
}

// AwaitCalls waits until there have been so many calls of a route.
func (s *server) AwaitCalls(route string, count int) {
	s.t.Helper()
	s.await("calls of "+route, func() bool { return s.countCalls(route) >= count })
}

func (s *server) countCalls(route string) (count int) {
	for call, n := range s.calls {
		if strings.Contains(call, route) {
			count += n
		}
	}
	return count
}
