package main

import (
	"strings"
	"testing"
)

func TestGrundy(t *testing.T) {
	t.Parallel()
	for words, want := range map[string]string{
		"1,3,4 --upto 8 --json":  `{"values":[0,1,0,1,2,3,2,0,1],"period":7,"from":0}` + "\n",
		"0.77 --upto 4 --json":   `{"values":[0,1,2,3,1],"period":12,"from":71}` + "\n",
		"grundy --upto 7 --json": `{"values":[0,0,0,1,0,2,1,0],"period":null,"from":null}` + "\n",
		"nim --upto 0 --json":    `{"values":[0],"period":null,"from":null}` + "\n",
		"dawson --upto 2":        "0 0\n1 1\n2 1\nThe period is 34, from size 52 on. The sizes up to 174 prove it.\n",
		"squares --upto 1":       "0 0\n1 1\nNo period is proved by the sizes up to 16384.\n",
		"0.8":                    "error: an octal code is",
		"wythoff":                "error: wythoff has two sizes",
		"nim --upto 1,000,001":   "error: --upto must be from 0 to 1000000",
	} {
		var out strings.Builder
		if err := run(t.Context(), strings.Fields("grundy "+words), console{nil, &out, &out}); err != nil {
			out.WriteString("error: " + err.Error())
		}
		if !strings.HasPrefix(out.String(), want) {
			t.Errorf("%s gives %q, want %q", words, out.String(), want)
		}
	}
}
