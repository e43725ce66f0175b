package queue

// Limits say how many of a pool's tasks may run at once.
type Limits struct {
	MaxRunning        int // in the whole pool
	MaxRunningPerLane int // 1 keeps the tasks of a lane in order

	// Urgent lets the pool's tasks into a full queue, up to a quarter over its
	// limit, and into a closed one for as long as any task is still running.
	Urgent bool
}

// A Pool is a class of tasks with limits of its own, so that it cannot be held
// up by the tasks of another class. It must be used with only one [Queue].
type Pool struct {
	limits  Limits
	line    []*lane // the lanes that have a task to start, in the order of their turns
	running int
}

// NewPool returns an empty pool.
func NewPool(limits Limits) *Pool {
	return &Pool{limits: limits}
}
