package hunt

import (
	"slices"

	"mazebot/solver"
)

// A program is a model of a contestant's solution on one input: the reference
// solver of its problem, with some mistakes in it.
type program struct {
	spelling *solver.Spelling
	mistakes []Mistake
	input    grid // as the program read it
	bounds   grid // the size that its bounds check allows

	// strayed is set once it reads outside its input. In C++ that usually finds
	// zeros, which is what the model goes on with. In Java or Python it crashes.
	strayed bool
}

// predict returns what a program with these mistakes prints, and whether it
// could crash instead.
func predict(m *solver.Maze, mistakes ...Mistake) (output string, mayCrash bool) {
	p := program{spelling: m.Spelling(), mistakes: mistakes, input: gridOf(m)}
	if p.makes(swappedHeader) {
		p.input.rows, p.input.cols = p.input.cols, p.input.rows
		p.strayed = p.input.rows != p.input.cols
	}
	p.bounds = grid{rows: p.input.rows, cols: p.input.cols}
	if p.makes(swappedBounds) {
		p.bounds.rows, p.bounds.cols = p.bounds.cols, p.bounds.rows
	}
	output = kitOf(p.spelling).reference(&p)
	if output == p.spelling.Problem.Failure && p.makes(silentFailure) {
		output = NoOutput
	}
	return output, p.strayed
}

func (p *program) makes(m Mistake) bool { return slices.Contains(p.mistakes, m) }

func (p *program) at(c point) byte {
	if !p.input.has(c) {
		p.strayed = true
		return 0
	}
	return p.input.at(c)
}

const never = -1

// A table holds a number for each cell that a program can name.
type table struct {
	cols   int
	values []int32
}

func (p *program) newTable() table {
	cols := max(p.input.cols, p.bounds.cols)
	return table{cols, slices.Repeat([]int32{never}, max(p.input.rows, p.bounds.rows)*cols)}
}

func (t table) at(c point) int     { return int(t.values[c.row*t.cols+c.col]) }
func (t table) set(c point, n int) { t.values[c.row*t.cols+c.col] = int32(n) }

// search is the textbook breadth-first search. It calls enter for each cell that
// it could reach, which decides whether it does.
func (p *program) search(sources []point, enter func(c point, time int) bool) table {
	times := p.newTable()
	for _, c := range sources {
		times.set(c, 0)
	}
	oneAtATime := p.makes(oneItemPerMinute)
	for queue, taken := slices.Clone(sources), 1; len(queue) > 0; queue, taken = queue[1:], taken+1 {
		time := times.at(queue[0]) + 1
		if oneAtATime {
			time = taken
		}
		for _, step := range steps {
			if c := queue[0].plus(step); p.bounds.has(c) && times.at(c) == never && enter(c, time) {
				times.set(c, time)
				queue = append(queue, c)
			}
		}
	}
	return times
}

// notWall is the rule by which a search enters every cell but the walls.
func (p *program) notWall(c point, _ int) bool { return p.at(c) != p.spelling.Wall }
