import { type Parameter, parametersOf } from './query.ts';

const NUMBER_NAME = /^(?:page(?:d|_?(?:no|nr|num|number))?|pg|pagina|seite|start|offset|skip|limitstart|first)$/;
const CURSOR_NAME = /^(?:cursor|after|before|from|until|continue|page_?from|page_?until|page_?token|max_id)$/;
const PAGE_IN_PATH = /\/(?:page|seite|pagina)[/-]?\d+(?:\/|\.html|\/index\.html)?$/;

export const isPaging = ({ name, value }: Parameter): boolean =>
  (NUMBER_NAME.test(name) && /^\d+$/.test(value)) || CURSOR_NAME.test(name);

export const isPaged = (url: URL): boolean => PAGE_IN_PATH.test(url.pathname) || parametersOf(url).some(isPaging);

/** Equal for all pages of one list or one long text. */
export function seriesOf(url: URL): string {
  const path = url.pathname.replace(PAGE_IN_PATH, '').replace(/\/(?:index\.\w+)?$/, '');
  const rest = parametersOf(url).filter((parameter) => !isPaging(parameter));
  return `${url.origin}${path}?${rest
    .map(({ name, value }) => `${name}=${value}`)
    .sort()
    .join('&')}`;
}

/** Whether `url` is a further page of the same list or text, and not the next article or chapter. */
export const isNextPage = (from: URL, url: URL): boolean => isPaged(url) && seriesOf(url) === seriesOf(from);
