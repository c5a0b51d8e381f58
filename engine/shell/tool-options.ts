// GNU's spellings of options, rewritten as the ones that just-bash's tools take.

/**
 * Writes `-iA3` as `-i -A 3`, and `--name=3` as its letter in `long`. `valued` lists the letters that have a value.
 * With `isLeading`, the options end at the first operand. Each group is an option with its value, or operands.
 */
export function optionGroups(
  args: readonly string[],
  valued: string,
  { long = {}, isLeading = false }: { long?: Readonly<Record<string, string>>; isLeading?: boolean } = {},
): string[][] {
  const [groups, rest]: [string[][], string[]] = [[], [...args]];
  for (let given = rest.shift(); given !== undefined; given = rest.shift()) {
    if (given === '--' || (isLeading && !given.startsWith('-'))) return [...groups, [given, ...rest]];
    const [, name = '', value = ''] = /^(--[\w-]+)(?:=(.*))?$/s.exec(given) ?? [];
    const arg = long[name] ? `-${long[name]}${value}` : given;
    if (!/^-[a-zA-Z]/.test(arg)) {
      groups.push([arg]);
      continue;
    }
    for (let at = 1; at < arg.length; at++) {
      const letter = arg.charAt(at);
      if (!valued.includes(letter)) groups.push([`-${letter}`]);
      else {
        groups.push([`-${letter}`, ...(at + 1 < arg.length ? [arg.slice(at + 1)] : rest.splice(0, 1))]);
        break;
      }
    }
  }
  return groups;
}

const GREP_LONG = {
  '--after-context': 'A',
  '--before-context': 'B',
  '--context': 'C',
  '--regexp': 'e',
  '--no-messages': 's',
};

/** `-2` is short for `-C 2`. Nothing here prints in colour, buffers or is binary. */
export function grepOptions(args: readonly string[]): string[][] {
  return optionGroups(args, 'ABCefm', { long: GREP_LONG })
    .filter(([option = '']) => !/^(?:--colou?r(?:=\w+)?|--line-buffered|--text|-[aIG])$/.test(option))
    .map((group) => (/^-\d+$/.test(group[0] ?? '') ? ['-C', group.join().slice(1)] : group));
}

/** `-f` matters only for a file that cannot be opened, and there is none. */
export function cpOptions(args: readonly string[]): string[] {
  return optionGroups(args, '', { long: { '--archive': 'a', '--force': 'f' } })
    .filter(([option]) => option !== '-f')
    .flatMap((group) => (group[0] === '-a' ? ['-r', '-p'] : group));
}

const XARGS_LONG = { '--max-args': 'n', '--max-procs': 'P', '--delimiter': 'd' };

export function xargsOptions(args: readonly string[]): string[] {
  // `-i` is the older `-I`, whose value may be left out.
  const end = args.findIndex((arg, at) => !arg.startsWith('-') && !/^-[IPdn]$/.test(args[at - 1] ?? ''));
  const modern = args.map((arg, at) => {
    const replace = end < 0 || at < end ? /^(?:-([rt]*)i|--replace=?)(.*)$/.exec(arg) : null;
    return replace ? `-${replace[1] ?? ''}I${replace[2] || '{}'}` : arg;
  });
  const groups = optionGroups(modern, 'IPdn', { long: XARGS_LONG, isLeading: true });
  // With `-I`, an item is a whole line.
  const has = (option: string): boolean => groups.some(([first]) => first === option);
  return [...(has('-I') && !has('-d') && !has('-0') ? ['-d', '\n'] : []), ...groups.flat()];
}

/** The suffix of `-i.bak` apart, since just-bash would ignore it. */
export function sedOptions(args: readonly string[]): { groups: string[][]; backupSuffix: string } {
  let backupSuffix = '';
  const plain = args.map((arg) =>
    arg.replace(/^(?:-([nrEsu]*)i|--in-place=?)(.*)$/, (_, letters: string | undefined, suffix: string) => {
      backupSuffix = suffix;
      return `-${letters ?? ''}i`;
    }),
  );
  const groups = optionGroups(plain, 'ef', { long: { '--expression': 'e', '--file': 'f', '--unbuffered': 'u' } });
  return { groups: groups.filter(([option]) => option !== '-u'), backupSuffix };
}
