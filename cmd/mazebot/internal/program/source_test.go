package program

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

func TestPythonInAnyEncoding(t *testing.T) {
	t.Parallel()
	const body = "# 백준 똠방각하\r\n불, 물 = '불!', ''\r\nprint(len(불), ord(불[0]))\r\n"
	inCP949 := func(text string) string {
		encoded, _ := korean.EUCKR.NewEncoder().String(text)
		return encoded
	}
	inUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("# coding: utf-16\r\n" + body)
	for name, text := range map[string]string{
		"declared CP949":      inCP949("# coding: cp949\r\n" + body),
		"on the second line":  inCP949("#!/usr/bin/python3\n# -*- coding: euc-kr -*-\n" + body),
		"undeclared CP949":    inCP949(body),
		"a stale declaration": "# vim: set fileencoding=cp949 :\n" + body,
		"UTF-16":              inUTF16,
		"a damaged comment":   "# \xff\n" + body,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := mustRun(t, mustBuild(t, "a.py", text, options{}), "", ample)
			if strings.TrimSpace(run.Output) != "2 48520" {
				t.Errorf("%+v", run)
			}
		})
	}
}

func TestOnlyADeclarationIsRewritten(t *testing.T) {
	for _, code := range []string{"print('# coding: cp949')", "\n\n# coding: cp949"} {
		if got := string(declareUTF8([]byte(code))); got != code {
			t.Errorf("%q became %q", code, got)
		}
	}
}
