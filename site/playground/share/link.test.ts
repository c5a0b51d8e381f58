import { deflateSync } from 'node:zlib';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { encodeSetup, MAX_ACTIONS, MAX_JSON, MAX_PAYLOAD } from './format.ts';
import { describeLinkError, readLink } from './link.ts';

/** A link of version 1, as readers have them. It must open for good, so never regenerate it. */
const SAMPLE =
  '#s=1.394.eJx1UctqwzAQ_BUx9NCC0joPchDkN3oJPqylJRWxJSNtHsX434scJ6GFnoZlZmeG3QFZKAnMgD5xZoFBQ4mhkZkdzHLUICs-hgyzH-AiDMg5aATqGGaCd7kKNBrKvN3AwK0-PUY9y9MpFD-bfF_8z16FeYEEptLg4CbMdOYSsx_Qk3zB4OOuFL6W3RXGuv7P-Hhq2EqrbGISVo77Nn53HES9vFoSdW_6phYL39GBd-Hgw1UtFon71lvKu1k4qf72e8SSO1OwtxvZGFyG2Vaz-NmNLz6UM0mEWVdV9aRsDJJiCw0bu44mg_2zfUwuBhWi42oJ_SCg0VLDBQs3Q7WChvP5uMvZoa41LuQFZn3r8zv49uHHeAouYqw1uKU-l29vJvkPAMim8w';
const SETUP = {
  start: { preset: 'bare', seed: 1 },
  actions: [
    { do: 'add', name: 'name.txt', base64: 'd2Vi' },
    { do: 'run', script: 'vi n.txt', at: 0, end: 0, saves: [[{ path: '/n.txt', text: '2' }]] },
    {
      do: 'run',
      script: 'kubectl create deployment $(cat name.txt) --image=nginx --replicas=$(cat n.txt)',
      at: 0,
      end: 0,
    },
    { do: 'advance', seconds: 60, at: 0 },
    { do: 'rewind', to: 30_000 },
    {
      do: 'control',
      commands: ['kubectl cordon node01', ['kubectl', 'label', 'node', 'node02', 'disk=ssd']],
      wait: 3,
      at: 30_000,
    },
    { do: 'reset' },
    { do: 'undo' },
  ],
  elapsed: 40_000,
};

function linkOf(bytes) {
  const payload = deflateSync(bytes).toString('base64url');
  return `#s=1.${payload.length}.${payload}`;
}
const linkWith = (change) => linkOf(JSON.stringify({ ...SETUP, ...change }));
const problemOf = (hash) =>
  readLink(hash).then(
    () => 'opened',
    (error) => error.problem,
  );

afterEach(() => vi.unstubAllGlobals());

describe('a share link', () => {
  it('of version 1 still opens, even with a full stop after it', async () => {
    expect(await readLink(SAMPLE)).toEqual(SETUP);
    expect(await readLink(`${SAMPLE}.`)).toEqual(SETUP);
  });

  it('gives back what was put in it', async () => {
    const objects = [{ kind: 'Pod', metadata: { name: 'a', labels: { note: '<b>한글 日本語</b>' } }, spec: {} }];
    const setup = { ...SETUP, start: { objects, at: 1_700_000_000_000 } };
    expect(await readLink(await encodeSetup(setup))).toEqual(setup);
  });

  it('is not any other fragment', async () => {
    for (const hash of ['', '#', '#section']) expect(await readLink(hash)).toBeUndefined();
  });

  it('is known to be cut off, wherever the cut is', async () => {
    for (let end = 3; end < SAMPLE.length; end++) expect(await problemOf(SAMPLE.slice(0, end))).toBe('cutOff');
  });

  it.each([
    ['a changed character', SAMPLE.replace('NCC0', 'NCD0'), 'damaged'],
    ['a stray character', SAMPLE.replace('NCC0', 'NC%20C0'), 'damaged'],
    ['no JSON', linkOf('hello'), 'damaged'],
    ['null', linkOf('null'), 'damaged'],
    ['an unknown action', linkWith({ actions: [{ do: 'constructor' }] }), 'damaged'],
    ['a file that is not base64', linkWith({ actions: [{ do: 'add', name: 'a', base64: '!' }] }), 'damaged'],
    ['a time beyond reason', linkWith({ elapsed: 1e300 }), 'damaged'],
    ['an unknown preset', linkWith({ start: { preset: 'toString', seed: 1 } }), 'damaged'],
    ['a widget’s inspector', linkWith({ start: { scenario: 'index/hero', inspect: 'hero' } }), 'damaged'],
    ['a scenario outside the folder', linkWith({ start: { scenario: '../other/file' } }), 'damaged'],
    ['a later version', '#s=2.whatever', 'newer'],
    ['too long a payload', `#s=1.${MAX_PAYLOAD + 1}.${'A'.repeat(MAX_PAYLOAD + 1)}`, 'oversized'],
    ['too many actions', linkWith({ actions: Array(MAX_ACTIONS + 1).fill({ do: 'undo' }) }), 'oversized'],
    ['a decompression bomb', linkOf(Buffer.alloc(10 * MAX_JSON, ' ')), 'oversized'],
  ])('is refused with %s', async (_, hash, problem) => {
    expect(await problemOf(hash)).toBe(problem);
  });

  it('must name a scenario that the site has', async () => {
    vi.stubGlobal('fetch', async (url) => ({ status: url.endsWith('/scenarios/index/hero.json') ? 200 : 404 }));
    expect(await problemOf(linkWith({ start: { scenario: 'index/hero' } }))).toBe('opened');
    const error = await readLink(linkWith({ start: { scenario: 'index/gone' } })).catch((thrown) => thrown);
    expect(describeLinkError(error, 'en')).toMatch(/scenario that this site does not have/);
  });

  it('is not made if it could not be read', async () => {
    const actions = [{ do: 'add', name: 'big', base64: 'A'.repeat(MAX_JSON) }];
    await expect(encodeSetup({ ...SETUP, actions })).rejects.toMatchObject({ problem: 'oversized' });
  });
});
