import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { decimal, duration } from '../ui/format.ts';
import type { Pace } from './pace.ts';

const MAX_POINTS = 60;
const SHORTEST_STRETCH_MS = 1000;

/** The next round number, whose half is round too. */
function ceiling(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * [1, 2, 3, 4, 6, 8, 10].find((step) => step * unit >= value)!;
}

export function SpeedChart({ pace }: { pace: Pace }): VNode {
  const [pointed, point] = useState<number>();
  const spanMs = pace.last.at - pace.startedAt;
  const rates = pace.rates(Math.max(Math.min(Math.floor(spanMs / SHORTEST_STRETCH_MS), MAX_POINTS), 1));
  const peak = Math.max(...rates);
  const top = ceiling(peak * 1.05 || 1);

  const x = (index: number): number => (100 * (index + 0.5)) / rates.length;
  const y = (rate: number): number => 100 - (100 * rate) / top;
  const line = `M0,${y(rates[0]!)} ${rates.map((rate, index) => `L${x(index)},${y(rate)}`).join(' ')} H100`;
  const follow = ({ currentTarget, clientX }: PointerEvent & { currentTarget: HTMLElement }): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    point(Math.floor(((clientX - left) / width) * rates.length));
  };
  const rate = pointed === undefined ? undefined : rates[pointed];

  return (
    <div class="chart" role="img" aria-label={`Pages a second over ${duration(spanMs)}, at most ${decimal(peak)}`}>
      <div class="y">
        {[1, 0.5, 0].map((share) => (
          <span>{decimal(top * share)}</span>
        ))}
      </div>
      <div class="plot" onPointerMove={follow} onPointerLeave={() => point(undefined)}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="rules" d="M0,0H100M0,50H100M0,100H100" />
          <path class="area" d={`${line} V100 H0 Z`} />
          <path class="line" d={line} />
          {rate !== undefined && <path class="cursor" d={`M${x(pointed!)},0V100`} />}
        </svg>
        {rate !== undefined && (
          <span class="tip" style={{ left: `${x(pointed!)}%`, translate: `-${x(pointed!)}%` }}>
            {decimal(rate)} a second at {duration((spanMs * x(pointed!)) / 100)}
          </span>
        )}
      </div>
      <div class="x">
        {[0, 0.5, 1].map((share) => (
          <span>{duration(spanMs * share)}</span>
        ))}
      </div>
    </div>
  );
}
