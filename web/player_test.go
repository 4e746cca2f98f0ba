package web_test

import "testing"

func TestThePlayerPacesKeepsAndClearsItsFrames(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("nim", "")
	eval[bool](v, `import(new URL("../table/player.js", document.querySelector("script[src*='matches/match']").src)).then(async ({ Player }) => {
		const log = [];
		const player = new Player({ show: (frame, jump) => log.push((jump ? "jump " : "") + frame.ply), longest: 150 });
		const frames = [0, 1, 2].map((ply) => ({ ply, delay: 60000 }));
		const began = performance.now();
		await player.playAll(frames);
		log.push(performance.now() - began > 140 ? "paced" : "rushed");
		player.end();
		log.push(player.atEnd && !player.moving ? "ended" : "going");
		player.toggle();
		await new Promise((resolve) => player.addEventListener("change", () => player.atEnd && resolve()));
		const cut = player.playAll(frames);
		player.clear();
		await cut;
		window.played = log.join(", ");
	}), true`)
	v.until("window.played")
	if got, want := eval[string](v, "played"), "0, 1, 2, paced, 2, ended, jump 0, 1, 2"; got != want {
		t.Errorf("the player showed %s, and not %s", got, want)
	}
}
