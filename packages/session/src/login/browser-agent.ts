import { queryOf } from '@gleaner/extraction/query';
import type { Identity } from '../cookies/cookie.ts';
import type { Control } from '../forms/controls.ts';
import type { Form } from '../forms/find.ts';
import { actionOf, type Typed } from '../forms/submission.ts';
import type { Agent, Call, Reply, Wire } from './agent.ts';
import { LoginFailure } from './failure.ts';
import type { Trust } from './trust.ts';
import { View } from './view.ts';

/** A tab that is worked as a person would. Each call ends when the page has come to rest. */
export interface Hands {
  open(url: URL): Promise<void>;
  /** The page with its shadow trees. Each control has a `data-control`, and what is not shown is `hidden`. */
  look(): Promise<{ url: string; html: string }>;
  /** Types into controls, and then presses the button, or Enter if there is none. */
  enter(typed: [control: string, text: string][], button: string | undefined): Promise<void>;
  identity(): Promise<Identity>;
}

export interface BrowserCall extends Call {
  /** Chromium's name for what it is wanted as. `Page` is the tab's own document. */
  type: string;
}

/** Runs `work` in a new tab that has these cookies, and whose every request goes to `fetch`. */
export type Browse = <Value>(
  start: { identity: Identity; fetch: (call: BrowserCall) => Promise<Reply> },
  work: (hands: Hands) => Promise<Value>,
) => Promise<Value>;

const idOf = ({ element }: Control): string => element.attribs['data-control']!;

/** Goes through pages in a browser, and keeps their scripts from sending the password elsewhere. */
export class BrowserAgent implements Agent {
  hands!: Hands;
  private hops: URL[] = [];
  private status = 200;
  /** The page in the tab has been typed into. */
  private holdsSecret = false;
  private failure: LoginFailure | undefined;
  private withheld: URL | undefined;
  private hasSent = false;
  private readonly spellings: string[];

  constructor(
    private readonly wire: Wire,
    private readonly trust: Trust,
    password: string,
  ) {
    const inForm = new URLSearchParams({ '': password }).toString().slice(1);
    this.spellings = [password, inForm, encodeURIComponent(password), JSON.stringify(password).slice(1, -1)];
  }

  async open(url: URL): Promise<View> {
    this.begin();
    await this.hands.open(url);
    return this.view();
  }

  check(form: Form, view: View): void {
    const action = form.element && actionOf(form, view);
    if (action) this.trust.require(action);
  }

  async submit({ button }: Form, typed: Typed): Promise<View> {
    this.begin();
    this.holdsSecret = true;
    await this.hands.enter(
      [...typed].map(([control, text]) => [idOf(control), text]),
      button && idOf(button),
    );
    if (this.withheld && !this.hasSent) throw this.trust.refusal(this.withheld);
    return this.view();
  }

  identity(): Promise<Identity> {
    return this.hands.identity();
  }

  async fetch({ type, ...call }: BrowserCall): Promise<Reply> {
    const isPage = type === 'Page';
    const isData = type === 'XHR' || type === 'Fetch' || type === 'Preflight';
    if (this.holdsSecret && !this.trust.allows(call.url)) {
      // A script may encode what it sends in any way, so it gets no request of its own to a stranger.
      if (this.carriesPassword(call)) throw (this.failure = this.trust.refusal(call.url));
      if (isData) this.withheld ??= call.url;
      if (!isPage && type !== 'Stylesheet' && (type !== 'Script' || call.url.search))
        throw this.trust.refusal(call.url);
    }
    this.hasSent ||= isPage || (isData && call.method !== 'GET');
    if (isPage) this.hops.push(call.url);
    try {
      const reply = await this.wire(call);
      if (isPage || (isData && this.holdsSecret && call.method === 'POST' && this.carriesPassword(call)))
        this.status = reply.status;
      if (isPage && !reply.location && reply.status !== 204) this.holdsSecret = false;
      return reply;
    } catch (error) {
      if (error instanceof LoginFailure && (isPage || this.carriesPassword(call))) this.failure = error;
      throw error;
    }
  }

  private carriesPassword({ url, body }: Call): boolean {
    const sent = `${url.search} ${body?.toString() ?? ''}`;
    return this.spellings.some((spelling) => sent.includes(spelling));
  }

  private begin(): void {
    [this.hops, this.status, this.hasSent, this.withheld] = [[], 200, false, undefined];
  }

  private async view(): Promise<View> {
    if (this.failure) throw this.failure;
    const page = await this.hands.look();
    const [url, bytes] = [new URL(page.url), Buffer.from(page.html)];
    const $ = queryOf({ bytes, url: page.url, contentType: 'text/html', encoding: 'utf-8' });
    const hops = this.hops.at(-1)?.href === url.href ? this.hops : [...this.hops, url];
    return new View({ $, url, encoding: 'utf-8', status: this.status, bytes, hops });
  }
}
