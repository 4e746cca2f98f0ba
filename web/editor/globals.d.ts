/** The part of the vendored CodeMirror 5 that the editor uses. */
declare function CodeMirror(place: HTMLElement, options: Record<string, unknown>): Mirror;

interface Mirror {
  getValue(): string;
  setValue(code: string): void;
  replaceSelection(text: string): void;
  somethingSelected(): boolean;
  execCommand(name: string): void;
  getInputField(): HTMLElement;
  addLineClass(line: number, where: "wrap", name: string): object | null;
  removeLineClass(line: object, where: "wrap", name: string): void;
  setCursor(place: { line: number }): void;
  scrollIntoView(cursor: null, margin: number): void;
  focus(): void;
  refresh(): void;
  on(event: "renderLine", listener: (mirror: Mirror, line: { text: string }, element: HTMLElement) => void): void;
  on(event: "changes", listener: () => void): void;
  on(event: "keydown", listener: (mirror: Mirror, event: KeyboardEvent & { codemirrorIgnore?: boolean }) => void): void;
}

/** The part of the vendored Acorn that the editor uses. */
declare const acorn: {
  parse(code: string, options: { ecmaVersion: "latest"; strict: boolean; allowHashBang: boolean }): unknown;
};

interface AcornError extends SyntaxError {
  pos: number;
  raisedAt: number;
  loc: { line: number };
}
