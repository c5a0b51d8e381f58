export const en = {
  chapter: (number: number) => `Chapter ${number}`,
};
