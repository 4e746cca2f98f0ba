/** The part of the vendored Acorn that the editor uses. */
declare const acorn: {
  parse(code: string, options: { ecmaVersion: "latest"; strict: boolean; allowHashBang: boolean }): unknown;
};

interface AcornError extends SyntaxError {
  pos: number;
  raisedAt: number;
  loc: { line: number };
}

/** The part of the vendored Pyodide that a bot's worker uses. */
declare function loadPyodide(options: {
  indexURL: string;
  env: Record<string, string>;
  stdout(line: string): void;
}): Promise<{
  FS: { writeFile(name: string, text: string): void };
  pyimport(module: "runner"): { Runner(log: (line: string) => void): PythonRunner };
}>;

/** See runner.py. */
interface PythonRunner {
  check(code: string): string;
  begin(dice: number, picture: unknown): string;
  answer(view: string): string;
}
