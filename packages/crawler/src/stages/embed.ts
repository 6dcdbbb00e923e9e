import type { Network } from '@gleaner/render';
import { Refused } from '@gleaner/retry';
import type { Body } from '../body.ts';
import type { CrawlContext } from '../crawl-context.ts';
import { planRetry } from '../failure.ts';
import { cutShort, unreusable } from '../records.ts';
import { type Arrived, relayFor } from '../rendering/browser.ts';
import { Embeds } from '../rendering/embeds.ts';
import { extract, type Extracted, type Extractor } from './extract.ts';

/** Extracts a body, and again with what it embeds, for as long as that brings more. Throws `Refused` if another try may. */
export async function extractWithEmbeds(
  body: Body,
  arrived: Arrived,
  extractor: Extractor,
  crawl: CrawlContext,
): Promise<Extracted> {
  const { arrival, page, sender } = arrived;
  const connect = async (): Promise<Network> => (await relayFor(arrived, crawl))(sender.signal);
  const embeds = new Embeds(connect, crawl.options.documents !== false);
  const withEmbeds: Extractor = (task) => extractor({ ...task, embedded: embeds.fetched });
  const read = (): Promise<Extracted> => extract(body, arrival, page.lease.kind, withEmbeds, crawl);

  let extracted = await read();
  const mayShowThem = ['ok', 'little_content', 'needs_javascript'].includes(extracted.record.outcome);
  if (!extracted.embeds?.length || extracted.refresh || !mayShowThem) return extracted;
  while (await embeds.fetchAll(extracted.embeds ?? [])) extracted = await read();

  const { trouble } = embeds;
  if (trouble && planRetry(crawl.options.retry, page, trouble)) throw new Refused(trouble);
  // A frame can change while its page does not.
  return unreusable({ ...extracted, record: cutShort(extracted.record, trouble?.reason ?? embeds.cutShort) });
}
