import BarChart from 'blessed-contrib/lib/widget/charts/bar';
import LineChart from 'blessed-contrib/lib/widget/charts/line';
import type { Display } from './display';
import type { Size } from './geometry';

// blessed-contrib is slow to load, so this file is only ever imported on demand.

export interface ChartCell {
  readonly char: string;
  /** The line or bar that the cell belongs to; undefined for axes and labels. */
  readonly series: number | undefined;
}

export type ChartPicture = readonly (readonly ChartCell[])[];

/** contrib draws each series in the next colour from here, which we read back as its number. */
const FIRST_COLOR = 16;
const AXIS_COLOR = 'white';
const HEADROOM = 1.12;

/** Has contrib draw a chart, and takes its cells, so that it follows our theme and clipping. */
function capture(
  Chart: typeof LineChart,
  display: Display,
  options: object,
  data: object,
): ChartPicture {
  const { screen } = display;
  const chart = new Chart({ ...options, screen });
  // It is never put on the screen: this event is all that it needs to make its canvas.
  chart.emit('attach');
  chart.setData(data);
  const drawing = chart.ctx._canvas.frame();

  return drawing.split('\n').map((line) => {
    let series: number | undefined;
    const cells: ChartCell[] = [];
    // eslint-disable-next-line no-control-regex -- contrib colours its cells with escape sequences
    for (const [char, code] of line.matchAll(/\x1b\[([^m]*)m|./g)) {
      if (code === undefined) cells.push({ char, series });
      else series = /^[34]8;5;/.test(code) ? Number(code.slice(5)) - FIRST_COLOR : undefined;
    }
    return cells;
  });
}

export interface Lines {
  readonly labels: readonly string[];
  readonly series: readonly (readonly number[])[];
  readonly top: number;
}

export function lineChart(
  display: Display,
  { width, height }: Size,
  { labels, series, top }: Lines,
): ChartPicture {
  const options = {
    // contrib keeps a margin for a border that we draw ourselves.
    width: width + 6,
    height: height + 3,
    // The top label needs some room above it.
    maxY: top * HEADROOM,
    numYLabels: (height >= 10 ? 4 : 2) * HEADROOM,
    xLabelPadding: 8,
    xPadding: 8,
    style: { text: AXIS_COLOR, baseline: AXIS_COLOR },
  };
  const data = series.map((y, index) => ({ x: labels, y, style: { line: FIRST_COLOR + index } }));
  return capture(LineChart, display, options, data);
}

/** Bars of equal width without labels, the tallest as high as the picture. */
export function barChart(
  display: Display,
  { width, height }: Size,
  values: readonly number[],
  pitch: number,
): ChartPicture {
  const chart = {
    width: width + 2,
    height: height + 5,
    xOffset: 0,
    maxHeight: 1e-9,
    showText: false,
  };
  const options = {
    ...chart,
    barWidth: Math.max(1, pitch - 3),
    barSpacing: pitch,
    barBgColor: FIRST_COLOR,
  };
  return capture(BarChart, display, options, { titles: [], data: values }).slice(1, height + 1);
}
