import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { EndView } from '../../view/page/page-view';
import { Poster } from '../room/invitation';
import { Bar, Idle } from '../widgets/bar';
import { Button } from '../widgets/button';
import { useHere } from '../widgets/here';
import { classes } from '../widgets/hooks';
import { choose } from '../widgets/items';
import { useMenuKeys } from '../widgets/keys';
import { useCalm } from '../widgets/taps';

/** A game ends unasked, and fingers may go on playing it. Its buttons wait until they have stopped. */
const SETTLE_MS = 1000;

/** A result, and where it leads. Nothing that starts a game stands where Roll was. */
export function End({ end, children }: { end: EndView; children?: ComponentChildren }) {
  const { visit, view, words } = useHere();
  const panel = useRef<HTMLElement>(null);
  useMenuKeys(panel);
  const isCalm = useCalm(SETTLE_MS);
  const next = end.items.find(({ primary }) => primary);
  const others = end.items.filter((item) => item !== next);
  const isScreen = view.own?.isScreen;
  return (
    <>
      <section ref={panel} class="end">
        {next && (
          <p class="next-game" role="alert">
            {end.waiting} <b>{view.company?.part?.call}</b>
          </p>
        )}
        <div class="end-body" tabIndex={0} role="group" aria-label={words.result}>
          <h2>{end.headline}</h2>
          {children}
          {end.lines.map((line) => (
            <p class="quiet">{line}</p>
          ))}
        </div>
        {isScreen && !end.cards && view.invitation && <Poster invitation={view.invitation} />}
        {!isScreen && (
          <div class="ways-on">
            {others.map((item) => (
              <Button
                key={item.id}
                class={classes(item.id === 'again' && 'primary')}
                isOff={!isCalm}
                onPress={() => choose(visit, item)}
              >
                {item.label}
              </Button>
            ))}
          </div>
        )}
      </section>
      <Bar opens="menu">
        {next ? (
          <Button
            class="primary"
            isOff={!isCalm}
            settleMs={SETTLE_MS}
            onPress={() => choose(visit, next)}
          >
            {next.label}
          </Button>
        ) : (
          <Idle>{end.waiting ?? words.gameOver}</Idle>
        )}
      </Bar>
    </>
  );
}
