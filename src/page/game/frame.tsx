import type { ComponentChildren, JSX } from 'preact';
import { clamp } from '../../core/lists';
import { seatStyle } from '../widgets/colors';
import { useHere } from '../widgets/here';
import { classes } from '../widgets/hooks';

interface FrameProps {
  readonly kind: 'race' | 'snake';
  readonly title: string;
  /** Of the board: its width against its height. */
  readonly aspect: number;
  readonly seats: number;
  /** The viewer's. */
  readonly color?: string;
  readonly children: ComponentChildren;
}

/** On a big screen, such a board has the players under it and not beside it. */
const WIDE = 1.8;

/** The board's place depends only on the board, so nothing that comes up during a game moves it. */
export function Frame({ kind, title, aspect, seats, color, children }: FrameProps) {
  const { inks, view } = useHere();
  const style = {
    ...seatStyle(inks, color),
    '--aspect': clamp(aspect, 0.6, 2),
    '--across': seats > 4 ? Math.ceil(seats / 2) : seats,
    '--across-beside': Math.max(Math.min(seats, 2), Math.ceil(seats / 2)),
  };
  return (
    <main
      class={classes(
        'game',
        kind,
        view.replay && 'replaying',
        view.end?.cards && 'with-questions',
        aspect > WIDE && !view.replay && !view.end && 'wide',
        seats > 2 && 'over-two',
        seats > 4 && 'over-four',
      )}
      style={style}
    >
      <h1 class="unseen">{title}</h1>
      {children}
    </main>
  );
}

interface ChipProps {
  readonly name: string;
  readonly color: string;
  readonly isLit: boolean;
  /** How far it has come, from 0 to 1. */
  readonly share: number;
  /** Stands beside the name. */
  readonly mark?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** How one seat stands. */
export function Chip({ name, color, isLit, share, mark, children }: ChipProps) {
  const { inks } = useHere();
  return (
    <li
      class={classes('chip', isLit && 'lit')}
      aria-current={isLit}
      style={{ ...seatStyle(inks, color), '--share': share }}
    >
      <span class="who">
        <b class="name">{name}</b> {mark}
      </span>{' '}
      {children}
    </li>
  );
}

/** The board's place. Left to the browser, a flick on it would swallow the next tap. */
export function BoardPlace(props: JSX.IntrinsicElements['div']) {
  return <div class="board" onTouchMove={(event) => event.preventDefault()} {...props} />;
}
