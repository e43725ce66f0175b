package adapters

import (
	"context"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"mazebot/adapters/internal/fair"
	"mazebot/adapters/internal/queue"
	"mazebot/bot"
	"mazebot/internal/jobs"
)

// Options are a relay's settings.
type Options struct {
	Language      bot.Language              // empty to follow each message
	Unasked       func(channel string) bool // whether the bot may speak unasked in a channel
	MaxInputBytes int                       // for all the files of one message
	Log           *slog.Logger
	Metrics       prometheus.Registerer

	// Judges, if not nil, passes users' code to the runners. Its type is internal, so only
	// mazebot's own command can set it. Close it before the relay.
	Judges *jobs.Server
}

// A Relay carries requests from any number of platforms to the bot, and its
// replies back. Its methods do not block, except for [Relay.Close].
type Relay struct {
	options Options
	log     *slog.Logger

	// ctx is the context of every task. It outlives the platforms' connections,
	// so that accepted work can finish during a shutdown.
	ctx    context.Context
	cancel context.CancelFunc

	queue     *queue.Queue
	pools     pools
	resources *fair.Resources
	throttle  *fair.Throttle

	tracker    *tracker
	amendments *amendments
	followUps  followUps
	languages  *channelLanguages
	unanswered shutdownNotices

	metrics     *metrics
	connections connections
}

// NewRelay returns a relay that is ready for events.
func NewRelay(options Options) *Relay {
	ctx, cancel := context.WithCancel(context.Background())
	tasks := queue.New(maxQueueBytes)
	return &Relay{
		options:     options,
		log:         options.Log,
		ctx:         ctx,
		cancel:      cancel,
		queue:       tasks,
		pools:       newPools(),
		resources:   fair.NewResources(options.MaxInputBytes),
		throttle:    fair.NewThrottle(),
		tracker:     newTracker(),
		amendments:  newAmendments(),
		languages:   newChannelLanguages(),
		metrics:     newMetrics(options.Metrics, tasks.Len),
		connections: connections{states: map[string]State{}},
	}
}

// Language returns the language for a locale and what the user wrote.
func (r *Relay) Language(locale string, texts ...string) bot.Language {
	if r.options.Language != "" {
		return r.options.Language
	}
	return bot.DetectLanguage(locale, texts...)
}

// countRequest counts a request against its user's allowance, and a refusal in the metrics.
func (r *Relay) countRequest(chat Chat, user string, arrived time.Time) fair.Decision {
	decision := r.throttle.Count(chat.Name()+" "+user, arrived)
	if decision != fair.Allow {
		r.metrics.countDrop(chat.Name(), dropThrottled)
	}
	return decision
}
