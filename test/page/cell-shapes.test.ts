import { boxesOf } from '../../src/page/cell-shapes';

const cell = { width: 7, height: 14 };

/** The pixels that a character fills along one edge of its cell. */
function edge(char: string, side: 'left' | 'right' | 'top' | 'bottom') {
  const isInked = (x: number, y: number) =>
    boxesOf(char, cell)!.some(
      ([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height,
    );
  const { width, height } = cell;
  return side === 'left' || side === 'right'
    ? [...Array(height).keys()].filter((y) => isInked(side === 'left' ? 0 : width - 1, y))
    : [...Array(width).keys()].filter((x) => isInked(x, side === 'top' ? 0 : height - 1));
}

test.each(['┌─', '─┼', '━╋', '╔═', '═╗', '╚╝', '╞╪', '╪╡', '▀▘', '▗▄'])(
  '%s meet side by side',
  ([first, second]) => {
    expect(edge(first, 'right')).not.toEqual([]);
    expect(edge(first, 'right')).toEqual(edge(second, 'left'));
  },
);

test.each(['┌│', '│╽', '╽╿', '┃╿', '╔╚', '╗╝', '╪│', '▄▔'])(
  '%s meet one above the other',
  ([first, second]) => {
    expect(edge(first, 'bottom')).not.toEqual([]);
    expect(edge(first, 'bottom')).toEqual(edge(second, 'top'));
  },
);
