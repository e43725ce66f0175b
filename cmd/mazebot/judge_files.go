package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mazebot/bot"
	"mazebot/cmd/mazebot/internal/program"
	"mazebot/internal/catalog"
	"mazebot/internal/judge"
	"mazebot/internal/render"
	"mazebot/solver"
)

// anotherProblem is the obstacle of a file in a folder whose path names another problem than the KIND.
const anotherProblem bot.ObstacleKind = "another_problem"

// judgeFiles judges several files, or the files in some folders, one after another.
func (j *judgeRun) judgeFiles(ctx context.Context, kindWords, paths []string) error {
	terminal, tool := j.submitter.terminal, j.submitter.tool
	if j.submitter.outFile != "" {
		return errors.New("--out saves one failing input, so it takes one source file")
	}
	usesTool := func(language judge.Language) bool { return program.IsToolOf(language, tool) }
	if tool != "" && !slices.ContainsFunc(judge.Languages(), usesTool) {
		return fmt.Errorf("cannot tell which language %s is for, so judge one file at a time with it", tool)
	}
	var named *solver.Spelling
	if len(kindWords) > 0 {
		var err error
		named, err = kind(strings.Join(kindWords, " "))
		if err != nil {
			return err
		}
	}
	files, err := listFiles(paths)
	if err != nil {
		return err
	}

	ctx, stop := untilInterrupted(ctx)
	defer stop()
	var summary filesSummary
	for i, file := range files {
		progress := fmt.Sprintf("%d/%d ", i+1, len(files))
		judgement, err := j.judgeListedFile(ctx, named, file, progress)
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			summary.addSkipped(terminal, file.path, err)
			continue
		}
		summary.judged = append(summary.judged, render.JudgedFile{Path: file.path, Judgement: judgement})
		if j.json {
			j.printJSON(file.path, judgement)
		}
	}

	language := catalog.Language(j.submitter.language)
	if !j.json {
		terminal.show(render.JudgedFiles(language, summary.judged, summary.skipped)...)
	} else if len(summary.skipped) > 0 {
		terminal.warn(plain.Render(render.SkippedFiles(language, summary.skipped)...))
	}
	if ctx.Err() != nil {
		return terminal.fail(errInterrupted)
	}
	return summary.exitStatus()
}

// judgeListedFile judges one of several files, as the named problem if that is not nil.
func (j *judgeRun) judgeListedFile(ctx context.Context, named *solver.Spelling, file listedFile, progress string) (*judge.Judgement, error) {
	s := submitter{terminal: j.submitter.terminal, language: j.submitter.language, progressPrefix: progress}
	s.verdictOnly = !j.json // the table has no room for a failing input
	if tool := j.submitter.tool; program.IsToolOf(program.LanguageOf(file.path, tool), tool) {
		s.tool = tool
	}
	var kindWords []string
	if named != nil {
		kindWords = []string{named.ID}
	}
	if named != nil && file.inFolder {
		inPath, err := findProblem(nil, file.path)
		if obstacle, ok := errors.AsType[*obstacleError](err); ok && obstacle.kind == unsupportedProblem {
			return nil, err
		}
		if inPath != nil && inPath != named {
			return nil, &obstacleError{kind: anotherProblem, name: inPath.Judge + " " + inPath.Number}
		}
	}
	if err := s.loadSource(kindWords, file.path); err != nil {
		return nil, err
	}
	j.setTests(&s.submission)
	return s.submit(ctx)
}

// A filesSummary collects what became of each file.
type filesSummary struct {
	judged     []render.JudgedFile
	skipped    []render.SkippedFile
	incomplete bool // a file was skipped that should have been judged, as when its compiler is missing
}

func (s *filesSummary) addSkipped(t *terminal, path string, err error) {
	obstacle, ok := errors.AsType[*obstacleError](err)
	if !ok {
		obstacle = &obstacleError{kind: "error", name: t.translate(err.Error())}
	}
	s.incomplete = s.incomplete || !ok || obstacle.kind == bot.MissingTool
	s.skipped = append(s.skipped, render.SkippedFile{Path: path, Reason: string(obstacle.kind), Name: obstacle.name})
}

func (s *filesSummary) exitStatus() error {
	isRejected := func(file render.JudgedFile) bool { return file.Judgement.Verdict != judge.AC }
	switch {
	case slices.ContainsFunc(s.judged, isRejected):
		return failed
	case s.incomplete || len(s.judged) == 0:
		return badInput
	default:
		return nil
	}
}
