import { askWitness, HttpAgent, type Wire, type Witness } from '@gleaner/session/login';
import { LRUCache } from 'lru-cache';
import { ALWAYS, type Alarms } from './alarms.ts';

/** A hint that has come to nothing this often is how the site always is. */
const FALSE_ALARMS = 2;

export type Finding = Awaited<ReturnType<typeof askWitness>>;

/** Asks one login's witness whether the session lives, as seldom as will do. */
export class Watch {
  private readonly falseAlarms = new LRUCache<string, number>({ max: 1000 });
  private last: { beganAt: number; finding: Promise<Finding> } | undefined;
  private renewedAt = 0;

  constructor(private readonly witness: Witness) {}

  async check(alarms: Alarms, wire: Wire): Promise<Finding> {
    const { disproved, hasDemand, heardAt } = alarms;
    if (disproved) this.falseAlarms.set(disproved, -Infinity);
    const hints = [...alarms.hints].filter((hint) => (this.falseAlarms.get(hint) ?? 0) < FALSE_ALARMS);
    if (!hasDemand && hints.length === 0) return 'alive';

    const finding = await this.findingSince(heardAt, wire);
    if (finding !== 'alive') return finding;
    if (heardAt < this.renewedAt) return 'renewed';
    for (const hint of hints) if (hint !== ALWAYS) this.falseAlarms.set(hint, (this.falseAlarms.get(hint) ?? 0) + 1);
    return finding;
  }

  /** Only a check that began after a reply can vouch for it. */
  private async findingSince(time: number, wire: Wire): Promise<Finding> {
    while (this.last && this.last.beganAt < time) {
      const { last } = this;
      if ((await last.finding) === 'ended') return 'ended';
      if (this.last === last) this.last = undefined;
    }
    if (this.last) return this.last.finding;
    const asked = askWitness(new HttpAgent({ wire }), this.witness).then((finding) => {
      if (finding === 'renewed') this.renewedAt = performance.now();
      return finding;
    });
    // The lease that asks may be lost, which is no fault of those that wait for it.
    this.last = { beganAt: performance.now(), finding: asked.catch(() => 'unknown') };
    return asked;
  }
}
