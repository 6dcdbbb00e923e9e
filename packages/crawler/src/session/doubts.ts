import type { Outcome } from '@gleaner/schema';
import { demandsLogin, shapeOf } from '@gleaner/session/addresses';
import type { Change } from '@gleaner/session/jar';
import type { Grant } from '@gleaner/session/login';

const WALLS = new Set<Outcome>(['paywall', 'soft_404']);

/** What one lease has seen that could mean that the session has ended. */
export class Doubts {
  /** The site has asked for a login. */
  hasDemand = false;
  /** Weaker signs, each under the name by which a site can be found to give it all the time. */
  readonly hints = new Set<string>();
  /** The hint that the page would have given, if it had not shown that the session lives. */
  disproved: string | undefined;
  /** When the last reply came in. */
  heardAt = 0;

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

  noteRedirect(to: URL, isOwn = true): void {
    if (demandsLogin(to, this.url, this.grant.places)) this.hasDemand = true;
    else if (isOwn && to.pathname === '/' && !to.search) this.hints.add(ALWAYS);
  }

  noteChanges(changes: Change[]): void {
    for (const { cookie, wasPinned } of changes) if (wasPinned) this.hints.add(`cookie ${cookie.name}`);
  }

  noteHtml(bytes: Buffer, url: URL): void {
    const { mark, strangersMark } = this.grant.witness ?? {};
    const hint = `page ${shapeOf(url)}`;
    if (mark && bytes.includes(mark)) {
      [this.hasDemand, this.disproved] = [false, hint];
      this.hints.clear();
    } else if (strangersMark && bytes.includes(strangersMark)) this.hints.add(mark ? ALWAYS : hint);
    else if (mark) this.hints.add(hint);
  }

  noteOutcome(outcome: Outcome): void {
    if (this.disproved) return;
    if (outcome === 'login_required') this.hasDemand = true;
    if (WALLS.has(outcome)) this.hints.add(ALWAYS);
  }
}

/** A hint that is checked however often it comes to nothing. */
export const ALWAYS = 'always';
