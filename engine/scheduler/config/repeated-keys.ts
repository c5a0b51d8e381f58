import { isScalar, parseDocument, visit } from 'yaml';
import { quote } from '../../api/quote.ts';

/** kubectl lets the later of two equal keys win. kube-scheduler refuses the file. */
export function repeatedKeys(text: string): string[] {
  const repeats: string[] = [];
  visit(parseDocument(text, { schema: 'failsafe', uniqueKeys: false }), {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key, value } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) {
          const line = text.slice(0, ((value ?? key) as typeof key).range?.[0]).split('\n').length;
          repeats.push(`\n  line ${line}: key ${quote(String(key.value))} already set in map`);
        }
        seen.add(key.value);
      }
    },
  });
  return repeats.length > 0 ? [`yaml: unmarshal errors:${repeats.join('')}`] : [];
}
