import { translate } from '../i18n/index.ts';
import { strings } from './strings.ts';

export const { lang } = document.documentElement;
export const words = translate(strings, lang);
