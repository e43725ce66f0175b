package catalog

// AssignmentUsage says how to set an assignment.
type AssignmentUsage struct {
	Command string // an example of the command
	Most    int    // problems
}

func (AssignmentUsage) ID() string { return "assignment.usage" }
