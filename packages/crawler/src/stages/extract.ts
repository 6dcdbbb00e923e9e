import { hash } from 'node:crypto';
import type { Extraction } from '@gleaner/extraction';
import type { Task } from '@gleaner/extraction-pool';
import { documentTypeOf, sniff, unsupportedReason } from '@gleaner/extraction/sniff';
import type { Kind } from '@gleaner/frontier';
import { Refused } from '@gleaner/retry';
import { type DocumentType, groupOf } from '@gleaner/schema';
import { withoutAnchor } from '@gleaner/urls';
import type { Body } from '../body.ts';
import type { CrawlContext } from '../crawl-context.ts';
import { NOT_TAKEN, wishesFor, wishFor } from '../documents.ts';
import type { Arrival, Read } from '../page.ts';
import { headerRecord, type Recording, resultOf, unread, unreusable } from '../records.ts';
import { reusableCopy } from '../reuse.ts';

/** Runs a task in an extraction thread. */
export type Extractor = (task: Task) => Promise<Extraction>;

export interface Extracted extends Read {
  /** What a document that the crawl takes turned out to be. */
  documentType?: DocumentType;
  /** It is the baseline's copy. */
  isReused?: true;
}

type Extracting = Recording & Pick<CrawlContext, 'shapingOptions'>;
type BodyOf<Name> = Extract<Body, { kind: Name }>;

/** Turns a body into a record and its trail. `kind` is that of the page's lease. */
export async function extract(
  body: Body,
  arrival: Arrival,
  kind: Kind,
  extractor: Extractor,
  crawl: Extracting,
): Promise<Extracted> {
  const reader = new BodyReader(arrival, extractor, crawl);
  switch (body.kind) {
    case 'unread':
      return unread(crawl, arrival, body.outcome, body.reason);
    case 'unchanged':
      return { ...body.copy, isReused: true };
    case 'page':
      return reader.page(body);
    case 'rendered':
      return reader.rendered(body);
    case 'errorPage':
      return reader.errorPage(body);
    case 'listing':
      return reader.listing(body);
    case 'document':
      return reader.document(body, kind);
    case 'foreign':
      return reader.foreign();
  }
}

class BodyReader {
  private readonly contentType: string | null;

  constructor(
    private readonly arrival: Arrival,
    private readonly extractor: Extractor,
    private readonly crawl: Extracting,
  ) {
    this.contentType = arrival.response.headers['content-type'] ?? null;
  }

  async page({ bytes }: BodyOf<'page'>): Promise<Extracted> {
    const { options, optionsHash } = this.crawl;
    const sourceHash = options.content === 'none' ? undefined : hash('sha1', bytes, 'base64url');
    const copy = reusableCopy(this.arrival, optionsHash, sourceHash);
    return copy ? { ...copy, isReused: true } : this.resultOf(await this.run(bytes), sourceHash);
  }

  async rendered({ bytes, shown, encoding }: BodyOf<'rendered'>): Promise<Read> {
    if ('noBrowser' in shown) return this.resultOf(await this.run(bytes));
    if ('redirectsTo' in shown)
      return { record: headerRecord(this.arrival, 'ok', null), refresh: withoutAnchor(shown.redirectsTo) };
    const asShown = {
      contentType: 'text/html; charset=utf-8',
      queryEncoding: encoding,
      judgeShells: false,
      rendered: true,
    };
    const read = this.resultOf(await this.run(Buffer.from(shown.html), asShown));
    read.record.rendered = true;
    // The same shell can show other content next time.
    return unreusable(read);
  }

  /** Throws its refusal unless it is a wall. */
  async errorPage({ bytes, refusal }: BodyOf<'errorPage'>): Promise<Read> {
    const extraction = await this.run(bytes, this.withContent('markdown'));
    if (groupOf(extraction.outcome) !== 'notContent') throw new Refused(refusal);
    return this.resultOf({ ...extraction, links: [], refresh: null });
  }

  /** It gets a record of its own, as every start URL does. */
  async listing({ bytes }: BodyOf<'listing'>): Promise<Read> {
    const { crawl, arrival } = this;
    const isReadable = bytes.length <= crawl.options.maxBytes.page && sniff(bytes, this.contentType) !== 'unsupported';
    if (!isReadable)
      return unread(
        crawl,
        arrival,
        'unsupported_type',
        'It is a sitemap or a feed, and only its list of pages is read.',
      );
    // The list is not in the trail, so the next crawl must read it again even if it has not changed.
    return unreusable({ ...this.resultOf(await this.run(bytes)), refresh: null });
  }

  async document({ file: { path, size }, type }: BodyOf<'document'>, kind: Kind): Promise<Extracted> {
    const { crawl, arrival } = this;
    const textIsWanted = wishesFor(crawl.options, kind, type).every(({ text }) => text);
    let extraction = await this.run({ path, size }, this.withContent(textIsWanted ? 'markdown' : 'none'));
    const documentType = documentTypeOf(type) ?? documentTypeOf(extraction.kind);
    if (!documentType) return this.resultOf(extraction);

    const wish = wishFor(crawl.options, kind, documentType);
    if (!wish.takes) return unread(crawl, arrival, 'unsupported_type', NOT_TAKEN);
    if (wish.text && !textIsWanted) extraction = await this.run({ path, size }, this.withContent('markdown'));
    return { ...this.resultOf(extraction), documentType };
  }

  /** What stands unless the plug-in gives a text. */
  foreign(): Read {
    const { trail } = unread(this.crawl, this.arrival, 'ok', null);
    return { record: headerRecord(this.arrival, 'unsupported_type', unsupportedReason(this.contentType)), trail };
  }

  private run(body: Task['body'], more: Partial<Task> = {}): Promise<Extraction> {
    const { url, response } = this.arrival;
    return this.extractor({
      body,
      url: url.href,
      contentType: this.contentType,
      status: response.status,
      refresh: response.headers['refresh']?.toString(),
      options: this.crawl.shapingOptions,
      judgeShells: this.crawl.options.render === 'auto',
      seeksDoubt: true,
      ...more,
    });
  }

  private withContent(content: Task['options']['content']): Partial<Task> {
    return { options: { ...this.crawl.shapingOptions, content } };
  }

  private resultOf(extraction: Extraction, sourceHash?: string): Read {
    return resultOf(this.crawl, this.arrival, extraction, sourceHash);
  }
}
