import { expect, it } from 'vitest';
import { testKubectl } from './testing.ts';

const POD = `apiVersion: v1
kind: Pod
metadata:
  name: api
spec:
  containers:
  - name: api
    image: nginx
    resources:
      requests:
        cpu: "250m"
`;
const hints = (err) => err.split('\n').filter((line) => line.startsWith('hint:'));

it.each([
  [4, 'a tab', POD.replace('  name', '\tname')],
  [4, 'a no-break space', POD.replaceAll('  ', '\u00a0\u00a0')],
  [8, 'a no-break space', POD.replace('image: ', 'image:\u00a0')],
  [4, 'a no-break space', POD.replace('name: api', 'name: api\u00a0')],
  [8, 'a full-width space', POD.replace('    image', '\u3000\u3000image')],
  [8, 'a full-width space', POD.replace('image: ', 'image:\u3000').replaceAll('\n', '\r\n')],
  [2, 'an invisible zero-width character', POD.replace('kind', '\u200bkind')],
  [8, 'a full-width colon', POD.replace('image: ', 'image：')],
  [7, 'a dash or bullet', POD.replace('- name', '– name')],
  [11, 'curly quotes', POD.replace('"250m"', '“250m”')],
  [4, 'curly quotes', POD.replace('name: api', 'name: ‘api’')],
  [1, 'a Markdown fence', `\`\`\`yaml\n${POD}\`\`\`\n`],
  [1, 'a shell prompt', `$ cat pod.yaml\n${POD}`],
  [1, 'a shell prompt', `root@controlplane:~# cat pod.yaml\n${POD}`],
  [1, 'a shell prompt', `[ana@lab ~]$ cat pod.yaml\n${POD}`],
  [12, 'a shell prompt', `${POD}controlplane ~ $ \n`],
  [16, 'a tab', `${POD}---\n${POD.replace('  name', '\tname')}`],
])('names line %i and %s after the error', async (line, cause, text) => {
  const { status, err } = await testKubectl(undefined, { 'pod.yaml': text })('apply -f pod.yaml');
  expect(status).toBe(1);
  expect(err).not.toMatch(/^hint/);
  expect(hints(err)).toEqual([expect.stringContaining(`hint: line ${line} of pod.yaml has ${cause}`)]);
});

it("says that a fragment is part of a pod's spec", async () => {
  const { err } = await testKubectl()('create -f -', '# for the api\n  tolerations:\n  - key: gpu\n    value: a\n');
  expect(hints(err)).toEqual([expect.stringContaining('line 2 of STDIN starts with tolerations, so this is part of')]);
});

it.each([
  ['comments', `# 設定\u3000“a”\n${POD.replace('nginx', 'nginx # a:\u00a0“b”')}`],
  ['a quoted string', POD.replace('spec:', '  annotations:\n    a: "b: “c”"\nspec:')],
  ['prose', POD.replace('spec:', '  annotations:\n    a: it’s “the”\u3000one\nspec:')],
  ['a block scalar', POD.replace('spec:', '  annotations:\n    a: |\n      $ make\n      \tb\n      ```\nspec:')],
])('leaves the error about a well-formed object alone, with odd characters in %s', async (_, text) => {
  const { err } = await testKubectl()('create -f -', text.replace('name: api', 'name: Api'));
  expect(err).toMatch(/^The Pod "Api" is invalid/);
  expect(hints(err)).toEqual([]);
});

it('does not blame the tabs in JSON', async () => {
  const { status, err } = await testKubectl()('create -f -', JSON.stringify({ kind: 'Pod' }, null, '\t'));
  expect([status, hints(err)]).toEqual([1, []]);
});

it('does not blame the text for the state of the cluster', async () => {
  const kubectl = testKubectl();
  const text = POD.replace('spec:', '  annotations:\n    a: “b”\nspec:');
  expect(await kubectl('create -f -', text)).toMatchObject({ status: 0, err: '' });
  expect((await kubectl('create -f -', text)).err).toMatch(/^[^\n]*already exists\n$/);
});
