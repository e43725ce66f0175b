package grid

// A Panel is one grid in a drawing of a result. Most results take one panel, but
// each layer of a box, each leg of a route or each tilt of a board has its own.
// All the panels of a result have the same size.
type Panel struct {
	Caption *Fact   // nil for the only panel
	State   *Layer  // if not nil, the one state of the search that it shows, which is its caption
	Result  *Result // what to draw: the whole result, or one made by [NewPanel]

	FirstStep, LastStep int // the route is drawn after FirstStep, up to LastStep
}

// NewPanel returns a panel that shows a solution on a board. The board need not be
// a valid maze, and the solution needs only what is to be drawn.
func NewPanel(caption Fact, b Board, s *Solution) Panel {
	r := s.Result
	r.Maze = &Maze{board: b}
	r.trace = s.Trace
	steps := len(s.Trace.Route)
	for _, piece := range s.Trace.Pieces {
		steps = max(steps, len(piece.Route))
	}
	return Panel{Caption: &caption, Result: &r, LastStep: steps}
}

// WholePanel returns the panel that shows all of a result in one grid.
func WholePanel(r *Result) Panel { return Panel{Result: r, LastStep: r.Steps()} }

// AnswerPanels returns the panels that show a result's answer, as in its overlay.
func AnswerPanels(r *Result) []Panel {
	switch {
	case r.trace.AnswerPanels != nil:
		return r.trace.AnswerPanels()
	case r.Maze.board.Depth > 1:
		return r.layerPanels()
	case r.doublesBack():
		return LegPanels(r)
	default:
		return []Panel{WholePanel(r)}
	}
}

// SearchPanels returns the panels that show how a result was found, round by round.
func SearchPanels(r *Result) []Panel {
	switch {
	case r.trace.SearchPanels != nil:
		return r.trace.SearchPanels()
	case r.Maze.board.Depth > 1:
		return r.layerPanels()
	default:
		return []Panel{WholePanel(r)}
	}
}

// LegPanels returns a panel for each of a result's Legs.
func LegPanels(r *Result) []Panel {
	var panels []Panel
	from := r.Maze.Spelling().Start
	steps := 0
	for i, leg := range r.Legs {
		caption := &Fact{
			Key:     "leg_caption",
			Numbers: map[string]int{"leg": i + 1, "steps": leg.Steps},
			Symbol:  leg.Symbol,
			Items:   []Fact{{Key: "symbol", Symbol: from}},
		}
		panels = append(panels, Panel{Caption: caption, Result: r, FirstStep: steps, LastStep: steps + leg.Steps})
		from = leg.Symbol
		steps += leg.Steps
	}
	return panels
}

// doublesBack reports whether a route of several legs enters a cell twice.
func (r *Result) doublesBack() bool {
	if len(r.Legs) < 2 {
		return false
	}
	b := &r.Maze.board
	visited := make([]bool, len(b.Cells))
	for c, d := range r.Route() {
		visited[b.Index(c)] = true
		if visited[b.Index(c.Step(d))] {
			return true
		}
	}
	return false
}

// layerPanels returns a panel for each layer of a result that has no route.
func (r *Result) layerPanels() []Panel {
	box := &r.Maze.board
	panels := make([]Panel, box.Depth)
	for i := range panels {
		start := i * box.LayerStride()
		end := start + box.LayerStride() - 1
		part := func(t Times) Times {
			if t == nil {
				return nil
			}
			return t[start:end]
		}
		s := &Solution{Result: Result{Outcome: r.Outcome}}
		s.Trace.Runner = part(r.trace.Runner)
		s.Trace.Round = part(r.trace.Round)
		s.Trace.Numbers = part(r.trace.Numbers)
		if regions := r.trace.Regions; regions != nil {
			s.Trace.Regions = &Regions{Number: part(regions.Number), Letters: regions.Letters}
		}
		for _, h := range r.trace.Highlights {
			inBox := h.Has
			h.Has = func(at int) bool { return inBox(start + at) }
			s.Trace.Highlights = append(s.Trace.Highlights, h)
		}

		panels[i] = NewPanel(Fact{Key: "layer_caption", Numbers: map[string]int{"layer": i + 1}}, box.Layer(i), s)
	}
	return panels
}
