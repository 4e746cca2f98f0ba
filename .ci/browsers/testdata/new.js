new URLSearchParams().size; /* lacks URLSearchParams.size */
new Set().size;
[1].toReversed(); /* lacks Array.toReversed */
[1].with(0, 1); /* lacks Array.with */
[1].findLast(Boolean);
new Map().values().map(String); /* lacks Iterator.map */
AbortSignal.timeout(1); /* lacks AbortSignal.timeout */
Object.groupBy([], String); /* lacks Object.groupBy */
document.querySelector("form")?.requestSubmit(); /* lacks HTMLFormElement.requestSubmit */
document.body.checkVisibility(); /* lacks Element.checkVisibility */
document.body.closest(`p:has(${name})`); /* lacks :has in a script */
matchMedia("(width < 1px)"); /* lacks a media range */
new CompressionStream("gzip"); /* lacks CompressionStream */
requestIdleCallback(String); /* lacks requestIdleCallback */
/(?<=a)b/.test(""); /* lacks some syntax */
export const sorted = (unknown) => unknown.toSorted(); /* lacks .toSorted() */
