/** The part of the vendored idiomorph that the pages use. */
declare const Idiomorph: {
  morph(
    element: Element,
    html: string,
    options: {
      morphStyle: "innerHTML";
      callbacks: { beforeNodeMorphed(old: Node, fresh: Node): boolean; beforeNodeRemoved(old: Node): boolean };
    },
  ): void;
};

/** The plural forms of each message in the page's language, by its id. */
declare const MESSAGES: Record<string, { other: string } & Partial<Record<Intl.LDMLPluralRule, string>>>;

interface Window {
  /** The visitor's items that the page asked for, by name. It is missing if the server could not be reached. */
  SAVED?: { items: Record<string, { value: string; revision: number }> };
}
