import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { QUIZ, VERSION } from './records.ts';

/** As in a browser, the items are the object's own properties. */
class TestStorage {
  static isFull = false;
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    if (TestStorage.isFull) throw new DOMException('', 'QuotaExceededError');
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Fresh modules on the same storage. */
async function openTab() {
  vi.resetModules();
  return {
    ...(await import('./store.ts')),
    ...(await import('./labs.ts')),
    ...(await import('./code.ts')),
    ...(await import('./quizzes.ts')),
    ...(await import('./outline.ts')),
    ...(await import('./export.ts')),
    ...(await import('./import.ts')),
  };
}

const samples = new URL('samples/', import.meta.url);
const sample = readFileSync(new URL('version-1.json', samples), 'utf8');
const fileOf = (records, version = 1) => new Blob([JSON.stringify({ format: 'schedlab-progress', version, records })]);
const work = (...scripts) => ({
  actions: scripts.map((script) => ({ do: 'run', script, at: 0, end: 0 })),
  elapsed: 0,
  hints: 0,
});
const worksOf = (lab) => tab.attemptsOf(lab).map((attempt) => attempt.work);
let tab: Awaited<ReturnType<typeof openTab>>;

beforeEach(async () => {
  TestStorage.isFull = false;
  vi.stubGlobal('localStorage', new TestStorage());
  let now = 1000;
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  tab = await openTab();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe('saved samples', () => {
  test('there is one of each version', () => {
    expect(readdirSync(samples)).toEqual(Array.from({ length: VERSION }, (_, index) => `version-${index + 1}.json`));
  });

  test('version 1 is read, and exported as it came', async () => {
    expect(await tab.importProgress(new Blob([sample]))).toMatchObject({ merged: 8, damaged: 0, isStored: true });
    tab = await openTab();
    expect(tab.isFinished('taints/reserve-the-gpu')).toBe(true);
    expect(tab.isMissed('quiz/taints/countdown')).toBe(true);
    expect(tab.savedCode(tab.OWN_SCHEDULER)).toBe('const pick = () => null;\n');
    expect(tab.read(QUIZ, 'taints/tolerate-every-taint')?.answer).toEqual(['kind: Pod\n# café\n']);
    expect(tab.attemptsOf('taints/reserve-the-gpu')).toMatchObject([
      { id: '1x9k2m4', work: { hints: 1, elapsed: 15000 } },
    ]);
    expect(JSON.parse(tab.exportProgress())).toEqual(JSON.parse(sample));
  });
});

test('an import that brings other code keeps both texts', async () => {
  tab.saveCode('a/mine', 'ours');
  await tab.importProgress(fileOf({ 'code/a/mine': { text: 'theirs', version: 1, savedAt: 9000 } }));
  expect(tab.versionsOf('a/mine').map(tab.savedCode)).toEqual(['ours']);
  expect(tab.savedCode('a/mine')).toBe('theirs');
});

test('a quiz stays missed until it is reviewed, and solved for good', () => {
  const states = (['wrong', 'right', undefined, 'reviewed', 'wrong'] as const)
    .map((mark) => tab.saveAnswer('a/b', ['x'], mark))
    .map(({ isSolved, isMissed }) => [isSolved, isMissed]);
  expect(states).toEqual([
    [false, true],
    [true, true],
    [true, true],
    [true, false],
    [true, true],
  ]);
});

test('the next thing undone is in the chapter last worked on, and then round the course', () => {
  const chapters = ['a', 'b'].map((slug) => ({
    slug,
    title: slug,
    href: `/${slug}/`,
    tasks: tab.tasksIn(`<Quiz id="${slug}/q" /> <Example id="${slug}/e" /> <Lab id="${slug}/l" />`),
  }));
  expect(tab.nextIn(chapters)).toBe('not begun');
  tab.saveAnswer('b/q', ['x'], 'wrong');
  expect(tab.nextIn(chapters)).toMatchObject({ href: '/b/#quiz-q' });
  tab.saveAnswer('b/q', ['y'], 'right');
  expect(tab.nextIn(chapters)).toMatchObject({ href: '/b/#lab-l' });
  tab.finish('b/l');
  expect(tab.nextIn(chapters)).toMatchObject({ href: '/a/' });
  tab.finish('a/l');
  tab.saveAnswer('a/q', ['y'], 'right');
  expect(tab.nextIn(chapters)).toBe('finished');
});

describe('lab work', () => {
  test('is saved over its own attempt', () => {
    tab.keepWork('a/l')(work('1'));
    const keep = tab.keepWork('a/l', tab.attemptsOf('a/l')[0]);
    keep(work('1', '2'));
    keep(work('1', '2', '3'));
    expect(worksOf('a/l')).toEqual([work('1', '2', '3')]);
    expect(worksOf('a/l-two')).toEqual([]);
  });

  test('forks once when another tab has changed it', async () => {
    tab.keepWork('a/l')(work('1'));
    const [ours, theirs] = [tab, await openTab()].map((each) => each.keepWork('a/l', each.attemptsOf('a/l')[0]));
    theirs?.(work('1', 'theirs'));
    ours?.(work('1', 'ours'));
    ours?.(work('1', 'ours', 'more'));
    expect(worksOf('a/l')).toEqual([work('1', 'ours', 'more'), work('1', 'theirs')]);
  });

  test('that did not fit is not lost to another tab that goes on with the attempt', async () => {
    tab.keepWork('a/l')(work('1'));
    const [ours, theirs] = [tab, await openTab()].map((each) => each.keepWork('a/l', each.attemptsOf('a/l')[0]));
    TestStorage.isFull = true;
    ours?.(work('1', 'ours'));
    TestStorage.isFull = false;
    theirs?.(work('1', 'theirs'));
    ours?.(work('1', 'ours', 'more'));
    expect(worksOf('a/l')).toEqual([work('1', 'ours', 'more'), work('1', 'theirs')]);
  });
});

describe('trouble with storage', () => {
  test('when full, work is held and exported, and is stored once there is room', () => {
    tab.finish('a/old');
    TestStorage.isFull = true;
    tab.finish('a/l');
    expect(tab.currentProblems()).toEqual(['full']);
    expect(tab.exportProgress()).toContain('lab/a/l');
    TestStorage.isFull = false;
    tab.remove(['lab/a/old']);
    expect(Object.keys(localStorage)).toEqual(['schedlab:lab/a/l']);
    expect(tab.currentProblems()).toEqual([]);
  });

  test('when disabled, work is held', () => {
    vi.stubGlobal('localStorage', null);
    tab.keepWork('a/l')(work('1'));
    expect(worksOf('a/l')).toEqual([work('1')]);
    expect(tab.currentProblems()).toEqual(['disabled']);
  });

  test.each([
    ['{"answer": [', 'damaged'],
    ['null', 'damaged'],
    ['{"version":1,"savedAt":1,"answer":"x","isSolved":true,"isMissed":true}', 'damaged'],
    ['{"version":2,"picks":[]}', 'newer'],
  ])('%s is reported as %s, exported, and never overwritten', async (text, problem) => {
    localStorage.setItem('schedlab:quiz/a/q', text);
    expect(tab.read(QUIZ, 'a/q')).toBeUndefined();
    expect(tab.currentProblems()).toEqual([problem]);
    const record = tab.saveAnswer('a/q', ['x'], 'right');
    expect(await tab.importProgress(fileOf({ 'quiz/a/q': record }))).toMatchObject({ blocked: 1 });
    expect(JSON.parse(tab.exportProgress())).toMatchObject({
      records: { 'quiz/a/q': record },
      unreadable: { 'quiz/a/q': text },
    });
    expect(localStorage.getItem('schedlab:quiz/a/q')).toBe(text);
  });

  test('removing a damaged record makes way for the answer that was held', () => {
    localStorage.setItem('schedlab:quiz/a/q', '{');
    const record = tab.saveAnswer('a/q', ['x'], 'right');
    tab.removeDamaged();
    expect(JSON.parse(localStorage.getItem('schedlab:quiz/a/q') ?? '')).toEqual(record);
  });

  test('damaged work is skipped', () => {
    localStorage.setItem('schedlab:work/a/l/x', JSON.stringify({ ...work(5), version: 1, savedAt: 1 }));
    expect(worksOf('a/l')).toEqual([]);
    expect(tab.currentProblems()).toEqual(['damaged']);
  });
});

describe('import', () => {
  test.each([
    ['UTF-8 with a BOM', `\ufeff${sample.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${sample}`, 'utf16le')],
  ])('reads %s', async (_, content) => {
    await tab.importProgress(new Blob([content]));
    expect(JSON.parse(tab.exportProgress())).toEqual(JSON.parse(sample));
  });

  test.each([
    ['empty', new Blob([' \n'])],
    ['not-json', new Blob([sample.slice(0, 200)])],
    ['not-progress', new Blob(['{"kind": "Pod"}'])],
    ['not-progress', fileOf([])],
    ['newer', fileOf(JSON.parse(sample).records, 2)],
    ['too-large', new Blob([sample, new Uint8Array(25 * 2 ** 20)])],
  ])('refuses a file as %s', async (refusal, file) => {
    expect(await tab.importProgress(file)).toBe(refusal);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test('keeps unknown kinds, ids and fields whole, and skips what it cannot read', async () => {
    const records = {
      'badge/x': { version: 1, savedAt: 1, due: [3] },
      'lab/gone/l': { version: 1, savedAt: 1, stars: 2 },
    };
    const file = fileOf({ ...records, 'lab/a/l': { version: 2 }, 'quiz/a/q': 5 });
    expect(await tab.importProgress(file)).toMatchObject({ merged: 2, newer: 1, damaged: 1 });
    expect(JSON.parse(tab.exportProgress()).records).toEqual(records);
  });

  test('keeps the newer answer, and what the older had earned', async () => {
    const ours = tab.saveAnswer('a/q', ['ours'], 'wrong');
    await tab.importProgress(fileOf({ 'quiz/a/q': { ...ours, answer: ['old'], isSolved: true, savedAt: 1 } }));
    expect(tab.read(QUIZ, 'a/q')).toMatchObject({ answer: ['ours'], isSolved: true, isMissed: true });
    await tab.importProgress(fileOf({ 'quiz/a/q': { ...ours, answer: ['new'], savedAt: 9000 } }));
    expect(tab.read(QUIZ, 'a/q')).toMatchObject({ answer: ['new'], isSolved: true });
  });

  test.each([
    [work('1'), 1, [work('1', '2')]],
    [work('1', '2', '3'), 9000, [work('1', '2', '3')]],
    [work('1', 'x'), 1, [work('1', '2'), work('1', 'x')]],
    [work('1', 'x'), 9000, [work('1', 'x'), work('1', '2')]],
  ])('keeps both copies of lab work only where they have parted (%#)', async (theirs, savedAt, expected) => {
    tab.keepWork('a/l')(work('1', '2'));
    const file = fileOf({ [`work/a/l/${tab.attemptsOf('a/l')[0]?.id}`]: { ...theirs, version: 1, savedAt } });
    await tab.importProgress(file);
    expect(await tab.importProgress(file)).toMatchObject({ merged: 0, unchanged: 1 });
    expect(worksOf('a/l')).toEqual(expected);
  });
});
