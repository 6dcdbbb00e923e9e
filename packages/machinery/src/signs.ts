import type { PageRecord } from '@gleaner/schema';
import type { ClueReader } from './clues/index.ts';
import { COMMANDS, REPOSITORY_WORDS } from './clues/words.ts';
import { isPaging } from './paging.ts';
import { additionsTo, namesPage, parametersOf, segmentsOf, spellingOf, withParameters } from './query.ts';
import { type Shape, shapeOf } from './shape.ts';

/** A page as it was read. */
export interface Seen {
  record: Pick<PageRecord, 'url' | 'contentType' | 'markdown' | 'truncated' | 'metadata'>;
  links: string[];
  /** Its robots directives. */
  directives: string[];
  /** It has a field for a password or a longer text. */
  hasForm?: boolean | undefined;
}

/** Less prose than this is a few sentences. */
const LITTLE = 250;
const NEXT_TO_NOTHING = 120;
const LINKED_SHARE = 0.2;
const TIME = /\b\d\d?:\d\d\b|\b\d{4}-\d\d-\d\d\b|\bago\b/g;
const CLOCK = /\b\d\d?:\d\d\b/;
const DIFF = /@@ -\d+(?:,\d+)? \+\d+|diff --git /;
const OLD_VERSION =
  /\b(?:old(?:er)?|previous|archived|outdated) (?:revision|version) of (?:this|the) (?:page|document|article)|\brevision as of\b/i;

/**
 * Whether `noindex` sets a page apart on the site that this start page is of. A staging site says it everywhere. A
 * start page that says it and yet names itself as canonical shows that the site's content does so.
 */
export const trustsNoindex = ({ record, directives }: Pick<Seen, 'record' | 'directives'>): boolean =>
  !directives.includes('noindex') || record.metadata.canonical !== null;

/** What a page shows of its role. Each sign is worked out only if it is asked for. */
export class Signs {
  readonly url: URL;
  private knownShape: Shape | undefined;
  private knownLinks: URL[] | undefined;

  constructor(
    private readonly seen: Seen,
    private readonly clues: ClueReader,
    private readonly siteTrustsNoindex: boolean,
  ) {
    this.url = new URL(seen.record.url);
  }

  /** Undefined in a map, and for a text that `maxChars` cut. */
  private get shape(): Shape | undefined {
    const { markdown, truncated } = this.seen.record;
    return markdown === null || truncated ? undefined : (this.knownShape ??= shapeOf(markdown, this.url));
  }

  private get links(): URL[] {
    const own = `${this.url.origin}/`;
    return (this.knownLinks ??= this.seen.links.filter((link) => link.startsWith(own)).map((link) => new URL(link)));
  }

  /** A page that has a canonical URL presents itself as content, whatever else it says. */
  get isNoindex(): boolean {
    const { directives, record } = this.seen;
    return this.siteTrustsNoindex && directives.includes('noindex') && record.metadata.canonical === null;
  }

  get isNofollow(): boolean {
    return this.seen.directives.includes('nofollow');
  }

  get isText(): boolean {
    return !/html/.test(this.seen.record.contentType ?? 'html');
  }

  get hasLittleProse(): boolean {
    return this.shape !== undefined && this.shape.prose < LITTLE;
  }

  get isShort(): boolean {
    return this.shape !== undefined && this.shape.text < LITTLE;
  }

  get isEmpty(): boolean {
    return this.shape !== undefined && this.shape.text < NEXT_TO_NOTHING;
  }

  get isForm(): boolean {
    return this.seen.hasForm === true && this.hasLittleProse;
  }

  /** Links and excerpts, with hardly any words of its own. */
  get isList(): boolean {
    if (!this.shape || !this.hasLittleProse) return false;
    const { teasers, links, linked, text, prose } = this.shape;
    return (
      teasers > 0 ||
      (links.length > 0 && linked >= text * LINKED_SHARE && (links.length >= 3 || prose < NEXT_TO_NOTHING / 2))
    );
  }

  /** Lines of times, and of links to revisions or to numbered versions of `base`. */
  isLog(base: string | undefined): boolean {
    if (!this.shape || !this.hasLittleProse || !this.seen.record.markdown!.match(TIME)) return false;
    const isVersion = (link: string): boolean => link !== base && link.replace(/\/\d+$/, '') === base;
    return this.shape.links.some(
      (link) => isVersion(link) || (URL.canParse(link) && this.showsRevision(new URL(link))),
    );
  }

  get hasClockTimes(): boolean {
    return CLOCK.test(this.seen.record.markdown ?? '');
  }

  get isDiff(): boolean {
    return DIFF.test(this.seen.record.markdown ?? '') && this.links.some((link) => this.showsRevision(link));
  }

  get saysItIsOld(): boolean {
    return OLD_VERSION.test(this.seen.record.markdown?.slice(0, 1000) ?? '');
  }

  /** It is one of many pages that are fixed to a commit, and has that commit's log or diff beside it. */
  isInRepository(): boolean {
    return this.links.some((link) =>
      this.clues.all(link).some(({ commit, strength }) => commit && strength === 'sure'),
    );
  }

  /**
   * It links to its own URL with one word of the path exchanged, as `/blame/a.c` does to `/tree/a.c`, `/log/a.c` and
   * `/diff/a.c`. A manual has pages for `log` and `diff` side by side too, but no file below each.
   */
  hasViewsOfFile(): boolean {
    const own = segmentsOf(this.url);
    const views = new Set<string>();
    const last = own.length - (this.url.search === '' ? 1 : 0);
    for (const link of this.links) {
      const other = segmentsOf(link);
      const at = other.findIndex((word, index) => word !== own[index]);
      if (at < 0 || at >= last || link.search !== this.url.search || link.pathname.endsWith('.html')) continue;
      if (other.slice(at + 1).join('/') === own.slice(at + 1).join('/')) views.add(other[at]!).add(own[at]!);
    }
    const ofHistory = [...views].filter((word) => COMMANDS.get(word) === 'revision');
    return ofHistory.length >= 3 && [...views].some((word) => REPOSITORY_WORDS.has(word));
  }

  linksTo(href: string | undefined): boolean {
    const spelling = href === undefined ? undefined : spellingOf(new URL(href));
    return spelling !== undefined && this.links.some((link) => spellingOf(link) === spelling);
  }

  namesAsCanonical(href: string | undefined): boolean {
    const { canonical } = this.seen.record.metadata;
    return href !== undefined && canonical !== null && spellingOf(new URL(canonical)) === spellingOf(new URL(href));
  }

  /** It links to its own URL with fewer parameters. Further pages of a text do so too, and do not count. */
  get isVariant(): boolean {
    if (this.url.search === '') return false;
    return this.links.some(
      (link) => (link.search !== '' || namesPage(link)) && !additionsTo(link, this.url).every(isPaging),
    );
  }

  /** Its URL is another page's plus a number, and it offers that page's history, with a diff or under `noindex`. */
  get isNumberedVersion(): boolean {
    const { url } = this;
    const parameters = parametersOf(url);
    const numbers = parameters.filter((each) => /^\d+$/.test(each.value) && !isPaging(each));
    const bases = numbers.map((number) =>
      withParameters(
        url,
        parameters.filter((each) => each !== number),
      ),
    );
    if (url.search === '' && /.\/\d+$/.test(url.pathname)) bases.push(url.href.replace(/\/\d+$/, ''));
    const spellings = bases
      .map((base) => new URL(base))
      .filter((base) => base.search !== '' || namesPage(base))
      .map(spellingOf);
    if (spellings.length === 0) return false;

    const tools = this.links.filter((link) => /history|diff/.test(link.href)).flatMap((link) => this.clues.all(link));
    return (
      (this.isNoindex || tools.some(({ text }) => text.includes('diff'))) &&
      tools.some(({ text, base }) => text.includes('history') && base && spellings.includes(spellingOf(new URL(base))))
    );
  }

  private showsRevision(link: URL): boolean {
    return this.clues
      .all(link)
      .some(({ role, strength, commit }) => role === 'revision' && (strength !== 'weak' || commit));
  }
}
