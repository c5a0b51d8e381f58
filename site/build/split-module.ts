// Cuts a module in two, so that a bundler can load some of its functions later. Rollup only cuts between modules.
import { parseAst } from 'vite';

type Statement = ReturnType<typeof parseAst>['body'][number] & { start: number; end: number };

/** A top-level statement, or one name of an import. */
interface Part {
  readonly text: string;
  readonly declares: readonly string[];
  readonly mentions: ReadonlySet<string>;
  readonly isImport?: boolean;
  readonly isExported?: boolean;
  readonly isFunction?: boolean;
}

/** Local names count too, which can only keep more than is needed. */
function namesIn(node: object): Set<string> {
  const names = new Set<string>();
  JSON.stringify(node, function (this: { computed?: boolean }, key, value) {
    if ((key === 'property' || key === 'key') && !this.computed) return undefined;
    if (value?.type === 'Identifier') names.add(value.name);
    return value?.type === 'Literal' ? undefined : value;
  });
  return names;
}

function partsOf(statement: Statement, code: string): Part[] {
  const text = code.slice(statement.start, statement.end);
  if (statement.type === 'ImportDeclaration' && statement.specifiers.length > 0) {
    return statement.specifiers.map((specifier) => {
      const { start, end } = specifier as typeof specifier & Pick<Statement, 'start' | 'end'>;
      const clause = specifier.type === 'ImportSpecifier' ? `{ ${code.slice(start, end)} }` : code.slice(start, end);
      const text = `import ${clause} from ${statement.source.raw};`;
      return { text, declares: [specifier.local.name], mentions: new Set(), isImport: true };
    });
  }
  const isExported = statement.type === 'ExportNamedDeclaration';
  const node = isExported ? statement.declaration : statement;
  const isFunction = node?.type === 'FunctionDeclaration';
  const ids =
    node?.type === 'VariableDeclaration'
      ? node.declarations.map(({ id }) => id)
      : isFunction || node?.type === 'ClassDeclaration'
        ? [node.id]
        : [];
  return [{ text, declares: [...namesIn(ids)], mentions: namesIn(statement), isExported, isFunction }];
}

/** The roots, and those of `parts` that they use. In the module's order. */
function reach(parts: readonly Part[], roots: readonly Part[]): Part[] {
  const found = new Set(roots);
  for (const { mentions } of found) {
    for (const part of parts) if (part.declares.some((name) => mentions.has(name))) found.add(part);
  }
  return parts.filter((part) => found.has(part));
}

export interface Halves {
  /** The module less the functions, and less what only they use. Its user declares `names` again. */
  readonly first: string;
  /** Exports the functions. What it shares with the first half it imports from `path`, so nothing exists twice. */
  readonly later: string;
  readonly names: readonly string[];
}

/** `code` is JavaScript. With no `functions` named, all the exported ones go. */
export function splitModule(code: string, path: string, functions: readonly string[] = []): Halves {
  const parts = parseAst(code).body.flatMap((statement) => partsOf(statement as Statement, code));
  const moved = parts.filter(
    ({ isFunction, isExported, declares: [name = ''] }) =>
      isFunction && (functions.length > 0 ? functions.includes(name) : isExported),
  );
  const names = moved.flatMap(({ declares }) => declares);
  if (names.length < Math.max(1, functions.length)) {
    throw new Error(`${path} has no function ${functions.filter((name) => !names.includes(name)).join(', ')}`.trim());
  }
  const rest = parts.filter((part) => !moved.includes(part));
  const first = reach(
    rest,
    rest.filter(({ isExported, declares }) => isExported || declares.length === 0),
  );
  const kept = first.filter(({ isImport }) => !isImport);
  const later = reach(
    parts.filter((part) => !kept.includes(part)),
    moved,
  );
  const shared = kept
    .flatMap(({ declares }) => declares)
    .filter((name) => later.some(({ mentions }) => mentions.has(name)));
  const unexported = (list: readonly string[]): string[] =>
    list.filter((name) => !parts.some(({ isExported, declares }) => isExported && declares.includes(name)));
  const textOf = (half: readonly Part[]): string => half.map(({ text }) => text).join('\n');
  return {
    first: `${textOf(first)}\nexport { ${[...unexported(shared), ...names]} };`,
    later: `import { ${shared} } from ${JSON.stringify(path)};\n${textOf(later)}\nexport { ${unexported(names)} };`,
    names,
  };
}
