import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import uPlot from 'uplot';
import type { TimeToKill } from '../../../src/sim/browser.ts';
import { counted, number, seconds } from '../format.ts';
import { axis, type Drawing, type Paint, Plot } from './plot.tsx';

export function Histogram({ timeToKill }: { timeToKill: TimeToKill }): VNode {
  const { histogram, percentiles } = timeToKill;
  const [point, setPoint] = useState<number | null>(null);
  const draw = useCallback(
    (paint: Paint): Drawing => ({
      data: [histogram.map(({ from, to }) => (from + to) / 2), histogram.map(({ count }) => count)],
      options: {
        scales: {
          x: { time: false, range: () => [histogram[0]?.from ?? 0, histogram.at(-1)?.to ?? 1] },
          y: { range: (_plot, _min, max) => [0, max * 1.05] },
        },
        axes: [
          axis(paint, { size: 26, grid: { show: false }, values: (_plot, ticks) => ticks.map(seconds) }),
          axis(paint, { values: (_plot, ticks) => ticks.map((tick) => (tick < 1000 ? tick : `${tick / 1000}k`)) }),
        ],
        series: [
          {},
          {
            fill: paint('--bar'),
            width: 0,
            points: { show: false },
            paths: uPlot.paths.bars?.({ size: [0.88, 64], radius: 0.12 }),
          },
        ],
      },
    }),
    [histogram],
  );
  const bin = point === null ? undefined : histogram[point];
  const label = `Nine fights in ten take from ${seconds(percentiles.p5)} to ${seconds(percentiles.p95)}`;
  return (
    <>
      <Plot label={label} draw={draw} onPoint={setPoint} />
      <p class="legend">
        {bin ? (
          <span>
            {number(bin.from)} to {seconds(bin.to)} <b>{counted(bin.count, 'fight')}</b>
          </span>
        ) : (
          (['p5', 'p25', 'p50', 'p75', 'p95'] as const).map((name) => (
            <span key={name}>
              {name} <b>{seconds(percentiles[name])}</b>
            </span>
          ))
        )}
      </p>
    </>
  );
}
