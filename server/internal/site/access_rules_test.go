package site

// accessRule is a request in a scene, with the status that each asker must get. The statuses come from the manual.
type accessRule struct {
	request, body string
	want          [askers]int
}

// by lists statuses for nobody, a stranger, the owner, the other seat, a student, the teacher and the projector.
type by = [askers]int

func allGet(status int) by { return by{status, status, status, status, status, status, status} }

// inSight is for a student's match alone, which only they, the teacher and the projector know to exist.
func inSight(student, staff int) by { return by{404, 404, student, 404, 404, staff, staff} }

func teacherOnly(status int) by { return by{401, 403, 403, 403, 403, status, 403} }

// hersOnly is for a plan, which nobody but its teacher knows to exist.
func hersOnly(status int) by { return by{404, 404, 404, 404, 404, status, 404} }

func studentsOnly(status int) by { return by{401, 403, status, status, status, 403, 403} }

func staffOnly(status int) by { return by{401, 403, 403, 403, 403, status, status} }

const (
	firstMove  = `{"ply":0,"move":"1 1"}`
	firstPly   = `{"ply":0}`
	polledMove = `{"message":` + firstMove + `}`
	anAnswer   = `{"round":1,"ply":0,"answer":"1 1"}`
	aReplay    = `{"format":"tiltyard-replay","version":1,"game":"nim","rules":1,"params":{"piles":[2]},"seed":"7",` +
		`"seats":["human","optimal"],"moves":[{"move":"1 2","seat":0,"by":"person"}],"ending":"finished","scores":[1,0]}`
)

// watching is all that a match's id gives the right to.
func watching(want by) []accessRule {
	sockets, redirects := want, want
	for asker, status := range want {
		if status == 200 {
			sockets[asker], redirects[asker] = 101, 303
		}
	}
	return []accessRule{
		{"GET /api/v1/matches/{id}", "", want},
		{"GET /api/v1/matches/{id}/moves", "", want},
		{"WS /api/v1/matches/{id}/ws", "", sockets},
		{"GET /m/{id}", "", want},
		{"GET /m/{id}/frames", "", want},
		{"GET /m/{id}/latest", "", redirects},
		{"POST /m/{id}/poll", "{}", want},
		{"WS /m/{id}/ws", "", sockets},
	}
}

// revealing is all that would tell of the deal.
func revealing(want by) (rules []accessRule) {
	for _, route := range []string{
		"/api/v1/matches/{id}/truth", "/api/v1/matches/{id}/replay", "/api/v1/matches/{id}/review", "/api/v1/matches/{id}/comparison",
		"/m/{id}/standing", "/m/{id}/challenge", "/m/{id}/replay.html",
		"/m/{id}/replay", "/m/{id}/review", "/m/{id}/comparison", "/m/{id}/frames?truth", "/m/{id}/beside/{id}", "/m/{id}/beside/{id}/frames",
	} {
		rules = append(rules, accessRule{"GET " + route, "", want})
	}
	for asker, status := range want {
		if status == 200 {
			want[asker] = 303
		}
	}
	return append(rules, accessRule{"GET /m/{id}/position", "", want})
}

var accessRules = []struct {
	name  string
	scene func(*accessHall) *accessScene
	rules [][]accessRule
}{
	{"open to all", inAClass, [][]accessRule{{
		{"GET /", "", allGet(200)},
		{"GET /healthz", "", allGet(200)},
		{"GET /assets/any/static/layout/tokens.css", "", allGet(200)},
		{"GET /api/v1/games", "", allGet(200)},
		{"POST /api/v1/matches", `{"game":"nim","seats":["human","human"]}`, allGet(201)},
		{"POST /api/v1/replays", aReplay, allGet(201)},
		{"POST /api/v1/classes", "{}", allGet(201)},
		{"POST /api/v1/arena", `{"game":"nim","strategies":["random"],"seeds":"0"}`, allGet(201)},
		{"GET /play/nim", "", allGet(200)},
		{"POST /play/nim", "", allGet(303)},
		{"GET /play/nim?piles=1,2", "", allGet(200)},
		{"POST /play/nim/drafts/any?piles=0", "", allGet(422)}, // only the first to bring a ticket would get its match
		{"GET /play/nim/drafts/any/picture", "", allGet(404)},
		{"GET /embed/nim?piles=1,2", "", allGet(200)},
		{"POST /embed/nim/drafts/any?piles=1,2", "", allGet(200)},
		{"GET /watch", "", allGet(200)},
		{"GET /watch/lists", "", allGet(200)},
		{"POST /watch", "game=nim", allGet(303)},
		{"POST /watch/open", "replay=" + aReplay, allGet(303)},
		{"GET /arena", "", allGet(200)},
		{"POST /arena", "game=nim&strategy=random&seeds=0", allGet(303)},
		{"GET /editor", "", allGet(200)},
		{"GET /editor/worker.js", "", allGet(200)},
		{"GET /editor/nim", "", allGet(200)},
		{"GET /editor/nim/pictures/0", "", allGet(404)}, // a game with a picture would paint it seven times
		{"WS /editor/nim/match", "", allGet(101)},
		{"WS /editor/nim/seeds", "", allGet(101)},
		{"GET /workshop", "", allGet(200)},
		{"GET /learn", "", allGet(200)},
		{"GET /learn/nim", "", allGet(200)},
		{"GET /learn/nim/plan", "", allGet(200)},
		{"GET /learn/nim/steps/copycat", "", allGet(200)},
		{"POST /learn/nim/steps/copycat", "{}", allGet(200)},
		{"GET /learn/nim/steps/copycat/picture?try=0", "", allGet(404)},
		{"GET /learn/nim/puzzles/1", "", allGet(302)},
		{"GET /learn/nim/puzzles/1/7", "", allGet(200)},
		{"POST /learn/nim/puzzles/1/7", "{}", allGet(200)},
		{"GET /learn/nim/puzzles/1/7/picture?try=0", "", allGet(404)},
		{"GET /class", "", allGet(200)},
		{"POST /class", "", allGet(303)},
		{"GET /join", "", allGet(200)},
		{"GET /plans/new", "", allGet(200)},
		{"POST /plans", "lesson=nim", allGet(303)},
		{"POST /plans/open", "", allGet(422)},
	}}},

	// Only a browser on the server's own computer may, which server/cmd/tiltyard tests.
	{"on a hosted server", inAClass, [][]accessRule{{
		{"POST /laptop/phones", "", allGet(403)},
		{"POST /laptop/address", "address=10.0.0.1", allGet(403)},
		{"POST /laptop/backup", "", allGet(403)},
	}}},

	{"coming back", withAChallenge, [][]accessRule{{
		{"GET /ladder/nim", "", allGet(200)},
		{"GET /daily", "", allGet(200)},
		{"POST /daily", "", allGet(303)},
		{"GET /m/{id}/standing", "", allGet(200)},
		{"GET /m/{id}/challenge", "", allGet(200)},
		{"GET /c/{token}", "", allGet(200)},
		{"POST /c/{token}", "", allGet(303)},
		{"GET /me", "", allGet(200)},
		{"GET /me/saved", "", allGet(200)},
		{"GET /me/saved.js", "", allGet(200)},
		{"POST /me/saved", `{"name":"bot.nim","value":"null"}`, allGet(200)},
		{"POST /me/saved/forget-lessons", "", allGet(200)},
		{"GET /me/link", "", allGet(303)},
		{"GET /me/key/{link}", "", allGet(200)},
		{"POST /me/key/{link}", "", by{403, 303, 303, 303, 303, 303, 303}},
		{"POST /me/key/wrong", "", by{403, 404, 404, 404, 404, 404, 404}},
		{"POST /me/link", "", by{403, 303, 303, 303, 303, 303, 303}},
		{"POST /me/leave", "", allGet(303)},
		{"POST /me/forget", "", allGet(303)},
	}}},
	{"in a daily deal", inADailyDeal, [][]accessRule{watching(by{409, 409, 200, 409, 409, 409, 409}), revealing(allGet(409)), {
		{"GET /m/{id}/embed", "", allGet(409)},
		{"POST /m/{id}/list", "listed=true", allGet(409)},
		{"POST /m/{id}/hint", firstPly, by{409, 409, 403, 409, 409, 409, 409}},
		{"POST /m/{id}/maths", "", by{409, 409, 403, 409, 409, 409, 409}},
		{"POST /api/v1/matches/{id}/autoplay", firstPly, by{409, 409, 403, 409, 409, 409, 409}},
		{"POST /m/{id}/branch", "", by{409, 409, 403, 409, 409, 409, 409}},
	}}},

	// A form gives a browser without a cookie a new one, so nobody is refused there as a stranger is.
	{"between friends", betweenFriends, [][]accessRule{watching(allGet(200)), revealing(allGet(409)), {
		{"GET /m/{id}/embed", "", allGet(200)},
		{"POST /api/v1/matches/{id}/moves", firstMove, by{401, 403, 200, 403, 403, 403, 403}},
		{"POST /m/{id}/poll", polledMove, by{turnedDown, turnedDown, 200, turnedDown, turnedDown, turnedDown, turnedDown}},
		{"POST /api/v1/matches/{id}/resign", "", by{401, 403, 200, 200, 403, 403, 403}},
		{"POST /m/{id}/resign", "", by{403, 403, 303, 303, 403, 403, 403}},
		{"POST /m/{id}/list", "listed=true", by{403, 403, 303, 303, 403, 403, 403}},
		{"POST /api/v1/matches/{id}/hint", firstPly, by{401, 403, 403, 403, 403, 403, 403}},
		{"POST /m/{id}/hint", firstPly, by{401, 403, 403, 403, 403, 403, 403}},
		{"POST /api/v1/matches/{id}/autoplay", firstPly, by{401, 403, 403, 403, 403, 403, 403}},
		{"POST /m/{id}/maths", "", allGet(403)},
		{"POST /m/{id}/assessment", "", allGet(403)},
		{"POST /api/v1/matches/{id}/branches", firstPly, by{401, 403, 403, 403, 403, 403, 403}},
		{"POST /m/{id}/undo", "", allGet(403)},
		{"POST /m/{id}/branch", "", allGet(403)},
		{"POST /m/{id}/retry", "", allGet(403)},
		{"POST /api/v1/matches/{id}/rematches", "", allGet(409)},
		{"POST /m/{id}/rematch", "", allGet(409)},
		{"GET /m/{id}/invite/{token}", "", by{200, 200, 303, 303, 200, 200, 200}},
		{"POST /m/{id}/invite/{token}", "", allGet(303)},
		{"GET /m/{id}/invite/wrong", "", by{403, 403, 303, 303, 403, 403, 403}},
		{"POST /m/{id}/invite/wrong", "", by{403, 403, 303, 303, 403, 403, 403}},
	}}},
	{"against a strategy", againstAStrategy, [][]accessRule{revealing(allGet(409)), {
		{"POST /api/v1/matches/{id}/hint", firstPly, by{401, 403, 200, 403, 403, 403, 403}},
		{"POST /m/{id}/hint", firstPly, by{401, 403, 200, 403, 403, 403, 403}},
		{"POST /api/v1/matches/{id}/autoplay", firstPly, by{401, 403, 200, 403, 403, 403, 403}},
		{"POST /m/{id}/maths", "", by{403, 403, 200, 403, 403, 403, 403}},
		{"POST /m/{id}/maths?spectator", "", allGet(403)},
		{"POST /m/{id}/assessment", "", by{403, 403, 422, 403, 403, 403, 403}}, // there is no move to judge yet
		{"POST /api/v1/matches/{id}/branches", firstPly, by{401, 403, 201, 403, 403, 403, 403}},
		{"POST /m/{id}/undo", "", by{403, 403, 303, 403, 403, 403, 403}},
		{"POST /m/{id}/branch", "", by{403, 403, 303, 403, 403, 403, 403}},
		{"POST /m/{id}/retry", "", by{403, 403, 303, 403, 403, 403, 403}},
	}}},
	{"after a match", afterAMatch, [][]accessRule{watching(allGet(200)), revealing(allGet(200)), {
		{"POST /api/v1/matches/{id}/moves", `{"ply":1,"move":"1 1"}`, by{401, 403, 409, 409, 403, 403, 403}},
		{"POST /api/v1/matches/{id}/resign", "", by{401, 403, 409, 409, 403, 403, 403}},
		{"POST /m/{id}/list", "listed=true", by{403, 403, 303, 303, 403, 403, 403}},
		{"POST /m/{id}/maths", "", allGet(200)},
		{"POST /m/{id}/assessment", "", allGet(200)},
		{"POST /api/v1/matches/{id}/branches", firstPly, allGet(201)},
		{"POST /m/{id}/branch", "ply=0", allGet(303)},
		{"POST /api/v1/matches/{id}/rematches", "", allGet(201)},
		{"POST /m/{id}/rematch", "", allGet(303)},
		{"POST /m/{id}/invite/{token}", "", by{409, 409, 303, 303, 409, 409, 409}},
	}}},

	{"during a run", duringARun, [][]accessRule{{
		{"POST /api/v1/arena/{run}/cancel", "", by{401, 403, 200, 403, 403, 403, 403}},
		{"POST /arena/{run}/cancel", "", by{401, 403, 303, 403, 403, 403, 403}},
	}}},
	{"after a run", afterARun, [][]accessRule{{
		{"GET /arena/{run}", "", allGet(200)},
		{"GET /arena/{run}/results", "", allGet(200)},
		{"GET /api/v1/arena/{run}", "", allGet(200)},
		{"GET /api/v1/arena/{run}/results.csv", "", allGet(200)},
		{"POST /api/v1/arena/{run}/replays", `{"seed":0}`, allGet(200)},
		{"POST /arena/{run}/replay?seed=0&lineup=0", "", allGet(303)},
		{"POST /arena/{run}/seed", "seed=0", allGet(303)},
		{"GET /arena/history/{run}", "", allGet(404)}, // only the database's key opens it
	}}},

	{"in a class", inAClass, [][]accessRule{{
		{"GET /api/v1/classes/{code}", "", by{401, 403, 200, 200, 200, 200, 403}},
		{"GET /api/v1/classes/{code}/results.csv", "", teacherOnly(200)},
		{"GET /class/{code}/results.csv", "", teacherOnly(200)},
		{"GET /class/{code}", "", teacherOnly(200)},
		{"WS /class/{code}/teacher/ws", "", teacherOnly(101)},
		{"POST /class/{code}/teacher/poll", `{"message":{"command":{"do":"remove","student":4}}}`, teacherOnly(200)},
		{"POST /api/v1/classes/{code}/commands", `{"do":"remove","student":4}`, teacherOnly(200)},
		{"DELETE /api/v1/classes/{code}", "", teacherOnly(200)},
		{"POST /class/{code}/delete", "", teacherOnly(303)},
		{"GET /class/{code}/projector", "", staffOnly(200)},
		{"WS /class/{code}/projector/ws", "", staffOnly(101)},
		{"POST /class/{code}/projector/poll", "{}", staffOnly(200)},
		{"POST /class/{code}/projector/poll", `{"message":{"command":{"do":"remove","student":4}}}`, staffOnly(turnedDown)},
		{"WS /class/{code}/student/ws", "", studentsOnly(101)},
		{"WS /class/{code}/bot", "", studentsOnly(101)},
		{"WS /api/v1/classes/{code}/bot", "", studentsOnly(101)},
		{"GET /join/{code}/program", "", studentsOnly(200)},
		{"POST /class/{code}/bot/poll", "{}", studentsOnly(turnedDown)}, // the round is not for bots
		{"POST /class/{code}/student/poll", "{}", studentsOnly(200)},
		{"POST /class/{code}/student/poll", `{"message":{"command":{"do":"remove","student":4}}}`, studentsOnly(turnedDown)},
		{"GET /class/{code}/key/{link}", "", allGet(303)},
		{"GET /class/{code}/key/wrong", "", allGet(403)},
		{"GET /join/{code}", "", allGet(200)},
		{"POST /join/{code}", "name=Ed", by{401, 303, 303, 303, 303, 303, 303}},
		{"POST /api/v1/classes/{code}/students", `{"name":"Ed"}`, allGet(201)},
		{"POST /api/v1/classes/{code}/students", `{"pass":"WRONG"}`, allGet(403)},
	}}},
	{"with a plan", withAPlan, [][]accessRule{{
		{"GET /plans/{plan}", "", hersOnly(200)},
		{"GET /plans/{plan}/file", "", hersOnly(200)},
		{"GET /plans/{plan}/{activity}/coach", "", hersOnly(200)},
		{"GET /plans/{plan}/{activity}/preview", "", hersOnly(200)},
		{"POST /plans/{plan}/{activity}/preview?seed=1", "{}", hersOnly(200)},
		{"POST /plans/{plan}", "window=test&plan-title=1", hersOnly(200)},
		{"POST /plans/{plan}/copy", "", hersOnly(303)},
		{"POST /plans/{plan}/delete", "", hersOnly(303)},
		{"GET /plans/shared/{token}", "", allGet(200)},
		{"POST /plans/shared/{token}", "", allGet(303)},
		{"GET /plans/shared/{plan}", "", allGet(404)},
		{"GET /plans/{token}", "", allGet(404)},
		{"POST /class/{code}/plan", "plan={plan}&activity={activity}", teacherOnly(303)},
		{"POST /class/{code}/improvise", "game=nim", teacherOnly(303)},
		{"POST /class/{code}/name", "name=4", teacherOnly(303)},
	}}},
	{"with a picture in a plan", withAPictureInAPlan, [][]accessRule{{
		{"GET /plans/{plan}/{activity}/picture", "", hersOnly(200)},
		{"GET /plans/{plan}/{activity}/preview/picture?seed=1", "", hersOnly(200)},
	}}},
	{"with a teacher's private link", withAPrivateLink, [][]accessRule{{
		{"GET /class", "", allGet(200)},
		{"GET /teacher/key/{token}", "", by{200, 200, 200, 200, 200, 303, 200}},
		{"POST /teacher/key/{token}", "", allGet(303)},
		{"POST /teacher/key/{link}", "", allGet(404)}, // a class's link is no teacher's
		{"GET /class/{code}/key/{token}", "", allGet(403)},
		{"POST /teacher/replace", "", allGet(303)}, // each acts on the asker's own page alone
		{"POST /teacher/leave", "", allGet(303)},
	}}},
	{"with homework", withHomework, [][]accessRule{termRules}},
	{"in a locked class", inALockedClass, [][]accessRule{{
		{"POST /join/{code}", "name=Ed", by{401, 403, 303, 303, 303, 403, 403}},
		{"POST /api/v1/classes/{code}/students", `{"name":"Ed"}`, by{403, 403, 201, 201, 201, 403, 403}},
	}}},
	{"after revoking", afterRevoking, [][]accessRule{{
		{"GET /class/{code}/key/{link}", "", allGet(403)},
		{"GET /class/{code}/projector", "", teacherOnly(200)},
		{"WS /class/{code}/projector/ws", "", teacherOnly(101)},
	}}},
	{"in pairs", inPairs, [][]accessRule{watching(by{404, 404, 200, 200, 404, 200, 200}), revealing(by{404, 404, 409, 409, 404, 409, 409}), {
		{"GET /m/{id}/embed", "", allGet(404)}, // it never has a seat
		{"POST /api/v1/matches/{id}/moves", firstMove, by{404, 404, 200, 403, 404, 403, 403}},
		{"POST /m/{id}/poll", polledMove, by{404, 404, 200, turnedDown, 404, turnedDown, turnedDown}},
		{"POST /api/v1/matches/{id}/resign", "", by{404, 404, 200, 200, 404, 403, 403}},
		{"POST /m/{id}/resign", "", by{404, 404, 303, 303, 404, 403, 403}},
		{"POST /api/v1/matches/{id}/hint", firstPly, by{404, 404, 403, 403, 404, 403, 403}},
		{"POST /m/{id}/maths", "", by{404, 404, 403, 403, 404, 403, 403}},
		{"POST /api/v1/matches/{id}/branches", firstPly, by{404, 404, 403, 403, 404, 403, 403}},
		{"POST /m/{id}/list", "listed=true", by{404, 404, 403, 403, 404, 403, 403}},
		{"GET /m/{id}/invite/wrong", "", by{404, 404, 303, 303, 404, 403, 403}},
		{"POST /m/{id}/invite/wrong", "", by{404, 404, 303, 303, 404, 403, 403}},
	}}},
	{"in a solo round", inASoloRound, [][]accessRule{watching(inSight(200, 200)), revealing(inSight(409, 409)), {
		{"POST /api/v1/matches/{id}/moves", firstMove, inSight(200, 403)},
		{"POST /api/v1/matches/{id}/hint", firstPly, inSight(403, 403)},
		{"POST /m/{id}/hint", firstPly, inSight(403, 403)},
		{"POST /api/v1/matches/{id}/autoplay", firstPly, inSight(403, 403)},
		{"POST /m/{id}/maths", "", inSight(403, 403)},
		{"POST /m/{id}/assessment", "", inSight(403, 403)},
		{"POST /api/v1/matches/{id}/branches", firstPly, inSight(403, 403)},
		{"POST /m/{id}/undo", "", inSight(403, 403)},
		{"POST /m/{id}/branch", "", inSight(403, 403)},
		{"POST /m/{id}/retry", "", inSight(403, 403)},
		{"POST /class/{code}/student/poll", `{"message":{"undo":{"match":"{id}","ply":0}}}`, studentsOnly(turnedDown)},
		{"POST /api/v1/matches/{id}/rematches", "", inSight(409, 409)},
		{"POST /m/{id}/rematch", "", inSight(409, 409)},
	}}},
	{"with help allowed", withHelpAllowed, [][]accessRule{revealing(inSight(409, 409)), {
		{"POST /api/v1/matches/{id}/hint", firstPly, inSight(200, 403)},
		{"POST /api/v1/matches/{id}/autoplay", firstPly, inSight(200, 403)},
		{"POST /m/{id}/maths", "", inSight(200, 403)},
		{"POST /api/v1/matches/{id}/branches", firstPly, inSight(201, 403)},
		{"POST /m/{id}/undo", "", inSight(303, 403)},
		{"POST /class/{code}/student/poll", `{"message":{"undo":{"match":"{id}","ply":0}}}`, by{401, 403, 200, turnedDown, turnedDown, 403, 403}},
		{"POST /class/{code}/teacher/poll", `{"message":{"undo":{"match":"{id}","ply":0}}}`, teacherOnly(turnedDown)},
	}}},
	{"in a pause", inAPause, [][]accessRule{watching(inSight(200, 200)), {
		{"POST /api/v1/matches/{id}/moves", firstMove, inSight(409, 403)},
		{"POST /api/v1/classes/{code}/answers", anAnswer, studentsOnly(409)},
	}}},
	{"in a vote", inAVote, [][]accessRule{watching(by{404, 404, 200, 200, 200, 200, 200}), revealing(by{404, 404, 409, 409, 409, 409, 409}), {
		{"POST /api/v1/matches/{id}/moves", firstMove, by{404, 404, 403, 403, 403, 403, 403}},
		{"POST /api/v1/matches/{id}/resign", "", by{404, 404, 403, 403, 403, 403, 403}},
		{"POST /api/v1/classes/{code}/answers", anAnswer, studentsOnly(200)},
		{"POST /class/{code}/student/poll", `{"message":{"send":` + anAnswer + `}}`, studentsOnly(200)},
		{"POST /class/{code}/projector/poll", `{"message":{"send":` + anAnswer + `}}`, staffOnly(turnedDown)},
	}}},
	{"with a picture", withAPicture, [][]accessRule{{
		{"GET /api/v1/matches/{id}/picture", "", inSight(200, 200)},
		{"GET /class/{code}/picture?round=1", "", by{401, 403, 200, 200, 200, 200, 200}},
	}}},
	{"after a round", afterARound, [][]accessRule{watching(inSight(200, 200)), revealing(inSight(200, 200)), {
		{"POST /api/v1/matches/{id}/moves", firstMove, inSight(409, 403)},
		{"POST /api/v1/matches/{id}/branches", firstPly, inSight(201, 201)},
		{"POST /api/v1/matches/{id}/rematches", "", inSight(201, 201)},
		{"POST /m/{id}/list", "listed=true", inSight(403, 403)},
	}}},
}
