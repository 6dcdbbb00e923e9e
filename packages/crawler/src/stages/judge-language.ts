import { blankRecord } from '@gleaner/schema';
import { isChosen, languageOf } from '@gleaner/urls';
import type { Result } from '../page.ts';

/**
 * Skips a page that declares another language than the crawl's. A URL that names a chosen one is believed, since many
 * templates declare the same language on every page. The links stay: the way to a translation may lead through the page.
 */
export function judgeLanguage(result: Result, url: URL, languages: string[]): Result {
  const { outcome, status, contentType, title, metadata } = result.record;
  if (languages.length === 0 || outcome !== 'ok' || !metadata.language) return result;
  if (isChosen(languageOf(url, languages) ?? metadata.language, languages) || isChosen(metadata.language, languages))
    return result;
  const record = blankRecord(url.href, 'other_language', `It declares its language as ${metadata.language}.`);
  return {
    record: { ...record, status, contentType, title, metadata },
    trail: { ...result.trail!, optionsHash: undefined },
  };
}
