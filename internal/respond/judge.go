package respond

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/jobs"
	"mazebot/internal/judge"
	"mazebot/internal/render"
	"mazebot/internal/snippet"
)

func init() {
	register(command.Judge, handler{reply: judgeCode, box: codeBox})
}

// judgeCode returns a reply with a job for a runner, once the request has one program,
// its problem and its language. Until then it asks for what is missing.
func judgeCode(req Request) (*Reply, error) {
	switch {
	case req.Command.Problem == nil && req.Signals.UnknownProblem != "":
		return guide(req)
	case !req.CanJudge:
		return adviseOnFailingProgram(req)
	case len(req.Code) != 1:
		return refuseCode(req), nil
	}
	code := req.Code[0]
	if len(code.Code) > jobs.MaxSourceBytes {
		return usageReply(req, catalog.CodeTooLarge{Kilobytes: jobs.MaxSourceBytes >> 10}), nil
	}

	c := command.Command{Verb: command.Judge, Problem: req.Command.Problem, Language: languageOf(req.Command, code)}
	if c.Problem == nil || c.Language == "" {
		return askAboutCode(req, c, code), nil
	}
	// A judge's web page would send valid UTF-8, and javac and Python refuse anything else.
	source := strings.ToValidUTF8(code.Code, "\uFFFD")
	reply := newReply(req, Answered)
	reply.Job = newJob(req, jobs.Job{Problem: c.Problem, Language: c.Language, Source: []byte(source)})
	return reply, nil
}

// languageOf returns the language to judge some code in, or "" if that is in doubt.
func languageOf(c command.Command, code snippet.Snippet) judge.Language {
	switch {
	case c.Language != "":
		return c.Language
	case len(code.Languages) == 1:
		return code.Languages[0]
	default:
		return ""
	}
}

// refuseCode answers a request that has no program to judge, or several.
func refuseCode(req Request) *Reply {
	switch {
	case len(req.Code) > 1:
		return usageReply(req, catalog.SeveralPrograms{Count: len(req.Code)})
	case len(req.Notices) > 0: // the code may be in a file that could not be read
		reply := newReply(req, Usage)
		reply.Body.Add(render.NoticeLines(req.Language, req.Notices)...)
		return reply
	default:
		return askForCode(req)
	}
}

// askForCode says how to have a program judged. It offers the traps too, if it knows the problem.
func askForCode(req Request) *Reply {
	reply := usageReply(req, codeUsage(req))
	if req.LikelyProblem != nil {
		reply.addButton(command.Command{Verb: command.Traps, Problem: req.LikelyProblem})
	}
	return reply
}

func codeUsage(req Request) catalog.Message {
	return catalog.CodeUsage{Command: command.Judge.WithProblem(req.Language, exampleProblem(req)), Unfenced: req.HasProgram}
}

// askAboutCode asks for the problem or else the language that a command lacks, with a
// button for each choice. If the code came from a box, the question stays private,
// since it has to carry that code.
func askAboutCode(req Request, c command.Command, code snippet.Snippet) *Reply {
	reply := newReply(req, Usage)
	c.Choice = command.ChoiceForCommand
	if c.Problem == nil {
		reply.addProblemButtons(c, render.UsualSpellings())
	} else {
		for _, language := range code.Languages {
			choice := c
			choice.Language = language
			reply.Buttons = append(reply.Buttons, Button{Command: choice.Encode(), Label: string(language)})
		}
	}
	reply.linkButtons(req, func() string { return code.Code })

	hasButtons := reply.Buttons != nil
	if c.Problem == nil {
		example := command.Judge.WithProblem(req.Language, defaultProblem())
		reply.Body.Say(catalog.WhichProblemForCode{Example: example, HasButtons: hasButtons})
	} else {
		reply.Body.Say(catalog.WhichLanguage{HasButtons: hasButtons})
	}
	return reply
}

// codeBox asks for the code to judge. A button that only chooses a problem or a language
// has its code already.
func codeBox(lang catalog.Language, c command.Command) *Box {
	if c.Choice != command.NoChoice {
		return nil
	}
	return &Box{
		Command:   c,
		Title:     lang.Label("code_title"),
		Label:     lang.Label("code_field"),
		Submit:    lang.Label("submit"),
		Multiline: true,
		TakesFile: true,
	}
}
