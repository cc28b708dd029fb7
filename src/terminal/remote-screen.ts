import Program from 'blessed/lib/program';
import Screen from 'blessed/lib/widgets/screen';

/** blessed's own would run `cls` in the host's window, on Windows. */
class RemoteScreen extends Screen {
  override enter(): void {
    this.program.alternateBuffer();
  }

  override leave(): void {
    this.program.showCursor();
    this.program.normalBuffer();
    this.program.flush();
  }

  /** Nothing knows of it, so nothing has to forget it. */
  override destroy(): void {}
}

/** A screen on somebody else's machine. It is in none of blessed's lists, and takes no signals. */
export function remoteScreen(options: object): Screen {
  const binds = [Screen.bind, Program.bind] as const;
  Screen.bind = Program.bind = () => undefined;
  try {
    return new RemoteScreen(options);
  } finally {
    [Screen.bind, Program.bind] = binds;
  }
}
