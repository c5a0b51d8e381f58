// Asks real Kubernetes afresh, and saves its answers for `npm test` to replay. See docs/conformance.md.
const SUITES = ['placements', 'scheduler-configs', 'transcripts', 'quizzes', 'labs', 'drills', 'dumps'];

const [suite, ...args] = process.argv.slice(2);
if (suite !== undefined && !SUITES.includes(suite)) {
  console.error(`usage: npm run record -- [${SUITES.join('|')} [ARGUMENT...]]`);
  process.exit(2);
}
for (const name of suite ? [suite] : SUITES) await (await import(`./${name}/record.ts`)).record(args);
process.exit();

export {};
