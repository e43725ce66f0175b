package adapters

import (
	"maps"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
)

// A State is how a platform's connection stands.
type State string

// The states.
const (
	Connecting State = "connecting"
	Connected  State = "connected"
	Stopped    State = "stopped"
)

// A monitor holds what an operator can watch.
type monitor struct {
	requests   *prometheus.CounterVec
	latency    *prometheus.HistogramVec
	drops      *prometheus.CounterVec
	reconnects *prometheus.CounterVec

	mu     sync.Mutex
	states map[string]State
}

// The reasons for which a request is dropped.
const (
	dropFull      = "full"
	dropThrottled = "throttled"
)

func newMonitor(registry prometheus.Registerer, depth func() int) *monitor {
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := &monitor{
		requests:   counter("mazebot_requests_total", "Requests that drew a reply.", "platform", "kind", "outcome"),
		drops:      counter("mazebot_drops_total", "Requests that were not answered.", "platform", "reason"),
		reconnects: counter("mazebot_reconnects_total", "Connections that were lost.", "platform"),
		latency: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "mazebot_request_duration_seconds", Help: "Time from an event's arrival to its reply.",
		}, []string{"platform"}),
		states: map[string]State{},
	}
	registry.MustRegister(m.requests, m.latency, m.drops, m.reconnects, prometheus.NewGaugeFunc(
		prometheus.GaugeOpts{Name: "mazebot_queue_depth", Help: "Requests that are waiting."},
		func() float64 { return float64(depth()) }))
	return m
}

// SetState records how a platform's connection stands.
func (r *Relay) SetState(platform string, state State) {
	m := r.monitor
	m.mu.Lock()
	defer m.mu.Unlock()
	before, known := m.states[platform]
	m.states[platform] = state
	switch {
	case !known: // so that the series exist, at zero
		m.reconnects.WithLabelValues(platform)
		m.latency.WithLabelValues(platform)
		m.drops.WithLabelValues(platform, dropFull)
		m.drops.WithLabelValues(platform, dropThrottled)
	case before == Connected && state == Connecting:
		m.reconnects.WithLabelValues(platform).Inc()
	}
	if state == Connected && before != Connected {
		r.log.Info("connected", "platform", platform)
	}
}

// States returns each platform's state.
func (r *Relay) States() map[string]State {
	r.monitor.mu.Lock()
	defer r.monitor.mu.Unlock()
	return maps.Clone(r.monitor.states)
}
