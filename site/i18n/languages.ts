/** The languages besides English. `name` is how the engine names a table of words: `korean.ts` beside `english.ts`. */
export const LANGUAGES = {
  ko: { label: '한국어', name: 'korean' },
  ja: { label: '日本語', name: 'japanese' },
} as const;

export type Language = keyof typeof LANGUAGES;
