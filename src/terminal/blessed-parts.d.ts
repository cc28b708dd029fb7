// The parts of blessed and blessed-contrib that we load, one by one: their entry points load
// every widget, which would double the time to the first frame.

declare module 'blessed/lib/widgets/screen' {
  /** A packed style and a character. */
  export type Cell = [number, string];
  export type Row = Cell[] & { dirty: boolean };

  export default class Screen {
    constructor(options: object);
    /** Lists a new screen, and with the first takes the process's signals. */
    static bind: (screen: Screen) => void;
    /** What is to be shown, and what the terminal shows. */
    lines: Row[];
    olines: Row[];
    readonly program: {
      cols: number;
      rows: number;
      cup(row: number, column: number): void;
      clear(): void;
      showCursor(): void;
      hideCursor(): void;
      alternateBuffer(): void;
      normalBuffer(): void;
      _write(text: string): void;
      flush(): void;
    };
    render(): void;
    draw(firstRow: number, lastRow: number): void;

    enter(): void;
    leave(): void;
    destroy(): void;
  }
}

declare module 'blessed/lib/widgets/box' {
  /** The first column and row, and those after the last. */
  export type Coords = Readonly<Record<'xi' | 'xl' | 'yi' | 'yl', number>>;

  export default class Box<Style = object> {
    constructor(options: object);
    readonly screen: object;
    position: { left: number; top: number; width: number; height: number };
    border: object | undefined;
    style: Style & { border?: Style };
    hidden: boolean;
    /** What the border takes. */
    readonly ileft: number;
    readonly itop: number;
    /** The content as it is drawn, an item to a cell. */
    protected _pcontent: ArrayLike<string>;
    /** Where in it each line begins. */
    protected _clines: { ci: number[] };
    protected _getCoords(): Coords | undefined;
    parseContent(): void;
    sattr(style: Style): number;
    render(): Coords | undefined;
    emit(event: string): void;
  }
}

declare module 'blessed/lib/program' {
  export default class Program {
    static bind: (program: Program) => void;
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
