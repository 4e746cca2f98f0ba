package plain

import "testing"

func TestOutputIsOnlyText(t *testing.T) {
	for written, want := range map[string]string{
		"a\tb\n<i>手</i>\n":                            "a\tb\n<i>手</i>\n",
		"\x1b[1;38;5;196mred\x1b[0m\x1b(B \x1b[2Kx":   "red x",
		"\x1b]8;;http://a\x1b\\link\x1b]8;;\x1b\\ on": "link on",
		"\x1b]0;title\aon":                            "on",
		"10%\r20%\r\nend":                             "10%\n20%\nend",
		"\xff\xe6\x89 \x00\u009b":                     "\ufffd\ufffd\ufffd \ufffd\ufffd",
		"cut \x1b[3":                                  "cut ",
	} {
		if got := Output(written); got != want {
			t.Errorf("%q gives %q, want %q", written, got, want)
		}
	}
}
