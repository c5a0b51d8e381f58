// Prints the table of docs/performance.md, and fails if a target is missed.
// usage: npm run -s bench -- [--nodes N] [--pods N] [NAME...]
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { BENCHMARKS } from './benchmarks.ts';
import { runSim } from './measure.ts';

const { values, positionals } = parseArgs({
  options: { nodes: { type: 'string', default: '1000' }, pods: { type: 'string', default: '5000' } },
  allowPositionals: true,
});
const base = { nodes: Number(values.nodes), pods: Number(values.pods) };
const names = Object.keys(BENCHMARKS);
if (
  !positionals.every((name) => names.includes(name)) ||
  !Object.values(base).every((n) => Number.isInteger(n) && n > 0)
) {
  console.error(`usage: npm run -s bench -- [--nodes N] [--pods N] [${names.join('|')}]...`);
  process.exit(2);
}

// The first run after a change builds the bundle.
runSim({ workload: { nodes: 10, pods: 10 } });
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}\n`);
console.log('| Work | Result | Target |\n| --- | --- | --- |');
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  for await (const { work, result, target } of benchmark(base)) {
    console.log(`| ${work} | ${result} | ${target ? `${target.text}: ${target.isMet ? 'met' : 'MISSED'}` : ''} |`);
    if (target?.isMet === false) process.exitCode = 1;
  }
}
