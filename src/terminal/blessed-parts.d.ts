// The parts of blessed and blessed-contrib that we load, one by one: their entry points load
// every widget, which would double the time to the first frame.

declare module 'blessed/lib/widgets/screen' {
  /** A packed style and a character. */
  export type Cell = [number, string];
  export type Row = Cell[] & { dirty: boolean };

  export default class Screen {
    constructor(options: object);
    /** What is to be shown, and what the terminal shows. */
    readonly lines: Row[];
    readonly olines: Row[];
    readonly program: {
      cols: number;
      rows: number;
      cup(row: number, column: number): void;
      showCursor(): void;
      hideCursor(): void;
      _write(text: string): void;
      flush(): void;
    };
    render(): void;
    draw(firstRow: number, lastRow: number): void;

    alloc(): void;
    enter(): void;
    leave(): void;
    destroy(): void;
  }
}

declare module 'blessed/lib/widgets/box' {
  export default class Box {
    constructor(options: object);
    position: { left: number; top: number; width: number; height: number };
    hidden: boolean;
    render(): void;
    emit(event: string): void;
  }
}

declare module 'blessed/lib/tput' {
  export default class Tput {
    setup: () => void;
  }
}

declare module 'blessed-contrib/lib/widget/charts/*' {
  import Box from 'blessed/lib/widgets/box';

  export default class Chart extends Box {
    readonly ctx: { _canvas: { frame(): string } };
    setData(data: object): void;
  }
}
