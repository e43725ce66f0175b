package bot

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// solveSeveral gives every verdict, then as many overlays as fit, and at most
// one picture. If anything is left over, a file holds it all.
func (w *writer) solveSeveral(found []solver.Found, view string, closing []Part) error {
	answers := make([]answer, len(found))
	viewed := slices.IndexFunc(found, func(f solver.Found) bool { return f.Maze != nil })
	var whole []Part
	for i, f := range found {
		if i == viewed {
			answers[i], _ = w.answer(f, view)
		} else {
			answers[i], _ = w.answer(f, "")
		}
		answers[i].head[0] = numbered(i+1, answers[i].head[0])
		whole = append(whole, answers[i].parts()...)
	}

	pictured := slices.IndexFunc(answers, func(a answer) bool { return a.maze != nil && a.maze.Cols() > phoneCols && drawable(a.maze) })
	if viewed >= 0 && (isPictureView(view) || textViews[view] != nil) {
		closing = append(closing, w.line(catalog.FirstOnly{Number: viewed + 1}))
		if isPictureView(view) {
			pictured = viewed
		}
	}
	spare := w.size(closing...)
	if pictured >= 0 {
		spare += notesRoom / 2
	}
	if w.size(whole...)+spare <= w.room() {
		w.add(whole...)
	} else {
		shown := w.addWhatFits(answers, w.room()-w.size(closing...)-notesRoom)
		w.attach(overlayFile, false, plainText(whole...))
		if i := slices.IndexFunc(answers[shown:], func(a answer) bool { return a.maze != nil && drawable(a.maze) }); pictured < 0 && i >= 0 {
			pictured = shown + i
		}
	}
	w.add(closing...)
	if pictured < 0 {
		return nil
	}
	return w.addPicture(answers[pictured].maze.Solve(), view)
}

// addWhatFits adds every first line and remark, and the first answers in full.
// It returns how many those are. If the first lines are too many, it adds the
// verdicts alone.
func (w *writer) addWhatFits(answers []answer, room int) (shown int) {
	left := room
	for _, a := range answers {
		left -= w.size(a.head...) + w.size(a.remarks...)
	}
	if left < 0 {
		w.addVerdicts(answers, room)
		return 0
	}
	for i, a := range answers {
		if left -= w.size(a.why...) + w.size(a.body...); left >= 0 {
			w.add(a.parts()...)
			shown = i + 1
		} else {
			w.add(slices.Concat(a.head, a.remarks)...)
		}
	}
	return shown
}

// addVerdicts adds as many verdicts as fit on one line. A verdict with a
// warning has a mark that sends the reader to the file.
func (w *writer) addVerdicts(answers []answer, room int) {
	var line Part
	var key []Part
	if slices.ContainsFunc(answers, func(a answer) bool { return len(a.remarks) > 0 }) {
		key = append(key, styled(w.word("answer.marked")))
		room -= w.size(key...)
	}
	for _, a := range answers {
		spans := slices.Clone(a.head[0].Spans[:2]) // the number, and the verdict or the word for an error
		if len(a.remarks) > 0 {
			spans = append(spans, Span{" (!)", Plain})
		}
		if len(line.Spans) > 0 {
			spans[0].Text = " · " + spans[0].Text
		}
		if room -= w.size(Part{Spans: spans}); room < 0 {
			break
		}
		line.Spans = append(line.Spans, spans...)
	}
	w.add(line)
	w.add(key...)
}
