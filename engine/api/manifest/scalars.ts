export type Scalar = string | number | boolean | null;

const spelt = (spellings: string, value: Scalar): [string, Scalar][] =>
  spellings.split(' ').map((spelling) => [spelling, value]);

const WORDS = new Map([
  ...spelt('y Y yes Yes YES true True TRUE on On ON', true),
  ...spelt('n N no No NO false False FALSE off Off OFF', false),
  ...spelt(' ~ null Null NULL', null),
  ...spelt('.nan .NaN .NAN', Number.NaN),
  ...spelt('.inf .Inf .INF +.inf +.Inf +.INF', Number.POSITIVE_INFINITY),
  ...spelt('-.inf -.Inf -.INF', Number.NEGATIVE_INFINITY),
]);
const RADIX_INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+)$/i;
const DECIMAL = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;

/** What unquoted text means to go-yaml v2: YAML 1.1, except that dates and `1:30` stay strings. */
export function resolvePlain(text: string): Scalar {
  const word = WORDS.get(text);
  if (word !== undefined) return word;
  if (!/^[-+.\d]/.test(text)) return text;
  const digits = text.replaceAll('_', '');
  const [, sign, integer] = RADIX_INTEGER.exec(digits) ?? [];
  if (integer) {
    const size = Number(integer.replace(/^0(?=\d)/, '0o'));
    if (size < 2 ** 64) return sign === '-' ? 0 - size : size;
  }
  return DECIMAL.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : text;
}
