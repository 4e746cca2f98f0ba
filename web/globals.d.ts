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
