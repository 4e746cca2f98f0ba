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
