// The page of a match: it joins the table, the panel and the guide, and keeps them on one screen.

import { mountSending } from "../ladder/send.js";
import { byId, complain } from "../layout/dom.js";
import { mountGuide } from "../table/guide.js";
import { mountHints, mountRetry } from "../table/hints.js";
import { mountPanel } from "./panel.js";
import { fitScreen } from "./screen.js";
import { mountSheets } from "./sheets.js";
import { mountTurns } from "./turns.js";

const page = byId("match");

const { url, player, chart, turn, play, take, start } = await mountTurns({
  panel(html) {
    redrawPanel(html);
    sheets.reflect();
  },
  shown() {
    assessRetry(player.shown).then(fitScreen);
    if (player.inPast) sheets.showPlayer(true);
  },
  changed() {
    const idle = String(!player.live?.active);
    for (const button of page.querySelectorAll("#auto button")) button.setAttribute("aria-disabled", idle);
    reflectHints();
    fitScreen();
  },
});

const sheets = mountSheets(page, () => player.go(Infinity));
const redrawPanel = mountPanel({
  complain,
  autoPlay: (strategy, plies) => take({ strategy, plies }),
  go: (ply) => player.go(ply),
  mark: (marks) => chart.mark(marks),
});
const reflectHints = mountHints({ url, turn, play, complain });
const assessRetry = mountRetry({ url, turn, play, complain });
mountSending(page);
mountGuide(page, byId("stage"), () => !player.inPast);

await start();

const classPage = document.getElementById("to-class")?.getAttribute("href");
if (classPage) (await import("./follow.js")).followClass(classPage);
