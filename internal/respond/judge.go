package respond

import (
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
		return unknownProblem(req), nil
	case !req.CanJudge:
		return adviseOnFailingProgram(req)
	}
	code, refusal := singleProgram(req)
	if refusal != nil {
		return refusal, nil
	}

	c := command.Command{Verb: command.Judge, Problem: req.Command.Problem, Language: languageOf(req.Command, code)}
	if c.Problem == nil || c.Language == "" {
		return askAboutCode(req, c, code), nil
	}
	return replyWithJob(req, c.Problem, c.Language, code), nil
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

// singleProgram returns the request's program. If it has none, several, or one that is too
// large, it returns a refusal instead.
func singleProgram(req Request) (code snippet.Snippet, refusal *Reply) {
	switch {
	case len(req.Code) > 1:
		refusal = usageReply(req, catalog.SeveralPrograms{Count: len(req.Code)})
	case len(req.Code) == 1 && len(req.Code[0].Code) > jobs.MaxSourceBytes:
		refusal = usageReply(req, catalog.CodeTooLarge{Kilobytes: jobs.MaxSourceBytes >> 10})
	case len(req.Code) == 1:
		code = req.Code[0]
	case len(req.Notices) > 0: // the code may be in a file that could not be read
		refusal = newReply(req, Usage)
		refusal.Body.Add(render.NoticeLines(req.Language, req.Notices)...)
	case req.FromBox:
		refusal = usageReply(req, catalog.Text("code.not_in_box"))
	default:
		refusal = askForCode(req)
	}
	return code, refusal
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
	return programBox(lang, c)
}

// programBox asks for a program, as text or as a file.
func programBox(lang catalog.Language, c command.Command) *Box {
	return &Box{
		Command:     c,
		Placeholder: lang.Label("code_hint"),
		Title:       lang.Label("code_title"),
		Label:       lang.Label("code_field"),
		Submit:      lang.Label("submit"),
		Multiline:   true,
		TakesFile:   true,
	}
}
