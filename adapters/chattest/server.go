package chattest

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"
)

// A server is the state that both platforms have. Discord and Slack embed it for
// its exported methods. One mutex guards all of its fields and of theirs.
type server struct {
	t    testing.TB
	http *httptest.Server

	mu          sync.Mutex
	changed     *sync.Cond
	idsIssued   uint64
	messages    map[string]*Message
	posts       []*Post
	postByID    map[string]*Post
	files       map[string]File
	faults      []*Fault
	calls       map[string]int // by "METHOD /path"
	connections int            // how many have become ready so far
}

func (s *server) start(t testing.TB, mux *http.ServeMux) {
	s.t = t
	s.changed = sync.NewCond(&s.mu)
	s.calls = map[string]int{}
	s.messages = map[string]*Message{}
	s.postByID = map[string]*Post{}
	s.files = map[string]File{}
	s.http = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fault := s.takeFault(r.Method + " " + r.URL.Path)
		if fault.TakesEffect {
			mux.ServeHTTP(httptest.NewRecorder(), r)
		}
		if fault.Hold != nil {
			released := awaitRelease(r, fault.Hold)
			if !released {
				return
			}
		}
		if fault.Status == 0 {
			mux.ServeHTTP(w, r)
			return
		}
		maps.Copy(w.Header(), fault.Header)
		w.WriteHeader(fault.Status)
		_, _ = io.WriteString(w, fault.Body)
	}))
	s.http.Start() // only now, since the handlers read s.http
	t.Cleanup(s.http.Close)
}

// awaitRelease blocks a call, and reports whether it was released before its client gave up.
func awaitRelease(r *http.Request, release <-chan struct{}) bool {
	body, _ := io.ReadAll(r.Body) // net/http notices that a client has left only once the body is read
	r.Body = io.NopCloser(bytes.NewReader(body))
	select {
	case <-release:
		return true
	case <-r.Context().Done():
		return false
	}
}

// takeFault counts a call, and returns the fault for it, or the zero Fault.
func (s *server) takeFault(call string) Fault {
	defer s.lock()()
	s.calls[call]++
	for i, f := range s.faults {
		if strings.Contains(call, f.Route) {
			f.Times--
			if f.Times == 0 {
				s.faults = slices.Delete(s.faults, i, i+1)
			}
			return *f
		}
	}
	return Fault{}
}

// lock takes the mutex. The function that it returns releases the mutex and wakes
// every await, so that "defer s.lock()()" covers the rest of a function.
func (s *server) lock() (unlock func()) {
	s.mu.Lock()
	return func() {
		s.mu.Unlock()
		s.changed.Broadcast()
	}
}

// URL returns the server's address.
func (s *server) URL() string { return s.http.URL }

// Inject adds a fault.
func (s *server) Inject(f Fault) {
	defer s.lock()()
	if f.Times == 0 {
		f.Times = 1
	}
	s.faults = append(s.faults, &f)
}

// firstID is large enough that all IDs have the same length, and so sort in order
// both as numbers and as text.
const firstID = 1_800_000_000_000_001

func (s *server) nextID() string {
	s.idsIssued++
	return strconv.FormatUint(firstID+s.idsIssued-1, 10)
}

func (s *server) addPost(p *Post) {
	p.At = time.Now()
	s.posts = append(s.posts, p)
	s.postByID[p.ID] = p
}

// storeFiles gives files their IDs and keeps them for download.
func (s *server) storeFiles(files []File) []File {
	files = slices.Clone(files)
	for i := range files {
		f := &files[i]
		f.id = s.nextID()
		if f.URL == "" {
			f.URL = s.http.URL + "/attachments/" + f.id
		}
		if f.Size == 0 {
			f.Size = len(f.Data)
		}
		s.files[f.id] = *f
	}
	return files
}

func (s *server) serveFile(w http.ResponseWriter, r *http.Request) {
	unlock := s.lock()
	f, ok := s.files[r.PathValue("id")]
	unlock()
	if !ok {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(f.Data)
}

// require fails the test unless ok, which says that the bot kept one of the platform's rules.
func (s *server) require(ok bool, format string, args ...any) {
	if !ok {
		s.t.Errorf("the bot broke a rule of the platform: "+format, args...)
	}
}

// fits reports whether a text has at most so many characters.
func fits(text string, limit int) bool { return utf8.RuneCountInString(text) <= limit }

func (s *server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL(), "http") + path
}

// An object is JSON that the servers write. It is untyped on purpose: sharing the
// adapters' types would hide their mistakes.
type object = map[string]any

func writeJSON[Value any](w http.ResponseWriter, status int, value Value) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}

func findButton(t testing.TB, post *Post, label string) Button {
	t.Helper()
	i := slices.IndexFunc(post.Buttons, func(b Button) bool { return b.Label == label })
	if i < 0 {
		t.Fatalf("no button %q among %v", label, post.Buttons)
	}
	return post.Buttons[i]
}

// acknowledgeDeadline is how long both platforms wait for an interaction to be acknowledged.
const acknowledgeDeadline = 3 * time.Second
