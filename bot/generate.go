package bot

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// NewSeed returns a random seed that is short enough to type again.
func NewSeed() uint64 { return rand.Uint64N(1_000_000) }

// parseSize reads "max", "ROWSxCOLS", or nothing, for which it gives 0×0. It
// reports whether the judge allows that size.
func parseSize(s *solver.Spelling, word string) (rows, cols int, ok bool) {
	switch word = strings.ReplaceAll(strings.ToLower(word), "×", "x"); word {
	case "":
		return 0, 0, true
	case "max", "최대":
		return s.MaxSide, s.MaxSide, true
	}
	a, b, _ := strings.Cut(word, "x")
	rows, errRows := strconv.Atoi(a)
	cols, errCols := strconv.Atoi(b)
	return rows, cols, errRows == nil && errCols == nil && hunt.CanGenerate(s, rows, cols)
}

// make returns the maze of a recipe, or nil if it is none, or its size is not allowed.
func (o order) make() *solver.Maze {
	if !o.hasRecipe() {
		return nil
	}
	switch rows, cols, ok := parseSize(o.kind, o.size); {
	case !ok:
		return nil
	case o.quiz != "":
		return hunt.Quiz(o.kind, rows, cols, o.seed)
	default:
		return hunt.Generate(o.kind, rows, cols, o.seed)
	}
}

// completed returns a typed order as a recipe, with a seed and the shortest form of its size.
func (o order) completed() order {
	recipe := order{kind: o.kind, size: o.size, seed: o.seed, seeded: true}
	if !o.seeded {
		recipe.seed = NewSeed()
	}
	if rows, cols, ok := parseSize(o.kind, o.size); ok && strings.ContainsAny(o.size, "0123456789") {
		recipe.size = strconv.Itoa(rows) + "x" + strconv.Itoa(cols)
	}
	return recipe
}

func (l Language) wrongSize(s *solver.Spelling) catalog.Message {
	return catalog.WrongSize{Problem: strings.ToLower(l.problemName(s)), Least: s.MinSide, Most: s.MaxSide}
}

// Generate returns a random maze of a size ("ROWSxCOLS", "max" or empty for a
// small one) and a line with its seed and answer. If the judge does not allow
// the size, the maze is nil and the line says so.
func (l Language) Generate(s *solver.Spelling, size string, seed uint64) (*solver.Maze, Part) {
	m := order{kind: s, size: size, seed: seed, seeded: true}.make()
	if m == nil {
		return nil, l.line(l.wrongSize(s))
	}
	return m, l.line(catalog.Seed{Seed: seed, Answer: m.Judge()})
}

func generate(w *writer, req *request) error {
	recipe := req.completed()
	w.reply.Kind = req.kind.Problem.Name
	m := recipe.make()
	if m == nil {
		w.misuse(w.wrongSize(req.kind))
		return nil
	}
	again := oneLine(w.suggest("gen", req.kind) + " " + recipe.size + " " + strconv.FormatUint(recipe.seed, 10))
	w.add(w.verdictLine(m, m.Judge()), w.line(catalog.Generated{Again: again}))
	w.addOrAttach("input.txt", 0, input(m))
	w.offerViews(recipe)
	return nil
}
