package site

// termRules is for the roster, homework and the grid.
var termRules = []accessRule{
	{"GET /class/{code}/students", "", teacherOnly(200)},
	{"POST /class/{code}/students", "do=check&list=Ed", teacherOnly(200)},
	{"POST /class/{code}/students", "do=enrol&names=Ed", teacherOnly(303)},
	{"POST /class/{code}/students", "do=new-card&student=4", teacherOnly(303)},
	{"GET /class/{code}/cards", "", teacherOnly(200)},
	{"POST /join/{code}", "name=Ed", by{401, 403, 303, 303, 303, 403, 403}},
	{"POST /join/{code}/leave", "", studentsOnly(303)},

	{"GET /class/{code}/homework", "", teacherOnly(200)},
	{"POST /class/{code}/homework", "idea=nim+1&puzzles=1&due=2099-01-01T08:00", teacherOnly(303)},
	{"GET /class/{code}/homework/1", "", teacherOnly(200)},
	{"POST /class/{code}/homework/1", "do=close", teacherOnly(303)},
	{"POST /class/{code}/homework/1", "do=due&due=2020-01-01T08:00", teacherOnly(303)},
	{"GET /class/{code}/worksheet?homework=1&sheet=1", "", teacherOnly(200)},
	{"POST /api/v1/classes/{code}/assignments", `{"game":"nim","puzzles":1,"due":"2099-01-01T08:00:00Z"}`, teacherOnly(201)},
	{"GET /api/v1/classes/{code}/assignments", "", by{401, 403, 200, 200, 200, 200, 403}},

	{"GET /join/{code}/homework", "", by{303, 303, 200, 200, 200, 303, 303}},
	{"GET /join/{code}/lesson", "", studentsOnly(200)},
	{"GET /join/{code}/homework/1", "", setForOwner(303)},
	{"GET /join/{code}/homework/1/1", "", setForOwner(200)},
	{"GET /join/{code}/homework/1/1/picture", "", setForOwner(404)}, // Nim has none
	{"POST /join/{code}/homework/1/1", `{"answer":"1 1"}`, setForOwner(200)},
	{"GET /api/v1/classes/{code}/assignments/1", "", setForOwner(200)},
	{"POST /api/v1/classes/{code}/assignments/1/answers", `{"task":0,"answer":"1 1"}`, setForOwner(200)},
	{"POST /api/v1/classes/{code}/assignments/1/hints", `{"task":0}`, setForOwner(200)},

	{"GET /class/{code}/progress", "", teacherOnly(200)},
	{"GET /class/{code}/progress?student=1", "", teacherOnly(200)},
	{"POST /class/{code}/progress", "game=nim&level=1", teacherOnly(303)},
	{"GET /class/{code}/progress/1", "", teacherOnly(200)},
	{"GET /class/{code}/progress/1/1", "", teacherOnly(200)},
	{"GET /class/{code}/progress/1/1/picture", "", teacherOnly(404)},
	{"GET /class/{code}/results.xlsx", "", teacherOnly(200)},
	{"GET /api/v1/classes/{code}/results.xlsx", "", teacherOnly(200)},
}

// setForOwner is for homework that the other students have not been set, and do not know to exist.
func setForOwner(status int) by { return by{401, 403, status, 404, 404, 403, 403} }

// withHomework has a roster, and one puzzle for the first student.
func withHomework(c *accessHall) *accessScene {
	s := inAClass(c)
	s.class.do(`{"do":"enrol"}`)
	s.class.set(nextWeek, `"game":"nim","puzzles":1,"students":[1]`)
	return s
}
