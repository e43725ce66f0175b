package adapters

import (
	"maps"
	"sync"
)

// A State is the state of a platform's connection.
type State string

// The states.
const (
	Connecting State = "connecting"
	Connected  State = "connected"
	Stopped    State = "stopped"
)

// connections hold the state of each platform, by its name.
type connections struct {
	mu     sync.Mutex
	states map[string]State
}

// SetState records the state of a platform's connection.
func (r *Relay) SetState(platform string, state State) {
	r.connections.mu.Lock()
	defer r.connections.mu.Unlock()
	previous, known := r.connections.states[platform]
	r.connections.states[platform] = state
	if !known {
		r.metrics.addPlatform(platform)
	}
	if previous == Connected && state == Connecting {
		r.metrics.countReconnect(platform)
	}
	if previous != Connected && state == Connected {
		r.log.Info("connected", "platform", platform)
	}
}

// States returns each platform's state.
func (r *Relay) States() map[string]State {
	r.connections.mu.Lock()
	defer r.connections.mu.Unlock()
	return maps.Clone(r.connections.states)
}
