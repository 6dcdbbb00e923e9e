import { decode, encodingOf } from '@gleaner/extraction/decode';
import { readRefresh } from '@gleaner/extraction/logins';
import { queryOf } from '@gleaner/extraction/query';
import { cookieHeader, type Identity } from '../cookies/cookie.ts';
import type { Jar } from '../cookies/jar.ts';
import type { Form } from '../forms/find.ts';
import { actionOf, needOfScripts, type Submission, submissionOf, type Typed } from '../forms/submission.ts';
import { shown } from './addresses.ts';
import type { Agent, Reply, Wire } from './agent.ts';
import { LoginFailure, NeedsBrowser } from './failure.ts';
import type { Trust } from './trust.ts';
import { View } from './view.ts';

/** As many as browsers follow. */
const MAX_HOPS = 20;

export interface HttpOptions {
  wire: Wire;
  /** Left out if the wire has cookies of its own. */
  jar?: Jar;
  /** Left out if nothing is to be typed. */
  trust?: Trust;
  /** A form that is likely to need its scripts is left to the browser. */
  hasBrowser?: boolean;
}

/** Goes through pages as a browser without scripts does. */
export class HttpAgent implements Agent {
  constructor(private readonly options: HttpOptions) {}

  open(url: URL): Promise<View> {
    return this.navigate({ url, method: 'GET' }, undefined, false);
  }

  check(form: Form, view: View): void {
    const need = needOfScripts(form, view);
    if (need === 'certain' || (need === 'likely' && this.options.hasBrowser))
      throw new NeedsBrowser(`The form at ${shown(view.url)} is sent by a script.`);
    this.options.trust!.require(actionOf(form, view)!);
  }

  submit(form: Form, typed: Typed, view: View): Promise<View> {
    return this.navigate(submissionOf(form, typed, view, actionOf(form, view)!), view.url, true);
  }

  identity(): Promise<Identity> {
    return Promise.resolve({ cookies: this.options.jar?.all() ?? [], storage: [] });
  }

  private async navigate(first: Submission, from: URL | undefined, isSecret: boolean): Promise<View> {
    const hops: URL[] = [];
    for (let next = first; hops.length <= MAX_HOPS;) {
      if (isSecret) this.options.trust!.require(next.url);
      hops.push(next.url);
      const reply = await this.send(next, from);
      if (reply.location && /^https?:$/.test(reply.location.protocol)) {
        const repeats = reply.status === 307 || reply.status === 308;
        isSecret &&= repeats || (first.method === 'GET' && reply.location.search === first.url.search);
        next = repeats ? { ...next, url: reply.location } : { url: reply.location, method: 'GET' };
        continue;
      }
      const view = await viewOf(reply, hops);
      const onward = wayOn(view, reply);
      if (!onward) return view;
      [next, from, isSecret] = [onward, view.url, false];
    }
    throw new LoginFailure(`${shown(first.url)} redirects more than ${MAX_HOPS} times.`, 'impossible');
  }

  private async send({ url, method, body }: Submission, from: URL | undefined): Promise<Reply> {
    const { wire, jar } = this.options;
    const cookie = cookieHeader(jar?.cookiesFor(url) ?? []);
    // Checks against forged requests look at these two.
    const headers = {
      ...(from && { referer: from.origin === url.origin ? from.href : `${from.origin}/` }),
      ...(from && method === 'POST' && { origin: from.origin }),
      ...(body && { 'content-type': body.type }),
      ...(cookie && { cookie }),
    };
    const reply = await wire({ url, method, headers, body: body?.bytes });
    jar?.receive(reply.headers['set-cookie'], url);
    return reply;
  }
}

async function viewOf({ status, headers, body: bytes }: Reply, hops: URL[]): Promise<View> {
  const url = hops.at(-1)!;
  const source = { bytes, url: url.href, contentType: headers['content-type'] ?? null };
  const encoding = await encodingOf(source, 'html');
  return new View({ $: queryOf({ ...source, encoding }), url, encoding, status, bytes, hops });
}

/** Where a page that is only a stop on the way goes by itself. */
function wayOn(view: View, { headers }: Reply): Submission | undefined {
  if (view.status >= 400 || view.asksForPassword) return undefined;
  const form = view.forms.handingOn();
  const action = form && actionOf(form, view);
  if (form && action) return submissionOf(form, new Map(), view, action);
  const html = decode({ bytes: view.bytes, contentType: null, encoding: view.encoding }, 'html');
  const refresh = readRefresh(html, view.url.href, headers['refresh']?.toString());
  return refresh.kind === 'redirect' ? { url: new URL(refresh.url), method: 'GET' } : undefined;
}
