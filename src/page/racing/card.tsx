import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CardOption, CardView } from '../../view/race/card-view';
import { isAmbiguousKey } from '../../view/race/option-keys';
import { usePlay } from '../game/play';
import { Button } from '../widgets/button';
import { seatStyle } from '../widgets/colors';
import { useHere } from '../widgets/here';
import { classes } from '../widgets/hooks';
import { Icon } from '../widgets/icon';
import { useKeys } from '../widgets/keys';

interface Props {
  readonly card: CardView;
  readonly color: string;
  readonly picked: readonly number[];
  readonly onPick: (options: readonly number[]) => void;
}

/** Beyond so many characters, a card's text is set smaller. */
const LONG_TEXT = 70;
const SMALLEST_ZOOM = 0.45;

function Answer({ option: { key, text, note } }: { option: CardOption }) {
  return (
    <>
      <span class="number">{key}</span>
      <span>
        {text} {note && <small>{note}</small>}
      </span>
    </>
  );
}

/** A tap on an option selects it, and the main button hands it in. */
function Choices({ card: { options, hasSeveral, text }, picked, onPick }: Omit<Props, 'color'>) {
  const toggle = (at: number): void =>
    onPick(
      !hasSeveral
        ? [at]
        : picked.includes(at)
          ? picked.filter((each) => each !== at)
          : [...picked, at],
    );
  const step = (by: number) => () =>
    onPick([((picked.at(0) ?? Math.min(0, -by)) + by + options.length) % options.length]);
  useKeys({
    ...(!hasSeveral && { w: step(-1), s: step(1) }),
    ...Object.fromEntries(
      options.flatMap(({ key }, at) =>
        [key.toLowerCase(), String(at + 1)]
          .filter((each) => !isAmbiguousKey(options, each))
          .map((each) => [each, () => toggle(at)]),
      ),
    ),
  });
  return (
    <div class="answers" role={hasSeveral ? 'group' : 'radiogroup'} aria-label={text}>
      {options.map((option, at) => (
        <button
          class="answer"
          role={hasSeveral ? 'checkbox' : 'radio'}
          aria-checked={picked.includes(at)}
          onClick={() => toggle(at)}
        >
          <Answer option={option} />
        </button>
      ))}
    </div>
  );
}

function Judging({ card: { id, asks, verdicts = [] } }: { card: CardView }) {
  const { words } = useHere();
  const play = usePlay();
  return (
    <div class="verdicts">
      {asks === 'reveal' && (
        <Button class="primary" shortcut="j" onPress={() => play({ type: 'reveal', card: id })}>
          {words.reveal}
        </Button>
      )}
      {verdicts.map((verdict, at) => (
        <Button
          key={at}
          class={at === 0 ? 'passed' : 'failed'}
          shortcut={String(at + 1)}
          onPress={() => play({ type: 'judge', card: id, passed: at === 0 })}
        >
          <Icon name={at === 0 ? 'tick' : 'close'} /> {verdict}
        </Button>
      ))}
    </div>
  );
}

const overflows = (body: HTMLElement): boolean => body.scrollHeight > body.clientHeight + 1;

/** Nobody scrolls a projector, so a long card takes its whole width, and then smaller type. */
function fitToProjector(body: HTMLElement): void {
  const fills = (is: boolean) => body.parentElement?.toggleAttribute('data-fills', is);
  body.style.setProperty('zoom', '1');
  fills(false);
  fills(overflows(body));
  for (let zoom = 0.9; zoom > SMALLEST_ZOOM && overflows(body); zoom -= 0.1)
    body.style.setProperty('zoom', String(zoom));
}

/** On a phone a long card is set tightly, and its answer comes into view with what follows it. */
function fitToPhone(body: HTMLElement): void {
  body.toggleAttribute('data-tight', false);
  body.toggleAttribute('data-tight', overflows(body));
  const told = body.querySelector('.right, .solution');
  if (told) body.scrollTop += told.getBoundingClientRect().top - body.getBoundingClientRect().top;
}

export function Card({ card, color, picked, onPick }: Props) {
  const { inks, words, view } = useHere();
  const { countdown, turnout, clock } = view.time ?? {};
  const { heading, text, options, asks, side, answer, explanation, verdict, stakes } = card;
  const body = useRef<HTMLDivElement>(null);
  const fit = view.own?.isScreen ? fitToProjector : fitToPhone;
  useLayoutEffect(() => void (body.current && fit(body.current)), [fit, card]);
  return (
    <section class="card" style={seatStyle(inks, color)}>
      <header>
        <h2>{heading}</h2>
        {clock && <span role="timer">{clock.words}</span>}
      </header>
      {side === 'front' && !answer && (countdown ?? turnout) && (
        <p
          class={classes('countdown', countdown?.isUrgent && 'urgent')}
          style={{ '--share': countdown?.share ?? 0 }}
        >
          <b role="timer">{countdown?.words}</b> <span>{turnout}</span>
        </p>
      )}
      <div ref={body} class="card-body" tabIndex={0} role="group" aria-label={heading}>
        <p class={classes('card-text', text.length > LONG_TEXT && 'long')}>{text}</p>
        {card.hasSeveral && side === 'front' && <p class="quiet">{words.several}</p>}
        {asks === 'pick' ? (
          <Choices card={card} picked={picked} onPick={onPick} />
        ) : (
          options.length > 0 && (
            <ul class="answers">
              {options.map((option) => (
                <li
                  class={classes('answer', option.isRight ? 'right' : option.isPicked && 'wrong')}
                >
                  <Answer option={option} />
                </li>
              ))}
            </ul>
          )
        )}
        {options.length === 0 && answer && <p class="solution">{answer}</p>}
        {explanation && <p class="explanation">{explanation}</p>}
        {card.remark && <p class="remark">{card.remark}</p>}
        {side === 'front' && !card.remark && stakes.length > 0 && (
          <p class="quiet">{stakes.join(' · ')}</p>
        )}
      </div>
      {verdict && (
        <p class={classes('verdict', verdict.passed ? 'passed' : 'failed')}>{verdict.text}</p>
      )}
      {asks && asks !== 'pick' && <Judging card={card} />}
    </section>
  );
}
