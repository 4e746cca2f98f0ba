/** The part of the vendored Acorn that the editor uses. */
declare const acorn: {
  parse(code: string, options: { ecmaVersion: "latest"; strict: boolean; allowHashBang: boolean }): unknown;
};

interface AcornError extends SyntaxError {
  pos: number;
  raisedAt: number;
  loc: { line: number };
}
