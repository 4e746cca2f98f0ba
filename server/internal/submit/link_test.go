package submit

import "testing"

func TestLinksAsPeoplePasteThem(t *testing.T) {
	for typed, want := range map[string]Link{
		"http://10.0.0.2:8080/join/CDF347":          {site: "http://10.0.0.2:8080", code: "CDF347"},
		"\t10.0.0.2:8080/join/cdf347/ \n":           {site: "http://10.0.0.2:8080", code: "CDF347"},
		"localhost:8080/join/CDF347.":               {site: "http://localhost:8080", code: "CDF347"},
		"HTTPS://School.example/games/join/CDF347":  {site: "https://school.example/games", code: "CDF347"},
		"http://a/join/CDF347?invite=i&pass=P-Q#up": {site: "http://a", code: "CDF347", invite: "i", pass: "P-Q"},
		"http://a/join/CDF347/homework":             {site: "http://a", code: "CDF347"},
		"http://a/join/CDF347/homework/12":          {site: "http://a", code: "CDF347", homework: 12},
		"http://a/join/CDF347/homework/12/3":        {site: "http://a", code: "CDF347", homework: 12, task: 3},
		"CDF347":                                    {},
		"http://a/join":                             {},
		"http://a/class/CDF347":                     {},
		"ftp://a/join/CDF347":                       {},
		"http://a/join/CDF347/homework/0":           {},
	} {
		if got, err := ParseLink(typed); got != want || (err != nil) != (want == Link{}) {
			t.Errorf("%q gives %+v, %v", typed, got, err)
		}
	}
}
