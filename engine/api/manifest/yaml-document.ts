import { NotInBlocks, readBlockDocument, readSimpleDocument } from './block-document.ts';
import { ManifestSyntaxError, yamlError } from './errors.ts';
import { readFlowLine } from './flow-line.ts';
import { parseYaml } from './parse-yaml.ts';

const LARGE_DOCUMENT = 100_000;
const CONTROL_CHARACTER = /[^\t\n\r -~\x85\u00a0-\ufffd]/;
/** Printable ASCII and line feeds. YAML gives tabs, other line breaks and a byte order mark meanings of their own. */
const SIMPLE_TEXT = /^[\n -~]*$/;

/** One YAML document as the JSON value that kubectl makes of it. Of two equal keys the later wins, in silence. */
export function readYamlDocument(text: string): unknown {
  if (CONTROL_CHARACTER.test(text)) throw yamlError('control characters are not allowed');
  if (text.length < LARGE_DOCUMENT)
    return (SIMPLE_TEXT.test(text) && (readFlowLine(text) ?? readSimpleDocument(text))) || parseYaml(text);
  try {
    return readBlockDocument(text, (entry) => parseYaml(entry, 0));
  } catch (error) {
    if (!(error instanceof NotInBlocks || error instanceof ManifestSyntaxError)) throw error;
    // Only the whole text shows what an alias means, or where a fault is.
    return parseYaml(text);
  }
}
