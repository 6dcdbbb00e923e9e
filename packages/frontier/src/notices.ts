import { type Client, NOTICES } from '@gleaner/redis';
import type { Audience } from './crawl-state.ts';

/** A crawl has ended, or has work for an audience. */
export type Notice = 'ended' | Audience;

type Listener = (notice: Notice, crawlId: string) => void;

/** Wake-ups. They only cut latency: whoever listens also polls, so a lost one loses nothing. */
export class Notices {
  private readonly listeners = new Set<Listener>();
  private subscriber: Client | undefined;

  constructor(private readonly client: Client) {}

  publish(notice: Notice, crawlId: string): void {
    this.client.publish(NOTICES, `${notice} ${crawlId}`).catch(() => {});
  }

  /** Returns the function that stops the listening. */
  listen(listener: Listener): () => void {
    this.subscriber ??= this.subscribe();
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.subscriber?.disconnect();
  }

  private subscribe(): Client {
    const subscriber: Client = (this.client as { duplicate(): Client }).duplicate();
    subscriber.on('error', () => {});
    subscriber.on('message', (_channel: string, message: string) => {
      const [notice, crawlId] = message.split(' ') as [Notice, string];
      for (const listener of this.listeners) listener(notice, crawlId);
    });
    subscriber.subscribe(NOTICES).catch(() => {});
    return subscriber;
  }
}
