import { EventEmitter } from 'node:events';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import type { Pipe } from './pipe.ts';

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events & { closed: [] };

interface Message {
  id?: number;
  sessionId?: string;
  method?: keyof Events;
  params?: { sessionId?: string };
  result?: unknown;
  error?: { message: string };
}

/** A line to the browser or to one of its tabs, in the Chrome DevTools Protocol. */
export class Session extends EventEmitter<Events> {
  isClosed = false;
  private lastId = 0;
  private readonly calls = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  private readonly tabs = new Map<string, Session>();

  private constructor(
    private readonly pipe: Pipe,
    private readonly id?: string,
  ) {
    super();
    this.setMaxListeners(0);
  }

  static ofBrowser(pipe: Pipe): Session {
    const browser = new Session(pipe);
    pipe.onmessage = browser.route.bind(browser);
    pipe.onclose = () => browser.close();
    browser.on('Target.detachedFromTarget', ({ sessionId }) => browser.tabs.get(sessionId)?.close());
    return browser;
  }

  async attach(targetId: string): Promise<Session> {
    const { sessionId } = await this.send('Target.attachToTarget', { targetId, flatten: true });
    const tab = new Session(this.pipe, sessionId);
    this.tabs.set(sessionId, tab);
    return tab.once('closed', () => this.tabs.delete(sessionId));
  }

  /** Rejects if the browser answers with an error, or the session closes first. */
  send<Method extends keyof Commands>(
    method: Method,
    ...[params]: Commands[Method]['paramsType']
  ): Promise<Commands[Method]['returnType']> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) return reject(new Error('The browser has closed the connection'));
      this.calls.set(++this.lastId, { resolve, reject });
      this.pipe.send({ id: this.lastId, sessionId: this.id, method, params });
    });
  }

  private route(message: Message): void {
    if (message.sessionId) this.tabs.get(message.sessionId)?.receive(message);
    else this.receive(message);
  }

  private receive({ id, method, params, result, error }: Message): void {
    if (id === undefined) return void (this as EventEmitter).emit(method!, params);
    const call = this.calls.get(id);
    this.calls.delete(id);
    if (error) call?.reject(new Error(error.message));
    else call?.resolve(result as never);
  }

  private close(): void {
    this.isClosed = true;
    for (const tab of this.tabs.values()) tab.close();
    this.emit('closed');
    for (const call of this.calls.values()) call.reject(new Error('The browser has closed the connection'));
    this.calls.clear();
  }
}
