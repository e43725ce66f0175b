package solver_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// summarize writes what a scan finds: each maze's spelling, answer and warnings, or each error's cause.
func summarize(text, kind string) string {
	var all []string
	for f := range solver.ScanAs(text, solver.Lookup(kind)) {
		if f.Err != nil {
			found := string(f.Err.Cause)
			for _, s := range f.Err.Fits() {
				found += " " + s.ID
			}
			all = append(all, found)
			continue
		}
		found := f.Maze.Spelling().ID + ": " + strings.ReplaceAll(f.Maze.Output(), "\n", " ")
		for _, w := range f.Warnings {
			found += " !" + string(w.Doubt)
		}
		all = append(all, found)
	}
	return strings.Join(all, "; ")
}

func TestFormats(t *testing.T) {
	const houses = "5\n11000\n00000\n00100\n00000\n00000\n"
	for _, test := range []struct{ name, kind, text, want string }{
		{"prose, fences and stray spaces", "7576", "why?\n```\n 3  2 \n1 0 -1\n\n0\t0 0 \n```\nthanks", "7576: 3"},
		{"a label and a comment", "7576", "input: 2 2 // M N\n1 0\n0 0", "7576: 2"},
		{"inline code", "7576", "`2 2\n1 0\n0 0`", "7576: 2"},
		{"lost line breaks", "7576", "what of 3 2 1 0 -1 0 0 0 please", "7576: 3"},
		{"no header", "7576", "1 0 -1\n0 0 0", "7576: 3"},
		{"the header tells the box from the tray", "tomato", "2 2 2\n1 0\n0 0\n0 0\n0 0", "7569: 3"},
		{"lower case", "10026", "2\nrg\nbb", "10026: 3 2"},
		{"two inputs", "7576", "2 2\n1 0\n0 0\nand\n2 2\n1 1\n1 0", "7576: 2; 7576: 1"},
		{"its expected output", "2667", houses + "2\n1\n2", "2667: 2 1 2"},
		{"numbered cases", "4485", "2\n1 1\n1 1\n2\n0 0\n0 0\n0", "4485: Problem 1: 3; 4485: Problem 2: 0"},
		{"an expected output that reads as a tiny input", "2667", "5\n10000\n" + strings.Repeat("00000\n", 4) + "예제 출력 1\n1\n1", "2667: 1 1"},
		{"the same with no label", "2667", "5\n10000\n" + strings.Repeat("00000\n", 4) + "1\n1", "2667: 1 1"},
		{"two tiny inputs", "2667", "2\n10\n01\n2\n11\n11", "2667: 2 1 1 !outside_sizes; 2667: 1 4 !outside_sizes"},
		{"two numbers after a label", "10026", "2\nRG\nBB\n답: 3 2", "10026: 3 2"},
		{"two inputs with counts", "7562", "1\n4\n3 2\n3 3\n1\n6\n4 5\n5 4", "7562: 3; 7562: 2"},
		{"the output of several cases", "7562", "2\n4\n0 0\n1 2\n4\n0 0\n0 0\n1\n0", "7562: 1; 7562: 0"},
		{"a labelled output", "4485", "2\n1 1\n1 1\n0\nProblem 1: 3", "4485: Problem 1: 3"},
		{"a box with its line breaks lost", "tomato", "2 2 2 1 0 0 0 0 0 0 0", "7569: 3"},
		{"a blank line after every row, with no header", "7576", "1 0\n\n0 0\n\n0 0", "7576: 3"},
		{"no count line", "7562", "4\n0 0\n1 2", "7562: 1"},

		{"another expected output", "2667", houses + "2\n2\n1", "2667: 2 1 2 !other_answer"},
		{"another output of several cases", "7562", "2\n4\n0 0\n1 2\n4\n0 0\n0 0\n1\n2", "7562: 1; 7562: 0 !other_answer"},
		{"another labelled output", "4485", "2\n1 1\n1 1\n0\nProblem 1: 4", "4485: Problem 1: 3 !other_answer"},
		{"an output in place of the closing zero", "4485", "2\n1 1\n1 1\n\nProblem 1: 3", "4485: Problem 1: 3 !no_closing_zero"},
		{"a first case with no header", "4485", "5 5 4\n3 9 1\n3 2 7\n2\n1 2\n4 5\n0", "4485: Problem 1: 8 !line_outside_case"},
		{"a last case with no header", "4485", "3\n5 5 4\n3 9 1\n3 2 7\n\n1 2\n4 5\n0", "4485: Problem 1: 20 !line_outside_case"},
		{"coordinates with no header", "7562", "0 0\n7 0\n8\n0 0\n1 2", "7562: 1 !line_outside_case"},
		{"rows below prose", "1926", "1 3\n1 0 1\nand then\n1 1 1", "1926: 2 1 !line_outside_case"},
		{"a swapped header", "7576", "2 3\n1 0 0\n0 0 0", "7576: 3 !swapped_header"},
		{"a wrong count", "7562", "2\n4\n0 0\n1 2", "7562: 1 !wrong_count"},
		{"no closing zero", "4485", "2\n1 1\n1 1", "4485: Problem 1: 3 !no_closing_zero"},
		{"a cell listed twice", "1012", "1\n2 2 2\n0 0\n0 0", "1012: 1 !listed_twice"},
		{"a broken promise", "14502", "3 3\n2 0 0\n0 0 0\n0 0 0", "14502: 5 !broken_promise"},
		{"a size that the judge does not give", "2667", "2\n10\n01", "2667: 2 1 1 !outside_sizes"},

		{"cut after a row", "7576", "2 3\n1 0\n0 0", "cut_off"},
		{"cut within a row", "7576", "3 4\n1 0 0\n0 0 0\n0 0", "cut_off"},
		{"cut after the header", "7576", "3 4", "cut_off"},
		{"a case that is cut", "4485", "2\n1 1\n1 1\n3\n1 1 1\n0", "4485: Problem 1: 3; cut_off"},
		{"too few coordinates", "1012", "2\n2 2 2\n0 0\n2 2 1\n1 1", "cut_off; 1012: 1"},
		{"too many coordinates", "1012", "1\n2 2 1\n0 0\n1 1", "surplus_line"},
		{"a surplus row", "1926", "1 3\n1 0 1\n1 1 1", "surplus_line"},
		{"prose among the rows", "1926", "2 3\n1 0 1\nand then\n1 1 1", "cut_off"},
		{"rows that stand apart, with no header", "1926", "1 0 1\n0 0 1\nand then\n1 1 1", "split_grid"},
		{"a row that could be a header, with no header", "1926", "0 1\n1 1\n1", "1926: 1 3"},
		{"layers with no header", "tomato", "1 0 0\n0 0 0\n\n0 0 0\n0 0 0", "split_grid"},
		{"a ragged row", "1926", "2 3\n1 0 1\n1 1 1 1", "ragged_row"},
		{"an unknown symbol", "7576", "2 2\n1 0\n2 0", "unknown_symbol"},
		{"a cost of two digits", "4485", "2\n1 1\n10 1\n0", "long_cell"},
		{"a coordinate outside the board", "7562", "1\n4\n0 0\n4 0", "outside_board"},
		{"a negative coordinate", "1012", "1\n2 2 1\n-1 0", "outside_board"},
		{"no K", "16933", "2 3\n000\n000", "bad_header"},
		{"too large a K", "1600", "31\n1 1\n0", "out_of_range"},
		{"a square that is not", "2667", "110\n001", "not_square"},
		{"a closed corner", "1600", "1\n2 1\n0 1", "closed_corner"},
		{"two red marbles", "13460", "3 6\n######\n#RRBO#\n######", "duplicate"},
		{"an open border", "13460", "3 5\n#####\n#RBO.\n#####", "broken_promise"},
		{"a huge board", "7562", "1\n1000000000\n0 0\n1 1", "too_many_cells"},
		{"a huge header", "7569", "2000000000 2000000000 1000\n0 0 0", "cut_off"},
		{"a large laboratory", "14502", "9 9\n" + strings.Repeat("0 0 0 0 2 0 0 0 0\n", 9), "too_many_cells"},

		{"named by its number", "", "2667 답?\n" + houses, "2667: 2 1 2"},
		{"a named grid of letters", "", "적록색약\n2\nRG\nBB", "10026: 3 2"},
		{"named marbles", "", "구슬 탈출 2\n#####\n#RBO#\n#####", "13460: -1"},
		{"named by its title", "", "토마토\n2 2 1\n1 0\n0 0", "7569: 2"},
		{"named, over a grid of another problem", "", "16933\n1 3 1\n010", "16933: 3"},
		{"named, over a grid that does not fit", "", "2667\n2 3\n111\n111", "bad_header"},
		{"named, beside a maze that its letters identify", "", "7576\n1 2\nJ.", "4179: 1"},
		{"two that fit are named", "", "14442 or 16933?\n1 3 1\n010", "several_fit 14442 16933"},
		{"named, with rows that look like problems' numbers", "", "백준 14502번\n5 5\n12020\n12200\n10121\n11010\n01120", "14502: 4"},
		{"unnamed, and spaced as 2178 is not", "", "2 3\n1 1 0\n0 1 1", "2178: 4 !fits_other_format"},
		{"unnamed, under a side and not a count", "", "5\n" + strings.Repeat("11111\n", 5), "2178: 9 !wrong_count !fits_other_format"},
		{"named as 2178, and spaced", "", "2178\n2 3\n1 1 0\n0 1 1", "2178: 4"},
		{"unnamed", "", "3 2\n1 0 -1\n0 0 0", "several_fit 7576"},
		{"unnamed coordinates", "", "1\n8\n0 0\n7 0", "several_fit 7562"},
		{"an unnamed, mistyped maze", "", "2 3\n011\n111", "closed_corner"},
	} {
		if got := summarize(test.text, test.kind); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestBoardsFromCoordinatesHaveALimit(t *testing.T) {
	const cases = 1000
	got := summarize(fmt.Sprint(cases, "\n", strings.Repeat("1000\n0 0\n1 2\n", cases)), "7562")
	if want := strings.Repeat("7562: 1 !outside_sizes; ", 10) + "too_many_boards"; got != want {
		t.Errorf("got %.400q", got)
	}
}

func formatSpellings() []*solver.Spelling {
	return slices.DeleteFunc(solver.Spellings(), func(s *solver.Spelling) bool { return grid.FormatOf(s) == nil })
}

// A problem's page shows each sample with its output, and people copy both.
func TestAnInputMayHaveItsOutputBelowIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.SampledFrom(formatSpellings()).Draw(t, "spelling")
		maze := hunt.Generate(s, 0, 0, rapid.Uint64().Draw(t, "seed"))
		input := s.Input(maze)
		page := "예제 입력 1\n" + input + "예제 출력 1\n" + maze.Output() + "\n"
		want := summarize(input, s.ID)
		if got := summarize(page+page, s.ID); got != want+"; "+want {
			t.Fatalf("%q for two of:\n%s", got, page)
		}
	})
}

// An input that has lost or gained a line must not get another answer in silence.
func TestADamagedInputIsNeverAnsweredSilently(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.SampledFrom(formatSpellings()).Draw(t, "spelling")
		input := s.Input(hunt.Generate(s, 0, 0, rapid.Uint64().Draw(t, "seed")))
		lines := slices.Collect(strings.Lines(input))
		at := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
		damaged := strings.Join(rapid.SampledFrom([][]string{
			lines[:at],
			slices.Concat(lines[:at], lines[at+1:]),
			slices.Concat(lines[:at+1], lines[at:]),
		}).Draw(t, "damage"), "")
		for f := range solver.ScanAs(damaged, s) {
			if f.Maze == nil || f.Warnings != nil {
				return
			}
		}
		if got := summarize(damaged, s.ID); got != "" && got != summarize(input, s.ID) {
			t.Fatalf("%q for:\n%s", got, damaged)
		}
	})
}
