#!/usr/bin/env node
// The installed `schedlab` command. scripts/package/build.js puts its bundle beside `site/` and `lessons/`.
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

const USAGE = `usage: schedlab serve    serves the course on this computer
       schedlab sim      a shell with kubectl, on a simulated cluster
       schedlab --version

Give a command --help for its flags.
`;

const beside = (folder: string): string => fileURLToPath(new URL(folder, import.meta.url));

async function main([command, ...args]: string[]): Promise<number> {
  switch (command) {
    case 'serve':
      return (await import('./serve.ts')).serve(args, beside('site'));
    case 'sim':
      return (await import('./sim.ts')).sim(args, beside('lessons'));
    case '--version':
      process.stdout.write(`${manifest.version}\n`);
      return 0;
    case '-h':
    case '--help':
      process.stdout.write(USAGE);
      return 0;
    default:
      process.stderr.write(command === undefined ? USAGE : `schedlab: unknown command "${command}"\n${USAGE}`);
      return 2;
  }
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(141);
});

process.exitCode = await main(process.argv.slice(2));
