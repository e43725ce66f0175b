package respond

import (
	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
)

func init() {
	register(command.Download, handler{reply: download})
}

// download says where to get the terminal program.
func download(req Request) (*Reply, error) {
	reply := newReply(req, Answered)
	reply.Body.Say(catalog.Download{Page: req.DownloadPage, Judge: judgeCommandLine(req)})
	return reply, nil
}

func judgeCommandLine(req Request) string {
	return "mazebot judge " + exampleProblem(req).ID + " main.py"
}

// adviseOnFailingProgram answers someone whose program fails, when there is no code to judge or
// no runner to judge it. It says how to get a verdict, and gives inputs that may find the fault.
func adviseOnFailingProgram(req Request) (*Reply, error) {
	switch {
	case req.Signals.OverLimit:
		return adviseOnLargeInputs(req, "subject.too_slow"), nil
	case req.PassesTraps:
		return adviseOnLargeInputs(req, "subject.passes_traps"), nil
	case req.CanJudge:
		return askForCode(req), nil
	}
	reply := usageReply(req, catalog.Text("help.run_traps"))
	reply.Body.Say(howToJudge(req))
	if req.LikelyProblem == nil {
		reply.askForProblem(command.Traps)
		return reply, nil
	}
	reply.Outcome = Answered
	if err := reply.addTraps(req.LikelyProblem); err != nil {
		return nil, err
	}
	return reply, nil
}

// adviseOnLargeInputs answers someone whose program fails in a way that no trap can show. It
// begins with the message that has the given ID.
func adviseOnLargeInputs(req Request, reasonID string) *Reply {
	lang := req.Language
	reply := newReply(req, Answered)
	reply.Body.Add(render.Line(lang, catalog.Text(reasonID)), render.Line(lang, howToJudge(req)))
	largest := command.Generate.WithProblem(lang, exampleProblem(req)) + " " + command.LargestSizeWord(lang)
	reply.Body.Say(catalog.LargestInput{Command: largest})
	if problem := req.LikelyProblem; problem != nil {
		reply.ProblemName = problem.Problem.Name
		reply.addButton(command.Command{Verb: command.Generate, Problem: problem, Size: command.LargestSize})
	}
	return reply
}

// howToJudge says how to get a program's verdict: in chat if there is a runner, and otherwise in a terminal.
func howToJudge(req Request) catalog.Message {
	if req.CanJudge {
		return codeUsage(req)
	}
	return catalog.Advice{Judge: judgeCommandLine(req), Page: req.DownloadPage}
}
