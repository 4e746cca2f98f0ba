package classroom

import (
	"strings"
	"testing"

	"tiltyard/server/internal/refusal"
)

func TestAListIsReadAsPeopleCopyIt(t *testing.T) {
	const three = "Ana Nováková|Bo Li|Ján O'Hara"
	for _, c := range []struct{ name, pasted, want string }{
		{"plain", "Ana Nováková\nBo Li\nJán O'Hara", three},
		{"Windows, with gaps", "\ufeffAna Nováková \r\n\r\n Bo\u00a0Li\r\n\t\r\nJán O'Hara\r\n", three},
		{"an old Mac", "Ana Nováková\rBo Li\rJán O'Hara", three},
		{"numbered", "1. Ana Nováková\n2) Bo Li\n10 Ján O'Hara", three},
		{"numbered by Word", "1.\tAna Nováková\n2.\tBo Li\n3.\tJán O'Hara", three},
		{"bullets", "• Ana Nováková\n- Bo Li\n* Ján O'Hara", three},
		{"one line", "Ana Nováková, Bo Li, Ján O'Hara", three},
		{"a heading", "Name\nAna Nováková\nBo Li\nJán O'Hara", three},
		{"tabs", "1\tAna\tNováková\tF\t7B\n2\tBo\tLi\tM\t7B\n3\tJán\tO'Hara\tM\t7B", three},
		{"a form and an address", "7.B\tAna Nováková\tana@example.org\n7.B\tBo Li\tbo@example.org\n7.B\tJán O'Hara\t", three},
		{"a title and a heading", "Trieda 7.B;;;\n;;;\nPor. č.;Meno;Priezvisko;Bydlisko\n1.;Ana;Nováková;Nitra\n2.;Bo;Li;Senec\n;;;\n3.;Ján;O'Hara;Žilina", three},
		{"a joint heading", "Č.\tMeno a priezvisko žiaka\tDátum\n1\tAna Nováková\t1.2.2012\n2\tBo Li\t3.4.2012\n3\tJán O'Hara\t5.6.2012", three},
		{"an export", "Student ID,First Name,Last Name,Parent name\n41,Ana,Nováková,Eva\n42,\"Bo\",Li,Wu\n43,Ján,O'Hara,Pat", three},
		{"a stray separator", "First name,Last name,Notes\nAna,Nováková,a;\tb\nBo,Li,\nJán,O'Hara,", three},
		{"a heading on each page", "Name\nAna Nováková\nName\nBo Li\nJán O'Hara", three},
		{"family name first", "Nováková, Ana\nLi, Bo", "Nováková Ana|Li Bo"},
		{"one student", "Ana\tNováková", "Ana Nováková"},
		{"family name first, under a heading", "Student name\nNováková, Ana\nLi, Bo", "Nováková Ana|Li Bo"},
		{"a heading over a numbered list", "Students\n1.\tAna Nováková\n2.\tBo Li\n3.\tJán O'Hara", three},
		{"a title that could be a heading", "Students\t\nFirst name\tLast name\nAna\tNováková\nBo\tLi\nJán\tO'Hara", three},
		{"short headings", "First\tLast\nAna\tNováková\nBo\tLi\nJán\tO'Hara", three},
		{"one short heading", "Surname\tFirst\nNováková\tAna\nLi\tBo", "Nováková Ana|Li Bo"},
		{"a new student's row", "31\tAna\tNováková\tF\t7B", "Ana Nováková"},
		{"a new student's row with empty cells", "Ana\tNováková\t\t", "Ana Nováková"},
		{"one numbered line", "1. Ana Nováková, 2. Bo Li, 3. Ján O'Hara,", three},
		{"a whole name beside its parts", "Full Name,First Name,Last Name\nAna Nováková,Ana,Nováková\n\"Li, Bo\",Bo,Li", "Ana Nováková|Li, Bo"},
		{"a family name that is a short heading", "Ana\tLast\nBo\tLi", "Ana Last|Bo Li"},
		{"numbers for names, on one line", "Team 1, Team 2, Team 3", "Team 1|Team 2|Team 3"},
		{"a nickname", "Ana \"Anka\" Nováková\nBo Li", "Ana \"Anka\" Nováková|Bo Li"},
		{"Japanese", "番号\t氏名\tふりがな\t性別\n１\t山田　太郎\tやまだ　たろう\t男\n２\t林　愛\tはやし　あい\t女", "山田 太郎|林 愛"},
		{"Japanese with no heading", "1\t山田　太郎\t男\n2\t林　愛\t女", "山田 太郎|林 愛"},
		{"namesakes", "Ana\nBo\nana", "Ana|Bo|ana (2)"},
		{"names that look like headings", "Zak\nAya\nNomy\nBo", "Zak|Aya|Nomy|Bo"},
		{"unknown headings over numbers", "Nr\tKid\n1\tAna Nováková\n2\tBo Li\n3\tJán O'Hara", three},
		{"unknown headings over the second page", "Nr\tKid\n21\tAna Nováková\n22\tBo Li\n23\tJán O'Hara", three},
		{"unknown headings over dates", "Keresztnév;Vezetéknév;Született\nAna;Nováková;1.2.2012\nBo;Li;3.4.2012\nJán;O'Hara;5.6.2012", three},
		{"an unknown heading beside a known one", "Kto\tBydlisko\nAna Nováková\tNitra\nBo Li\tSenec\nJán O'Hara\tŽilina", three},
		{"an unknown heading for given names", "Known as,Surname,Town\nAna,Nováková,Nitra\nBo,Li,Senec\nJán,O'Hara,Žilina", three},
		{"an unknown title over a numbered list", "Chess club\n1. Ana Nováková\n2. Bo Li\n3. Ján O'Hara", three},
		{"a first number that was not copied", "Ana Nováková\n2. Bo Li\n3. Ján O'Hara", three},
		{"a first student without an address", "Ana Nováková\t\nBo Li\tbo@example.org\nJán O'Hara\tjan@example.org", three},
		{"a parent beside each", "Ana Nováková\tEva Nováková\nBo Li\tWu Li\nJán O'Hara\tPat O'Hara", three},
		{"a Slovak title", "Zoznam žiakov 7.B\nAna Nováková\nBo Li\nJán O'Hara", three},
		{"a Slovak register", "ZŠ Hlboká 4\nŠkolský rok 2026/2027\nTrieda: 7.B\nTriedna učiteľka:\tMgr. Eva Malá\nZoznam žiakov\n" +
			"P. č.\tPriezvisko\tMeno\tRodné číslo\tMeno otca\n1.\tŽiak\tPeter\t120304/1234\tIvan\n2.\tŽiaková\tEva\t125304/1234\tJozef", "Žiak Peter|Žiaková Eva"},
		{"Žiak as a heading", "Žiak\nAna Nováková\nBo Li\nJán O'Hara", three},
		{"Žiak as a heading beside another", "Žiak\tZnámka\nAna Nováková\t1\nBo Li\t2\nJán O'Hara\t1", three},
		{"Žiak as a heading over commas", "Žiak\nNováková, Ana\nLi, Bo", "Nováková Ana|Li Bo"},
		{"both genders in a heading", "Č.;Žiak/žiačka\n1;Ana Nováková\n2;Bo Li\n3;Ján O'Hara", three},
		{"Žiak first", "Žiak\tPeter\nNovák\tJán\nMalá\tEva", "Žiak Peter|Novák Ján|Malá Eva"},
		{"Žiak third", "1\tJán\tNovák\n2\tEva\tMalá\n3\tPeter\tŽiak\n4\tIva\tŽitná", "Ján Novák|Eva Malá|Peter Žiak|Iva Žitná"},
		{"Žiak last", "Novák, Ján\nŽiak, Peter", "Novák Ján|Žiak Peter"},
		{"Žiak alone", "Peter\tŽiak", "Peter Žiak"},
		{"Žiak with a form", "Žiak;Peter;7.B;chlapec\nMalá;Eva;7.B;dievča", "Žiak Peter|Malá Eva"},
		{"Žiak among family names", "Priezvisko\nŽiak\nNovák", "Žiak|Novák"},
		{"Žiak on one line", "Novák, Žiak, Malá", "Novák|Žiak|Malá"},
		{"a Japanese register", "令和8年度　1年2組　名簿\n担任\t鈴木　一郎\n学年\t組\t出席番号\t氏名（ふりがな）\t氏名（漢字）\t保護者氏名\n" +
			"1\t2\t1\tやまだ　たろう\t山田　太郎\t山田　一\n1\t2\t2\tはやし　あい\t林　愛\t林　誠", "山田 太郎|林 愛"},
		{"a Japanese title", "1年2組\n山田　太郎\n林　愛", "山田 太郎|林 愛"},
		{"Japanese in two halves", "番号\t氏　名\t番号\t氏　名\n1\t山田　太郎\t3\t森　翔\n2\t林　愛\t\t", "山田 太郎|林 愛|森 翔"},
		{"Japanese family and given names", "No.,姓,名,セイ,メイ\n1,山田,太郎,ヤマダ,タロウ\n2,林,さくら,ハヤシ,サクラ", "山田 太郎|林 さくら"},
		{"an unknown Japanese heading", "受講者\tフリガナ\n山田太郎\tヤマダタロウ\n林愛\tハヤシアイ", "山田太郎|林愛"},
		{"readings with no heading", "1年\t2組\tﾔﾏﾀﾞ ﾀﾛｳ\t山田 太郎\n1年\t2組\tﾊﾔｼ ｱｲ\t林 愛", "山田 太郎|林 愛"},
		{"names in kana", "1\tやまだ　たろう\t男\n2\tはやし　あい\t女", "やまだ たろう|はやし あい"},
		{"given names in kana", "山田\tさくら\n林\tひなた", "山田 さくら|林 ひなた"},
		{"Japanese numbering", "1番　山田太郎\n2番　林愛", "山田太郎|林愛"},
		{"Japanese on one line", "山田太郎、林愛、森翔", "山田太郎|林愛|森翔"},
		{"numbers for names", "Student 1\nStudent 2", "Student 1|Student 2"},
	} {
		names, err := ReadNames(c.pasted)
		if got := strings.Join(names, "|"); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
	for pasted, code := range map[string]refusal.Code{
		"": refusal.Invalid, "1\n2\n": refusal.Invalid, "Name\n": refusal.Invalid, "No,Name,Born": refusal.Invalid,
		strings.Repeat("Ana\n", MaxStudents+1): refusal.TooLarge, strings.Repeat(" ", maxPaste+1): refusal.TooLarge,
	} {
		_, err := ReadNames(pasted)
		wantRefusal(t, err, code, "")
	}
}
