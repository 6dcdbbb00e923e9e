import type { FetchResponse } from '@gleaner/fetcher';
import type { Outcome, PageRecord } from '@gleaner/schema';
import { demandsLogin, shapeOf } from '@gleaner/session/addresses';
import type { Change } from '@gleaner/session/jar';
import type { Grant } from '@gleaner/session/login';

const MAX_ERROR_PAGE_BYTES = 1024 * 1024;
const WALLS = new Set<Outcome>(['paywall', 'soft_404']);

/** What one lease has seen that could mean that the session has ended. */
export class Alarms {
  /** The site has asked for a login. */
  hasDemand = false;
  /** Weaker signs, each under the name by which a site can be found to give it all the time. */
  readonly hints = new Set<string>();
  /** The hint that the page would have given, if it had not shown that the session lives. */
  disproved: string | undefined;
  /** When the last reply came in. */
  heardAt = 0;
  private isCleared = false;

  constructor(
    private readonly grant: Grant,
    private readonly url: URL,
  ) {}

  get isRaised(): boolean {
    return this.hasDemand || this.hints.size > 0;
  }

  /** `isOwn` is false for what the page's scripts ask for. */
  noteReply(status: number, location: URL | null, isOwn: boolean): void {
    this.heardAt = performance.now();
    if (status === 401 || (status === 403 && isOwn)) this.hasDemand = true;
    // Some sites do not admit to a stranger that a private page exists.
    if (status === 404 && isOwn) this.hints.add(ALWAYS);
    if (location) this.noteRedirect(location, isOwn);
  }

  private noteRedirect(to: URL, isOwn: boolean): void {
    if (demandsLogin(to, this.url, this.grant.places)) this.hasDemand = true;
    else if (isOwn && to.pathname === '/' && !to.search) this.hints.add(ALWAYS);
  }

  noteChanges(changes: Change[]): void {
    for (const { cookie, wasPinned } of changes) if (wasPinned) this.hints.add(`cookie ${cookie.name}`);
  }

  noteHtml(bytes: Buffer, url: URL): void {
    const { mark, strangersMark, look } = this.grant.witness ?? {};
    const shape = shapeOf(url);
    const isMarked = mark !== undefined && bytes.includes(mark);
    if (strangersMark && bytes.includes(strangersMark)) {
      this.hints.add(mark && !isMarked ? ALWAYS : `link ${shape}`);
    } else if (isMarked) {
      this.disproved = `page ${shape}`;
      // A user's name may also stand in what a stranger sees.
      this.isCleared = look === 'in';
      if (!this.isCleared) return;
      this.hasDemand = false;
      this.hints.clear();
    } else if (mark) {
      this.hints.add(`page ${shape}`);
    }
  }

  /** A crawl has no use for the body of a 404, but it may save asking the witness. */
  async noteMissing(response: FetchResponse, url: URL): Promise<void> {
    if (response.status !== 404 || !this.grant.witness?.mark) return;
    const bytes = await response.bytes(MAX_ERROR_PAGE_BYTES).catch(() => undefined);
    if (bytes) this.noteHtml(bytes, url);
  }

  noteRecord({ outcome, redirectsTo }: Pick<PageRecord, 'outcome' | 'redirectsTo'>): void {
    if (this.isCleared) return;
    if (redirectsTo) this.noteRedirect(new URL(redirectsTo), true);
    if (outcome === 'login_required') this.hasDemand = true;
    if (WALLS.has(outcome)) this.hints.add(ALWAYS);
  }
}

/** A hint that is checked however often it comes to nothing. */
export const ALWAYS = 'always';
