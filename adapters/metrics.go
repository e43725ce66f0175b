package adapters

import (
	"cmp"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// metrics are the relay's Prometheus metrics.
type metrics struct {
	requests   *prometheus.CounterVec
	latency    *prometheus.HistogramVec
	drops      *prometheus.CounterVec
	reconnects *prometheus.CounterVec
}

// A dropReason says why a request was not answered.
type dropReason string

const (
	dropFull      dropReason = "full"
	dropThrottled dropReason = "throttled"
)

func newMetrics(registry prometheus.Registerer, queueLength func() int) *metrics {
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := &metrics{
		requests:   counter("mazebot_requests_total", "Requests that drew a reply.", "platform", "kind", "outcome"),
		drops:      counter("mazebot_drops_total", "Requests that were not answered.", "platform", "reason"),
		reconnects: counter("mazebot_reconnects_total", "Connections that were lost.", "platform"),
		latency: prometheus.NewHistogramVec(
			prometheus.HistogramOpts{Name: "mazebot_request_duration_seconds", Help: "Time from an event's arrival to its reply."},
			[]string{"platform"},
		),
	}
	depth := prometheus.NewGaugeFunc(
		prometheus.GaugeOpts{Name: "mazebot_queue_depth", Help: "Requests that are waiting."},
		func() float64 { return float64(queueLength()) },
	)
	registry.MustRegister(m.requests, m.latency, m.drops, m.reconnects, depth)
	return m
}

// addPlatform creates a platform's series, so that they are reported as zero before their first event.
func (m *metrics) addPlatform(platform string) {
	m.reconnects.WithLabelValues(platform)
	m.latency.WithLabelValues(platform)
	m.drops.WithLabelValues(platform, string(dropFull))
	m.drops.WithLabelValues(platform, string(dropThrottled))
}

// countReply counts a reply. Its kind is the name of its problem, or "".
func (m *metrics) countReply(platform, kind, outcome string, latency time.Duration) {
	m.requests.WithLabelValues(platform, cmp.Or(kind, "none"), outcome).Inc()
	m.latency.WithLabelValues(platform).Observe(latency.Seconds())
}

func (m *metrics) countDrop(platform string, reason dropReason) {
	m.drops.WithLabelValues(platform, string(reason)).Inc()
}

func (m *metrics) countReconnect(platform string) {
	m.reconnects.WithLabelValues(platform).Inc()
}
