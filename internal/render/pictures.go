package render

import (
	"errors"

	"mazebot/internal/catalog"
	"mazebot/internal/draw"
	"mazebot/internal/frames"
	"mazebot/internal/grid"
	"mazebot/solver"
)

// canDraw reports whether a maze is small enough for a picture.
func canDraw(m *solver.Maze) bool { return draw.CanDraw(m) }

// Picture returns the GIF of a maze for AnimationView, and otherwise its PNG. The
// notes say if the GIF leaves out frames. A maze that is too large to draw gives
// an error that is worded for the user.
func Picture(lang catalog.Language, m *solver.Maze, view View) (file File, notes []Part, err error) {
	if !canDraw(m) {
		return File{}, nil, errors.New(lang.Say(catalog.NoPicture{MaxSide: draw.MaxSide}))
	}
	return drawResult(lang, m.Solve(), view)
}

func drawResult(lang catalog.Language, result *solver.Result, view View) (file File, notes []Part, err error) {
	labels := pictureLabels(lang, result)
	if view != AnimationView {
		data, err := draw.PNG(result, labels)
		file = File{Name: "maze.png", ContentType: "image/png", Data: data, Alt: altText(lang, "still", result)}
		return file, nil, err
	}
	animation, err := draw.GIF(result, labels)
	file = File{Name: "maze.gif", ContentType: "image/gif", Data: animation.Data, Alt: altText(lang, "moving", result)}
	notes = omission(lang, catalog.SearchFrames, animation.Shown, animation.Total)
	return file, append(notes, omittedStates(lang, animation.States)...), err
}

// attachPicture attaches the GIF of a result for AnimationView, and otherwise its
// PNG. If the maze is too large to draw, it says so.
func (m *Message) attachPicture(result *solver.Result, view View) error {
	if !canDraw(result.Maze) {
		m.Say(catalog.NoPicture{MaxSide: draw.MaxSide})
		return nil
	}
	file, notes, err := drawResult(m.lang, result, view)
	if err != nil {
		return err
	}
	m.Attach(file, notes...)
	return nil
}

// attachTablesPicture attaches tables of arrival times as a PNG.
func (m *Message) attachTablesPicture(result *solver.Result, tables []frames.Table) error {
	captions := tableCaptions(m.lang, result, tables)
	data, err := draw.Tables(tables, captions, pictureLabels(m.lang, result))
	if err != nil {
		return err
	}
	m.Attach(File{Name: "times.png", ContentType: "image/png", Data: data, Alt: altText(m.lang, "times", result)})
	return nil
}

// pictureLabels returns all the text that a picture of a result may show.
func pictureLabels(lang catalog.Language, result *solver.Result) draw.Labels {
	spelling := result.Maze.Spelling()
	terms := lang.Terms(spelling)
	labels := draw.Labels{
		Title:    result.Verdict + " · " + Title(lang, spelling),
		Subtitle: dimensions(lang, result.Maze),
		Roles:    roleLabels(lang, spelling),
		Route:    lang.Text("legend.route"),
		Cut:      lang.Text("legend.cut"),
		Stand:    lang.Text("legend.stand"),
		Broken:   lang.Text("legend.broken"),
		Visited:  lang.Text("legend.visited"),
		Frontier: lang.Text("legend.frontier"),
		Tracing:  lang.Text("legend.tracing"),
		Runner:   terms.Text("legend_runner"),
		Say:      func(fact grid.Fact) string { return unstyled(Styled(sayFact(lang, spelling, fact))) },
		Round:    func(round int) string { return roundCaption(terms, round) },
		State:    func(state *solver.Layer) string { return unstyled(stateCaption(terms, state)) },
	}
	if result.Spreads() || terms.CountsCost || spelling.Problem.Family == grid.Spreading {
		labels.Shade = terms.Text("legend_shade")
	}
	return labels
}

// roleLabels returns what a picture's legend calls each kind of cell.
func roleLabels(lang catalog.Language, spelling *solver.Spelling) map[solver.Role]string {
	terms := lang.Terms(spelling)
	labels := map[solver.Role]string{solver.Start: terms.Text("start"), solver.Exit: terms.Text("exit")}
	for _, symbol := range spelling.Legend() {
		if key := roleKeys[symbol.Role]; key != "" {
			labels[symbol.Role] = terms.Text(key)
		}
	}
	return labels
}

// tableCaptions returns the caption of each table in a picture of arrival times.
func tableCaptions(lang catalog.Language, result *solver.Result, tables []frames.Table) []string {
	terms := lang.Terms(result.Maze.Spelling())
	var captions []string
	for _, table := range tables {
		switch {
		case table.Hazard:
			captions = append(captions, terms.Text("legend_shade"))
		case table.Panel != nil:
			captions = append(captions, sayFact(lang, result.Maze.Spelling(), *table.Panel))
		case table.State != nil:
			captions = append(captions, unstyled(stateCaption(terms, table.State)))
		default:
			captions = append(captions, terms.Text("legend_runner"))
		}
	}
	return captions
}

// altText describes a picture by the verdict and its reason. The kind is "still",
// "moving" or "times".
func altText(lang catalog.Language, kind string, result *solver.Result) string {
	title := unstyled(Headline(lang, result.Verdict, result.Maze))
	return lang.Say(catalog.Alt{Picture: kind, Title: title, Why: unstyled(reason(lang, result))})
}
