import { translate } from '../i18n/index.ts';
import { strings } from './explanation-strings.ts';

export const words = translate(strings, document.documentElement.lang);
export const { engine } = words;
