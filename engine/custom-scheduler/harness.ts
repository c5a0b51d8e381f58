const MAX_LOG_LINES = 50;
const MAX_TEXT = 300;

/**
 * JavaScript that runs inside QuickJS before a reader's code. It returns a function that takes the seed, and
 * that returns one which calls the reader's own, checks what they return, and gives an `Answer` as JSON.
 *
 * QuickJS counts a step for each jump and call, but not for work inside a built-in method. `charge` makes the
 * methods that can do much of it spin first, in proportion, so that the step budget covers them too.
 */
export const HARNESS = `(print, enter) => {
  let seed;
  const { parse, stringify } = JSON;
  const lengthOf = (list) => list.length;
  const charge = (owner, names, size) => {
    for (const name of names.split(' ')) {
      const method = owner[name];
      owner[name] = function (...args) {
        for (let left = size(this, args[0]); left > 0; left -= 8);
        return method.apply(this, args);
      };
    }
  };
  charge(Array.prototype, 'concat copyWithin every fill filter find findIndex findLast findLastIndex flat flatMap', lengthOf);
  charge(Array.prototype, 'forEach includes indexOf join lastIndexOf map reduce reduceRight reverse slice', lengthOf);
  charge(Array.prototype, 'some splice toReversed toSpliced unshift with', lengthOf);
  charge(Array, 'from', (_, source) => source?.length);
  charge(Array.prototype, 'sort toSorted', (list) => list.length * 32);
  charge(String.prototype, 'repeat padStart padEnd', (_, count) => count);

  Math.random = () => {
    let x = (seed = (seed + 0x9e3779b9) | 0);
    x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return ((x ^ (x >>> 16)) >>> 0) / 2 ** 32;
  };
  const cut = (text) => (text.length > ${MAX_TEXT} ? text.substring(0, ${MAX_TEXT}) + '...' : text);
  const show = (value) => {
    if (value instanceof Promise) return 'a promise';
    if (typeof value === 'function') return 'a function';
    try {
      if (typeof value === 'string' || (typeof value === 'object' && !(value instanceof Error))) return cut(stringify(value));
    } catch {}
    return cut(String(value));
  };
  let lines = 0;
  const log = (...values) => {
    if (++lines <= ${MAX_LOG_LINES}) print(cut(values.map((value) => (typeof value === 'string' ? value : show(value))).join(' ')));
    else if (lines === ${MAX_LOG_LINES + 1}) print('(further lines were dropped)');
  };
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };

  // With no prototype, a toJSON that the code has given to all objects is not called.
  const answer = (fields) => stringify({ __proto__: null, ...fields });
  const ask = (input) => {
    const own = {
      pick: typeof pick === 'function' && pick,
      filter: typeof filter === 'function' && filter,
      score: typeof score === 'function' && score,
    };
    const rule = own.pick ? 'pick' : own.score ? 'score' : own.filter ? 'filter' : undefined;
    if (!rule || !input) return answer({ rule });
    const [pod, nodes] = parse(input);
    const names = nodes.map((node) => node.name);
    const call = (name, argument, isValid, wanted) => {
      enter(own[name].lineNumber);
      const value = own[name](pod, argument);
      if (isValid(value)) return value;
      throw name + ' returned ' + show(value) + ', but must return ' + wanted;
    };
    if (own.pick) {
      const isValid = (value) => value === null || names.includes(value?.name ?? value);
      const value = call('pick', nodes, isValid, "one of nodes, a node's name, or null");
      return answer({ rule, picked: value?.name ?? value });
    }
    const passes = nodes.map((node) => !own.filter || call('filter', node, (value) => value === !!value, 'true or false'));
    const scoreOf = (node) => (own.score ? call('score', node, Number.isFinite, 'a finite number') : 0);
    return answer({ rule, scores: nodes.map((node, at) => (passes[at] ? scoreOf(node) : null)) });
  };
  return (first) => ((seed = first), ask);
}`;

export interface Answer {
  /** Absent if the code defines none of the three. */
  readonly rule?: 'pick' | 'filter' | 'score';
  readonly picked?: string | null;
  /** For each node in order; null if `filter` turned it down. */
  readonly scores?: readonly (number | null)[];
}
