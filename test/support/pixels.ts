import { createCanvas, ImageData } from '@napi-rs/canvas';

/** Red, green, blue and alpha, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

const BLOCK = 10;

/** From 0 to 255, the mean difference in the block of 10×10 in which two pictures differ most. */
export function difference(a: Pixels, b: Pixels) {
  const across = Math.ceil(a.width / BLOCK);
  const sums = new Float64Array(across * Math.ceil(a.height / BLOCK));
  for (let y = 0; y < a.height; y++)
    for (let x = 0; x < a.width; x++) {
      const [here, there] = [(y * a.width + x) * 4, (y * b.width + x) * 4];
      const gap = (part: number) => Math.abs(a.data[here + part] - b.data[there + part]);
      sums[Math.floor(y / BLOCK) * across + Math.floor(x / BLOCK)] += Math.max(
        gap(0),
        gap(1),
        gap(2),
      );
    }
  return Math.max(...sums) / BLOCK ** 2;
}

/** The share of the pixels that have about this colour. */
export function shareOf({ data }: Pixels, color: number) {
  const [red, green, blue] = [color >> 16, (color >> 8) & 255, color & 255];
  const isNear = (at: number, part: number) => Math.abs(data[at] - part) <= 4;
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (isNear(at, red) && isNear(at + 1, green) && isNear(at + 2, blue)) count++;
  return (count * 4) / data.length;
}

export function canvasOf({ width, height, data }: Pixels) {
  const canvas = createCanvas(width, height);
  canvas
    .getContext('2d')
    .putImageData(new ImageData(Uint8ClampedArray.from(data), width, height), 0, 0);
  return canvas;
}
