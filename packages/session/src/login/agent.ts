import type { IncomingHttpHeaders } from 'node:http';
import type { Identity } from '../cookies/cookie.ts';
import type { Form } from '../forms/find.ts';
import type { Typed } from '../forms/submission.ts';
import type { View } from './view.ts';

export interface Call {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: Buffer | undefined;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** Where it redirects to. */
  location: URL | null;
}

/** Sends one request, under the crawl's limits and guard. Throws `LoginFailure` if no reply comes. */
export type Wire = (call: Call) => Promise<Reply>;

/** What goes through a site's pages: plain requests, or a browser. Both follow redirects. */
export interface Agent {
  open(url: URL): Promise<View>;
  /** Throws `NeedsBrowser` if this agent should leave the form to one. */
  check(form: Form, view: View): void;
  submit(form: Form, typed: Typed, view: View): Promise<View>;
  identity(): Promise<Identity>;
}
