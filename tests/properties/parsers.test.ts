import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createCluster } from '../../engine/cluster/presets.ts';
import { testKubectl } from '../../engine/kubectl/testing.ts';

const COMMON = ['a', '0', '1', '-', '.', ' ', ',', '=', '"', "'", '\\', '__proto__', 'constructor', '한', '😀', '\0'];
const text = (pieces) => fc.array(fc.constantFrom(...pieces, ...COMMON), { maxLength: 9 }).map((all) => all.join(''));
const SELECTOR = ['!', '==', '!=', ' in ', ' notin ', '(', ')', '<', '>', '/', 'app', 'metadata.name'];
const QUANTITY = ['m', 'Mi', 'Ei', 'E', 'e', 'n', '+', '99999999999999999999', 'e999999999'];
const PATH = ['{', '}', '[', ']', '*', '..', '?(', '@', ')', '==', ':', '.items', '.metadata', 'range ', '{end}', '$'];
const FLAG = ['--', '-o', '-n', '-A', '-l', 'sort-by', 'no-headers', 'output', 'true', 'custom-columns', ':'];

const LINES = {
  'a label selector': text(SELECTOR).map((each) => ['get', 'nodes', '-l', each]),
  'a field selector': text(SELECTOR).map((each) => ['get', 'nodes', '--field-selector', each]),
  'a quantity': text(QUANTITY).map((each) => ['create', 'quota', 'q', '--dry-run=server', `--hard=cpu=${each}`]),
  'a JSONPath template': text(PATH).map((each) => ['get', 'nodes', `-o=jsonpath={${each}}`]),
  'a sort key': text(PATH).map((each) => ['get', 'nodes', `--sort-by=${each}`]),
  flags: fc.array(text(FLAG), { maxLength: 3 }).map((each) => ['get', 'nodes', ...each]),
};

it.each(Object.entries(LINES))('any text as %s gives a result or an error, and never a crash', async (_, lines) => {
  const kubectl = testKubectl(createCluster('kubeadm'));
  const property = fc.asyncProperty(lines, async (line) => {
    const { status, err } = await kubectl(line);
    if (status !== 0) expect(err.trim()).not.toBe('');
    expect(err).not.toMatch(/TypeError|\[object |\bundefined\b|NaN/);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
