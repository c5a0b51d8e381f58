import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { idsIn } from '../../engine/cli/lessons/files.ts';
import { env, exec, SOURCES } from './sources.ts';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml', '.woff2': 'font/woff2' };

const blockInDocs = (language) =>
  readFileSync('docs/api.md', 'utf8').match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's'))[1];

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  let [scratch, folder, installed, bin, filesAtFirst] = ['', '', '', '', []];

  const run = (command, ...args) => spawnSync(command, args, { cwd: folder, env, encoding: 'utf8', timeout: 100_000 });
  const sim = (...args) => run(bin, 'sim', ...args);
  const files = () =>
    readdirSync(installed, { recursive: true }).map((path) => [path, statSync(join(installed, path)).mtimeMs]);

  async function serve() {
    const server = spawn(bin, ['serve', '--port', '0'], { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
    onTestFinished(() => void server.kill());
    const [line] = await once(server.stdout, 'data');
    return new URL(String(line).match(/http:\S+/)[0]);
  }

  beforeAll(async () => {
    scratch = mkdtempSync(join(tmpdir(), 'schedlab-install-'));
    folder = join(scratch, 'empty folder');
    installed = join(folder, 'node_modules/schedlab');
    bin = join(folder, 'node_modules/.bin/schedlab');
    mkdirSync(folder);
    await exec(folder, 'npm', 'install', '--prefix=.', '--no-audit', '--no-fund', await SOURCES[source](scratch));
    filesAtFirst = files();
  });
  afterAll(() => rmSync(scratch, { recursive: true }));

  test('it brings no sources and no other package', () => {
    expect(readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['schedlab']);
    expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'docs', 'lib', 'package.json']);
    expect(filesAtFirst.filter(([path]) => /(?<!\.d)\.ts$|\.mdx$|\.map$/.test(path))).toEqual([]);
  });

  test('serve gives every chapter, what it loads, and search, on loopback', async () => {
    const url = await serve();
    expect(url.hostname).toBe('127.0.0.1');
    const paths = new Set(['/pagefind/pagefind.js']);
    for (const slug of new Set((await idsIn('labs')).map((id) => id.split('/')[0]))) {
      const page = await fetch(`${url}${slug}`);
      expect([page.status, page.url, page.headers.get('content-type')]).toEqual([
        200,
        `${url}${slug}/`,
        'text/html; charset=utf-8',
      ]);
      for (const [, path] of (await page.text()).matchAll(/ (?:src|href)="(\/[^"]+\.\w+)"/g)) paths.add(path);
    }
    for (const [extension, type] of Object.entries(TYPES)) {
      const ofType = [...paths].filter((path) => extname(path) === extension);
      expect(ofType, extension).not.toEqual([]);
      for (const path of ofType) {
        const { status, headers } = await fetch(new URL(path, url), { method: 'HEAD' });
        expect([status, headers.get('content-type').split(';')[0]], path).toEqual([200, type]);
      }
    }
  });

  test.each(['/nope/', '/../index.js', '/%2e%2e/index.js', '/..%2f..%2fpackage.json', '/%', '/%00'])(
    'serve has nothing at %s',
    async (path) => {
      // fetch would tidy the path before sending it.
      const [response] = await once(get(await serve(), { path }), 'response');
      expect(response.resume().statusCode).toBe(404);
    },
  );

  test('a port in use, a bad flag and a bad command each get a message', async () => {
    const { port } = await serve();
    for (const [args, status, message] of [
      [['serve', '--port', port], 1, `port ${port}: address already in use`],
      [['serve', '--port', '70000'], 2, '--port takes a number'],
      [['serve', '--host='], 2, '--host takes an address'],
      [['serve', '--nope'], 2, "Unknown option '--nope'"],
      [['sim', '--nope'], 2, "Unknown option '--nope'"],
      [['nope'], 2, 'unknown command "nope"'],
    ]) {
      expect(run(bin, ...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
    }
  });

  test('sim runs bash and kubectl, by way of npx', () => {
    const script =
      'kubectl run web --image=nginx > /dev/null; sleep 9; kubectl get pod web -o json | jq -r .status.phase';
    expect(run('npx', '--no', 'schedlab', 'sim', '-c', script)).toMatchObject({ status: 0, stdout: 'Running\n' });
  });

  test('sim has every lab, and grades one', async () => {
    expect(sim('--lab=nope').stderr).toContain((await idsIn('labs')).join('\n'));
    const spec = '{"tolerations":[{"key":"gpu","operator":"Exists"}],"nodeSelector":{"hardware":"gpu"}}';
    const solution = `kubectl taint node node01 gpu=a100:NoSchedule
      kubectl run trainer --image=nginx --overrides='{"spec":${spec}}'; sleep 5`;
    const lab = (script) => sim('--lab=taints/reserve-the-gpu', '-c', script);
    expect(lab('ls manifests')).toMatchObject({ status: 1, stdout: expect.stringContaining('.yaml'), stderr: '' });
    expect(lab(solution)).toMatchObject({ status: 0, stdout: expect.stringContaining('Solved.') });
  });

  test('sim imports a dump', () => {
    const dump = resolve('tests/conformance/dumps/recordings/beyond.txt');
    expect(sim('--import', dump, '-c', 'kubectl get pod filler -o jsonpath={.spec.nodeName}').stdout).toBe('node02');
  });

  test("sim runs a reader's scheduler from the working folder", () => {
    writeFileSync(join(folder, 'mine.js'), "function pick() { return 'node02'; }");
    const script = `deploy-scheduler mine.js --name mine; sleep 10
      kubectl run web --image=nginx --overrides='{"spec":{"schedulerName":"mine"}}'; sleep 5; why web`;
    expect(sim('-c', script).stdout).toContain('Bound to node02 by mine');
  });

  test('the example in docs/api.md passes a strict type check, and prints what the page says', () => {
    const misuse = "// @ts-expect-error\nexport const never = () => cluster.get('Node', 'node01')?.spec.containers;";
    writeFileSync(join(folder, 'example.mts'), `${blockInDocs('ts')}\n${misuse}\n`);
    const tsc = resolve('node_modules/typescript/bin/tsc');
    const compiled = run(process.execPath, tsc, '--strict', '--module', 'nodenext', 'example.mts');
    expect(compiled).toMatchObject({ status: 0, stdout: '' });
    expect(run(process.execPath, 'example.mjs')).toMatchObject({ status: 0, stdout: blockInDocs('text'), stderr: '' });
  });

  test('none of that wrote inside the package', () => {
    expect(files()).toEqual(filesAtFirst);
  });
});
