import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

/** Without what `npm run` and Vitest set, as in a user's own terminal. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_|VITEST|(NODE_ENV|BASE_URL|MODE|DEV|PROD|SSR|TEST)$)/.test(name),
  ),
);

export const exec = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });

/** Each is given a scratch folder, and resolves to what to give `npm install`. */
export const SOURCES = {
  async 'npm pack'(scratch) {
    const { stdout } = await exec('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
    return join(scratch, stdout.trim());
  },

  /** A repository of the working tree, so that changes which are not committed are tested too. */
  async 'a git URL'(scratch) {
    const repository = join(scratch, 'schedlab.git');
    await exec('.', 'git', 'init', '--bare', repository);
    const settings = ['user.name=test', 'user.email=test@example.org', 'commit.gpgsign=false'].flatMap((each) => [
      '-c',
      each,
    ]);
    const git = (...args) => exec('.', 'git', ...settings, `--git-dir=${repository}`, '--work-tree=.', ...args);
    await git('add', '--all');
    await git('commit', '--quiet', '--message=Working tree');
    return `git+${pathToFileURL(repository)}`;
  },
};
