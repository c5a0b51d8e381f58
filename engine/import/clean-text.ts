// Takes away what a terminal puts around kubectl's output, and keeps every line's number.

/** kubectl's own warnings and errors, which can land anywhere when both streams go to one place. */
const COMPLAINT = /^(?:Warning: |[IWE]\d{4} \d\d:|Error from server|error: |No resources found)/;
/** How a line of YAML or JSON can start. A prompt does not. */
const STRUCTURE = /^(?:$|[\s#}\]]|-(?: |--|$)|[[{]\s*(?:$|["{[\]}]|\w+:)|"?[a-z][\w./-]*"?:(?: |$))/;
const DOCUMENT_START = /^(?:apiVersion:|kind:|---|[[{])/;

export interface CleanText {
  readonly text: string;
  readonly otherLines: string[];
}

/** Another line that is not YAML is dropped only between documents. Inside one, it is a fault to be reported. */
export function cleanText(text: string): CleanText {
  const lines = text.split(/\r*\n|\r/);
  const otherLines: string[] = [];
  const drop = (row: number): void => {
    otherLines.push(lines[row] as string);
    lines[row] = '';
  };
  let [strays, hasBegun]: [number[], boolean] = [[], false];
  for (const [row, line] of lines.entries()) {
    if (COMPLAINT.test(line)) drop(row);
    else if (!STRUCTURE.test(line)) strays.push(row);
    else if (line.trim() && !line.startsWith('#')) {
      if (!hasBegun || DOCUMENT_START.test(line)) strays.forEach(drop);
      [strays, hasBegun] = [[], true];
    }
  }
  strays.forEach(drop);
  return { text: lines.join('\n'), otherLines };
}

/**
 * `>>` puts one output after another with no `---`, and YAML would let the last one's keys win in silence. Each piece
 * comes with the number of lines above it.
 */
export function splitOutputs(text: string): { text: string; linesAbove: number }[] {
  const starts = [0];
  let hasVersion = false;
  for (const { 0: start, index } of text.matchAll(/^(?:apiVersion:|---|\{$)/gm)) {
    if (start !== '---' && hasVersion) starts.push(index);
    hasVersion = start !== '---';
  }
  let linesAbove = 0;
  return starts.map((start, index) => {
    const piece = { text: text.slice(start, starts[index + 1]), linesAbove };
    if (index + 1 < starts.length) linesAbove += piece.text.split('\n').length - 1;
    return piece;
  });
}
