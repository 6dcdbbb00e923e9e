import { MENTIONS_LOG_IN } from '@gleaner/extraction/logins';
import { phraseVerb } from '@gleaner/urls/verbs';
import type { CheerioAPI } from 'cheerio/slim';
import type { Element } from 'domhandler';
import { isUnseen, lineageOf } from '../forms/controls.ts';
import { Forms, isFolded } from '../forms/find.ts';
import { type FormPage, resolveOn } from '../forms/submission.ts';
import { LOG_IN_NAME, REFUSAL } from '../forms/words.ts';

/** Whether a page is one for a visitor who is logged in. A `plain` one does not say. */
export type Look = 'in' | 'out' | 'plain' | 'missing' | 'broken';

export interface Sight extends FormPage {
  status: number;
  bytes: Buffer;
  /** Each URL that was asked for on the way, the page's own last. */
  hops: URL[];
}

const ALERTS = '[role=alert], [class*=error i], [id*=error i], [class*=danger i], [class*=invalid i], [class*=fail i]';
const MAX_COMPLAINT_CHARS = 200;
/** A page with more text has other things to say than that a login failed. */
const MAX_NOTICE_CHARS = 400;
const MAX_LINKS = 3000;

const tidy = (text: string): string => text.replace(/[\s\p{C}]+/gu, ' ').trim();

/** A page that was reached while logging in, or while checking on a session. */
export class View implements Sight {
  readonly $: CheerioAPI;
  readonly url: URL;
  readonly encoding: string;
  readonly status: number;
  readonly bytes: Buffer;
  readonly hops: URL[];
  readonly forms: Forms;

  constructor(sight: Sight) {
    this.$ = sight.$;
    this.url = sight.url;
    this.encoding = sight.encoding;
    this.status = sight.status;
    this.bytes = sight.bytes;
    this.hops = sight.hops;
    this.forms = new Forms(sight.$);
  }

  get look(): Look {
    if (this.status >= 500 || this.status === 429 || this.status === 408) return 'broken';
    if (this.logOutSigns().length > 0) return 'in';
    if (this.status === 401 || this.status === 403 || this.asksForPassword) return 'out';
    if (this.status >= 400) return 'missing';
    const wasSentOn = this.hops.length > 1 && (this.forms.forName(this.isLoginPage) ?? this.forms.asksForCode());
    return wasSentOn ? 'out' : 'plain';
  }

  get asksForPassword(): boolean {
    const form = this.forms.forPassword();
    return form !== undefined && !isFolded(form);
  }

  get isLoginPage(): boolean {
    return LOG_IN_NAME.test(this.url.pathname) || MENTIONS_LOG_IN.test(this.$('title, h1').text());
  }

  /** The parts of addresses, and the labels, by which the page offers to log out. */
  logOutSigns(): string[] {
    const logsOut = (text: string): boolean => phraseVerb(text) === 'logOut';
    const controls = this.$('a[href], form[action], button, input[type=submit]').toArray().slice(0, MAX_LINKS);
    return controls.flatMap((element) => {
      const { href, action, value } = element.attribs;
      const parts = (href ?? action ?? '').split(/[?&;#]/);
      const inAddress = parts.filter((part) =>
        logsOut(
          part
            .replace(/\.\w+$|\/$/, '')
            .split(/[/=:]/)
            .at(-1)!,
        ),
      );
      const label = element.name === 'form' ? '' : tidy(this.$(element).text()) || (value ?? '');
      return logsOut(label) ? [...inAddress, label] : inAddress;
    });
  }

  /** Where the page says that one logs in. */
  linkToLogin(): URL | undefined {
    const leadsThere = ({ attribs }: Element, label: string): boolean =>
      (label.length < 30 && MENTIONS_LOG_IN.test(label)) ||
      /(?:log|sign)[_-]?(?:in|on)(?:\.\w+)?\/?(?:$|[?&])/i.test(attribs['href'] ?? attribs['src'] ?? '');
    for (const element of this.$('a[href], iframe[src], frame[src]').toArray().slice(0, MAX_LINKS)) {
      if (!leadsThere(element, tidy(this.$(element).text()))) continue;
      const url = resolveOn(this, element.attribs['href'] ?? element.attribs['src']!);
      if (url && /^https?:$/.test(url.protocol) && !url.hash && url.href !== this.url.href) return url;
    }
    return undefined;
  }

  /** The messages that it shows as errors. */
  alerts(): string[] {
    const elements = this.$('body').find(ALERTS).toArray().slice(0, 100);
    const texts = elements.filter((one) => !lineageOf(one).some(isUnseen)).map((one) => tidy(this.$(one).text()));
    return texts.filter((text) => text && text.length <= MAX_NOTICE_CHARS);
  }

  /** What it says against a login that the page `before` it did not say. */
  complaintSince(before: View): string | undefined {
    const known = new Set([...before.alerts(), ...before.lines()]);
    const lines = this.lines();
    const isNotice = this.asksForPassword || lines.join('').length <= MAX_NOTICE_CHARS;
    const said = [...this.alerts(), ...(isNotice ? lines.filter((line) => REFUSAL.test(line)) : [])];
    return said.find((text) => !known.has(text));
  }

  private lines(): string[] {
    const nodes = this.$('body, body *').not('script, style, template, noscript').contents().toArray();
    return nodes.flatMap((node) => (node.nodeType === 3 && 'data' in node && tidy(node.data)) || []);
  }
}

/** A site's words for a message, less the secrets that it may repeat. */
export function quoted(text: string, secrets: string[]): string {
  const hidden = secrets
    .map(tidy)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  return `"${hidden.reduce((rest, secret) => rest.replaceAll(secret, '…'), text).slice(0, MAX_COMPLAINT_CHARS)}"`;
}
