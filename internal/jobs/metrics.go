package jobs

import (
	"errors"

	"github.com/prometheus/client_golang/prometheus"

	"mazebot/internal/judge"
)

func (s *Server) registerMetrics(metrics prometheus.Registerer) {
	s.outcomes = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "mazebot_judge_jobs_total",
		Help: "Jobs that have ended or were refused, by their verdict or the reason for having none.",
	}, []string{"outcome"})
	metrics.MustRegister(
		s.outcomes,
		prometheus.NewGaugeFunc(
			prometheus.GaugeOpts{Name: "mazebot_judge_runners", Help: "Runners that are connected."},
			func() float64 { return float64(s.Status().Runners) }),
		prometheus.NewGaugeFunc(
			prometheus.GaugeOpts{Name: "mazebot_judge_running", Help: "Jobs that a runner has."},
			func() float64 { return float64(s.Status().Running) }),
		prometheus.NewGaugeFunc(
			prometheus.GaugeOpts{Name: "mazebot_judge_waiting", Help: "Jobs that are waiting for a runner."},
			func() float64 { return float64(s.Status().Waiting) }),
	)
	for _, language := range judge.Languages() {
		options := prometheus.GaugeOpts{
			Name:        "mazebot_judge_language_runners",
			Help:        "Runners that have a language.",
			ConstLabels: prometheus.Labels{"language": string(language)},
		}
		metrics.MustRegister(prometheus.NewGaugeFunc(options, func() float64 { return float64(s.runnersWith(language)) }))
	}
}

func (s *Server) runnersWith(language judge.Language) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	count := 0
	for _, r := range s.runners {
		if r.offers(language) {
			count++
		}
	}
	return count
}

// errorOutcomes gives the label under which each error is counted.
var errorOutcomes = []struct {
	err   error
	label string
}{
	{ErrNoRunner, "no_runner"},
	{ErrNoLanguage, "no_language"},
	{judge.ErrUnknownLanguage, "no_language"},
	{judge.ErrCannotCall, "no_language"},
	{ErrQueueFull, "queue_full"},
	{ErrUserLimit, "user_limit"},
	{ErrTooLarge, "too_large"},
	{ErrRunnerDied, "runner_died"},
	{ErrRunnerFailed, "runner_failed"},
	{ErrDeadline, "deadline"},
	{ErrMemory, "memory"},
	{ErrBadResult, "bad_result"},
}

func (s *Server) countOutcome(result *judge.Judgement, err error) {
	s.outcomes.WithLabelValues(outcomeLabel(result, err)).Inc()
}

func outcomeLabel(result *judge.Judgement, err error) string {
	if err == nil {
		return string(result.Verdict)
	}
	for _, outcome := range errorOutcomes {
		if errors.Is(err, outcome.err) {
			return outcome.label
		}
	}
	return "cancelled" // by its context, or by Close
}
