/** Text that cannot be read as manifests. The message is what kubectl prints after `error parsing FILE: `. */
export class ManifestSyntaxError extends Error {
  /** The line of the whole text, from 1, at which reading stopped. */
  fileLine?: number;

  constructor(message: string, fileLine?: number) {
    super(message);
    this.fileLine = fileLine;
  }
}

/** `line` goes in the message. kubectl counts it from the start of the document, and often names the line before. */
export function yamlError(problem: string, line?: number, fileLine?: number): ManifestSyntaxError {
  const place = line ? `line ${line}: ` : '';
  return new ManifestSyntaxError(`error converting YAML to JSON: yaml: ${place}${problem}`, fileLine);
}

/** A fault in the characters, at a row counted from 0. go-yaml names no line for the first row. */
export function lexicalError(problem: string, row: number): ManifestSyntaxError {
  return yamlError(problem, row && row + 1, row + 1);
}

/** A fault in the order of tokens. go-yaml prints the row as it is, which is one line early. */
export function grammarError(problem: string, row: number): ManifestSyntaxError {
  return yamlError(problem, row, row + 1);
}

export const MAX_DEPTH = 200;

export function tooDeep(): ManifestSyntaxError {
  return new ManifestSyntaxError(`nesting deeper than ${MAX_DEPTH} levels is past this simulator's limit`);
}
