import { PREPARE, READER, type Reader } from '#page';
import type { Protocol } from 'devtools-protocol';
import type { LoadedApp } from './app-routes.ts';
import { refused } from './failures.ts';
import type { Session } from './protocol.ts';

export const WINDOW = { width: 1280, height: 1024 };
/**
 * Pages are laid out for `WINDOW` whatever the real one's size, and a small one costs less. If Chromium's toolbars
 * filled it, a page would get one frame a second and no screenshot.
 */
const SPECK = { width: 64, height: 256 };
/** A tab's process holds on to some memory of each page, so it is replaced after this many loads, or pages. */
const LIFE = { loads: 12, pages: 100 };
/** An empty page of the tab's origin. One of another origin would cost a new process. */
const BLANK_PATH = '/.well-known/gleaner-blank';

const STORAGE = 'local_storage,indexeddb,cache_storage,file_systems';

export interface TabOwner {
  /** Stands for the crawl and the origin. */
  key: string;
  origin: string;
  userAgent: string;
  /** A script that runs before those of each page. */
  prelude?: string | undefined;
}

/** Whoever has the tab for one page. */
export interface Guest {
  onRequest(paused: Protocol.Fetch.RequestPausedEvent): void;
  onCrash(): void;
  onClose(): void;
}

/** A tab in a browser context of its own, which shares no cookie, storage, cache or process with any other. */
export class Tab {
  /** Without one, every request is refused. */
  guest: Guest | undefined;
  /** The page that it still shows, if its router can be sent on to another. */
  app: LoadedApp | undefined;
  isBlank = true;
  isSound = true;
  private loads = 0;
  private pages = 0;
  private worldId: number | undefined;
  private closing: Promise<void> | undefined;

  private constructor(
    private readonly browser: Session,
    private readonly contextId: string,
    readonly session: Session,
    /** The main frame has the id of its tab. */
    readonly frameId: string,
    readonly owner: TabOwner,
  ) {
    session.on('Fetch.requestPaused', (paused) => this.route(paused));
    session.on('Page.javascriptDialogOpening', ({ type }) => {
      session.send('Page.handleJavaScriptDialog', { accept: type === 'beforeunload' }).catch(() => {});
    });
    session.once('Inspector.targetCrashed', () => {
      this.isSound = false;
      this.guest?.onCrash();
    });
    session.once('closed', () => {
      this.isSound = false;
      this.guest?.onClose();
    });
  }

  static async open(browser: Session, owner: TabOwner): Promise<Tab> {
    const { browserContextId } = await browser.send('Target.createBrowserContext', {});
    const [{ targetId }] = await Promise.all([
      browser.send('Target.createTarget', { url: 'about:blank', browserContextId, ...SPECK }),
      browser.send('Browser.setDownloadBehavior', { behavior: 'deny', browserContextId }),
    ]);
    const session = await browser.attach(targetId);
    const tab = new Tab(browser, browserContextId, session, targetId, owner);
    await Promise.all([
      session.send('Fetch.enable', {}),
      session.send('Page.enable', {}),
      session.send('Page.addScriptToEvaluateOnNewDocument', { source: PREPARE }),
      owner.prelude && session.send('Page.addScriptToEvaluateOnNewDocument', { source: owner.prelude }),
      session.send('Emulation.setUserAgentOverride', { userAgent: owner.userAgent }),
      session.send('Emulation.setDeviceMetricsOverride', {
        ...WINDOW,
        deviceScaleFactor: 1,
        mobile: false,
        dontSetVisibleSize: true,
      }),
      session.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
    ]);
    return tab;
  }

  get isWorn(): boolean {
    return !this.isSound || this.loads >= LIFE.loads || this.pages >= LIFE.pages;
  }

  async load(url: URL): Promise<void> {
    // A change of the fragment alone would load nothing.
    if (url.hash && this.loads > 0) await this.call('forgetAddress', this.owner.origin + BLANK_PATH);
    this.isBlank = false;
    this.loads++;
    this.pages++;
    await this.navigate(url.href);
  }

  /** Sends the loaded app's router on to another of its pages. */
  async goTo(url: URL): Promise<void> {
    this.pages++;
    await this.call('goTo', url.href);
  }

  /** Ends the page, and only then clears what it stored, since a page may store something as it ends. */
  async wipe(): Promise<void> {
    this.app = undefined;
    if ((await this.call('end')) === 'running') await this.unload();
    await this.browser.send('Storage.clearCookies', { browserContextId: this.contextId });
    this.isBlank = true;
  }

  async cookies(): Promise<Protocol.Network.Cookie[]> {
    return (await this.browser.send('Storage.getCookies', { browserContextId: this.contextId })).cookies;
  }

  /** Calls the reader in the page. */
  async call<Method extends keyof Reader>(
    method: Method,
    ...parameters: Parameters<Reader[Method]>
  ): Promise<Awaited<ReturnType<Reader[Method]>>> {
    const run = async (): Promise<Protocol.Runtime.EvaluateResponse> => {
      const setUp = this.worldId === undefined ? `${READER};` : '';
      this.worldId ??= (
        await this.session.send('Page.createIsolatedWorld', { frameId: this.frameId })
      ).executionContextId;
      const expression = `${setUp}reader.${method}(...${JSON.stringify(parameters)})`;
      return this.session.send('Runtime.evaluate', {
        expression,
        contextId: this.worldId,
        returnByValue: true,
        awaitPromise: true,
      });
    };
    const { result, exceptionDetails } = await run().catch(() => {
      // The page has replaced its document without a request, as a javascript: URL does.
      this.worldId = undefined;
      return run();
    });
    if (exceptionDetails) throw refused('unreadable', 'What its scripts have built cannot be read.');
    return result.value;
  }

  close(): Promise<void> {
    this.isSound = false;
    return (this.closing ??= this.browser.send('Target.disposeBrowserContext', { browserContextId: this.contextId }));
  }

  private async unload(): Promise<void> {
    const { origin } = this.owner;
    await this.navigate(origin + BLANK_PATH);
    await this.session.send('Runtime.evaluate', { expression: 'sessionStorage.clear(); name = ""' });
    await this.session.send('Storage.clearDataForOrigin', { origin, storageTypes: STORAGE });
  }

  private async navigate(url: string): Promise<void> {
    this.worldId = undefined;
    const { errorText } = await this.session.send('Page.navigate', { url });
    if (errorText) throw refused('unreadable', `The browser cannot show it (${errorText}).`);
  }

  private route(paused: Protocol.Fetch.RequestPausedEvent): void {
    const { requestId, request } = paused;
    const isForBlank = request.url === this.owner.origin + BLANK_PATH;
    if (this.guest && !isForBlank) return this.guest.onRequest(paused);
    // An app whose request has failed may show that on its next page.
    this.app = undefined;
    const responseHeaders = [{ name: 'content-type', value: 'text/html' }];
    const answered =
      isForBlank && !this.guest
        ? this.session.send('Fetch.fulfillRequest', { requestId, responseCode: 200, responseHeaders, body: '' })
        : this.session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    answered.catch(() => {});
  }
}
