package paint

import "strings"

// letters has the strokes of the capitals. Each pair of digits is a point on a grid 6 wide and 8 tall.
var letters = [26]string{
	"083068 1656", "08004051534404 4465675808", "615020010207285867", "08004062664808", "60000868 0444",
	"600008 0444", "61502002062858676545", "0008 6068 0464", "3038 1050 1858", "5056482817", "0008 6005 2468",
	"000868", "0800356068", "08006860", "204062664828060220", "08005061645505", "204062664828060220 4668",
	"08005061635404 3468", "615010010314546567581807", "0060 3038", "000628486660", "003860", "0018335860",
	"0068 6008", "003460 3438", "00600868",
}

// Lettering is a word in capitals, centred on the origin. Its letters are 8 units tall and 9 apart. Arch lowers its
// ends by that much, so that it bows upward.
func Lettering(word string, unit, weight, arch int) Shape {
	var s Shape
	half := (9*len(word) - 3) * unit / 2
	for i, letter := range []byte(word) {
		if letter == ' ' {
			continue
		}
		for stroke := range strings.FieldsSeq(letters[letter-'A']) {
			var points []Point
			for ; stroke != ""; stroke = stroke[2:] {
				x := (9*i+int(stroke[0]-'0'))*unit - half
				points = append(points, Point{x, (int(stroke[1]-'0')-4)*unit + arch*x*x/(half*half)})
			}
			s = append(s, Line(weight, points...)...)
		}
	}
	return s
}
