import { type CrawlRequestInput, DOCUMENT_TYPES, folderSchema } from '@gleaner/schema';
import type { Setup } from '../step.ts';
import type { Settings } from './settings.ts';
import { startUrlsOf } from './start-urls.ts';
import { type Data, fill, refuse } from './workflow-data.ts';

const LONGEST_FETCH_MS = 3_600_000;

type Part = Partial<CrawlRequestInput>;

/** To `include` a star is a wildcard, so fragments that hold one go as regular expressions that match only themselves. */
function filtersOf({ urlsContaining }: Settings): Part {
  if (!urlsContaining.some((fragment) => fragment.includes('*'))) return { include: urlsContaining };
  return {
    patterns: { on: 'url', include: urlsContaining.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')) },
  };
}

const everyType = (wish: 'read' | 'keep'): Part['attachments'] =>
  Object.fromEntries(DOCUMENT_TYPES.map((type) => [type, wish]));

function typesReadBy({ processLinkedDocuments, processLinkedPdfs }: Settings): Part['attachments'] {
  if (processLinkedDocuments) return everyType('read');
  return processLinkedPdfs ? { pdf: 'read' } : {};
}

function documentsOf(settings: Settings, data: Data, { hasS3 }: Setup): Part {
  const read = typesReadBy(settings);
  if (!settings.downloadAttachedFiles) return { documents: false, attachments: read };

  const destination = settings.documentDestination === 's3' ? 's3' : 'documents';
  if (destination === 's3' && !hasS3)
    refuse(
      'settings.documentDestination',
      '"s3" needs the GLEANER_S3_* settings; "document_plugin" works without them',
    );
  const folder = fill(settings.folderName, data, 'settings.folderName') || undefined;
  if (folder && !folderSchema.safeParse(folder).success)
    refuse('settings.folderName', 'is longer than 200 characters once it is filled');
  return {
    documents: false,
    attachments: { ...everyType('keep'), ...read },
    files: { destination, folder },
  };
}

function retryOf({ retryConfig: config }: Settings): CrawlRequestInput['retry'] {
  if (!config) return { maxAttempts: 1 };
  return {
    type: config.retryType,
    maxAttempts: config.maxAttempts,
    delayMs: config.backoffPeriod,
    maxDelayMs: config.maxBackoffPeriod,
    multiplier: config.backoffMultiplier,
  };
}

export function crawlRequestOf(settings: Settings, data: Data, setup: Setup): CrawlRequestInput {
  const { followLinks, depth, scrapeSpeed, rateLimit, concurrency, timeout } = settings;
  return {
    urls: startUrlsOf(settings, data),
    follow: followLinks,
    depth,
    scope: 'host',
    sitemaps: false,
    ...filtersOf(settings),
    ...documentsOf(settings, data, setup),
    speed: scrapeSpeed === 'custom' ? { rate: rateLimit, concurrency } : scrapeSpeed,
    deadlineMs: timeout,
    ...(timeout !== null && { timeoutMs: Math.min(timeout, LONGEST_FETCH_MS) }),
    retry: retryOf(settings),
    login: settings.login,
  };
}
