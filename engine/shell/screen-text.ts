export const CLEAR_SCREEN = '\x1b[H\x1b[2J';

/**
 * Makes a command's output safe to send to a terminal: a control character is shown, as `cat -v` shows it, and not
 * obeyed. Otherwise an annotation could move the cursor, or paint a false prompt.
 */
export function showControls(text: string): string {
  return text.replace(/(?![\t\n]|\r\n)\p{Cc}/gu, (control) => {
    const code = control.charCodeAt(0);
    return `${code < 0x80 ? '' : 'M-'}^${String.fromCharCode((code & 0x7f) ^ 0x40)}`;
  });
}
