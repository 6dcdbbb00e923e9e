import { isChosen, languageOf } from '../languages.ts';
import type { LinkRule } from './rule.ts';

/** A URL that names no language is read, and then judged by what its page declares. */
export const otherLanguage: LinkRule<'language'> = ({ url }, { options: { languages } }) => {
  const named = languages.length > 0 ? languageOf(url, languages) : undefined;
  return named && !isChosen(named, languages) ? 'language' : undefined;
};
