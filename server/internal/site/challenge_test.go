package site

import (
	"net/http"
	"path"
	"regexp"
	"testing"
)

// challengeTo is the path of the challenge that a finished match offers.
func (c client) challengeTo(page string) string {
	c.t.Helper()
	return regexp.MustCompile(`/c/\w+`).FindString(c.says(page+"/challenge", c.url+"/c/"))
}

func TestAChallengeGivesTheSameDealUnseen(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	friend := c.stranger()
	original := c.begin("/play/candy", "opponent=rule")
	score := c.playCandy(original, "FLFR")
	link, dare := c.challengeTo(original), "Beat my "+grouped(score)+" in Halloween Candy!"
	secrets := []string{"!" + path.Base(original), "!" + c.seedOf(original)}

	friend.says(link, append(secrets, `og:title" content="`+dare, "Take the challenge")...)
	c.says(link, "Nobody has finished it yet.")
	answer := friend.begin(link, "")
	if again, own := friend.begin(link, ""), c.begin(link, ""); again != answer || own != original {
		t.Errorf("asking again led to %s, and the maker to %s", again, own)
	}
	for _, page := range []string{link, "/", answer, answer + "/frames", "/api/v1/matches/" + path.Base(answer)} {
		friend.says(page, secrets...)
	}
	for _, closed := range []string{"/replay", "/standing", "/comparison", "/beside/" + path.Base(original)} {
		friend.want("GET "+answer+closed, "", "", http.StatusConflict, "")
	}

	friend.playCandy(answer, "FLFR")
	beside := answer + "/beside/" + path.Base(original)
	friend.says(answer+"/standing", "It is a tie.", "Their result: "+grouped(score), beside)
	friend.says(link, beside)
	friend.says(beside, c.seedOf(original))
	friend.says("/ladder/candy", "!Your best scores")
	c.says("/", "It has 1 answer.", link)
	c.says(link, original+"/beside/"+path.Base(answer))
	c.stranger().says(link, append(secrets, "!"+path.Base(answer))...)
	c.want("GET /c/"+path.Base(original), "", "", http.StatusNotFound, "no such challenge")
}

func TestAChallengeInADuelSurvivesAnUndoAndSaysSo(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	original := c.begin("/play/nim", "opponent=optimal&preset=dealt")
	c.begin(original+"/resign", "")
	c.says(original+"/challenge", "!/c/")
	c.says(c.winNim("opponent=easy&seed=1")+"/challenge", "!/c/")

	original = c.begin("/play/nim", "opponent=optimal")
	c.playNim(original, false)
	link, friend := c.challengeTo(original), c.stranger()
	c.stranger().says(original+"/challenge", "!/c/")
	friend.says(link, "I cannot beat Perfect in Nim. Can you?")
	answer := friend.begin(link, "")
	friend.turn(answer, 0, "1 1")
	answer = friend.begin(answer+"/undo", "ply=1")
	friend.says(link, "Continue", "!"+path.Base(original))
	friend.playNim(answer, true)
	friend.says(answer+"/standing", "You are ahead, with help.")
	friend.says("/me", "0 medals")
	c.says(link, "With help")

	quitter := c.stranger()
	answer = quitter.begin(link, "")
	quitter.begin(answer+"/resign", "")
	quitter.says(answer+"/standing", "It is a tie.")
}
