import { useLayoutEffect, useState } from 'preact/hooks';
import { SNAKE_COLORS } from '../../match/seats';
import { sheetOf, spotOf } from '../../picture/snake/plan';
import { snakePicture } from '../../picture/snake/snake-picture';
import type { Direction } from '../../snake/field';
import type { SnakeMoment, SnakeSetting } from '../../view/page/page-view';
import type { Frame as PictureFrame } from '../easel/easel';
import { PictureView } from '../easel/picture-view';
import { End } from '../game/end';
import { BoardPlace, Chip, Frame } from '../game/frame';
import { usePlay } from '../game/play';
import { Replay } from '../game/replay';
import { Bar, Idle } from '../widgets/bar';
import { Button } from '../widgets/button';
import { useHere } from '../widgets/here';
import { classes } from '../widgets/hooks';
import { Glide } from './glide';
import { Pad, useSwipes } from './pad';

interface Props {
  readonly snake: SnakeSetting;
  readonly step: SnakeMoment;
}

/** A field whose cells would have fewer pixels scrolls. */
const LEAST_CELL_PX = 7;

function Field({ snake: { field, scenery, help }, step: { state, stepMs, own, tags } }: Props) {
  const { inks, words } = useHere();
  const [glide] = useState(() => new Glide(state));
  useLayoutEffect(() => glide.follow(state, stepMs, performance.now()), [state]);
  const frameFor = (): PictureFrame => {
    const now = glide.at(performance.now());
    return {
      picture: snakePicture({ field, scenery, own, tags, ...now }, inks),
      following: { focus: spotOf(field, state.snakes[own ?? 0].body[0]), leastUnit: LEAST_CELL_PX },
      moves: now.glide !== undefined || now.flashes.length > 0,
    };
  };
  return <PictureView label={words.board(help.title)} frameFor={frameFor} />;
}

function Sides({ snake, step: { state, own, standing, foods } }: Props) {
  const { words } = useHere();
  return (
    <ul class="chips" aria-label={words.players}>
      {state.snakes.map(({ eaten }, seat) => (
        <Chip
          name={seat === own ? words.you : snake.names[seat]}
          color={SNAKE_COLORS[seat]}
          isLit={seat === own}
          share={foods ? eaten / foods : 0}
        >
          <span class="tally">
            <i class="dot" />{' '}
            {words.duelTally(standing.scores[seat], foods ? `${eaten}/${foods}` : `${eaten}`)}
          </span>
        </Chip>
      ))}
    </ul>
  );
}

function Pausing({ controls }: Pick<SnakeMoment, 'controls'>) {
  const { visit, view, words } = useHere();
  const play = usePlay();
  const goOn = view.company?.delay?.goOn;
  if (goOn)
    return (
      <Button key="without" onPress={() => visit.act(goOn.action)}>
        {goOn.label}
      </Button>
    );
  if (!controls?.pause.label)
    return <Idle>{controls?.steering.length ? words.steering : undefined}</Idle>;
  const type = controls.pause.action.type === 'pause' ? 'pause' : 'go';
  return (
    <Button
      key={type}
      class={type === 'go' ? 'primary' : undefined}
      shortcut="p"
      onPress={() => play({ type })}
    >
      {type === 'go' ? words.goOn : words.pause}
    </Button>
  );
}

export function Duel({ snake, step }: Props) {
  const { visit, view, sounds } = useHere();
  const { end, replay, company } = view;
  const play = usePlay();
  const { banner, controls, own, state, log } = step;
  const steers = (controls?.steering.length ?? 0) > 0;
  const steer = (way: Direction): void => void (steers && play({ type: 'steer', way }));
  const swipes = useSwipes(steer);
  // A duel waits for nobody who is reading something else.
  const isUnderWay = steers && step.stepMs !== undefined;
  useLayoutEffect(() => void (isUnderWay && visit.closeSheets()), [isUnderWay]);
  const hasCrashed = state.snakes.some(({ crashed }) => crashed);
  useLayoutEffect(() => void (hasCrashed && !end && sounds.play('capture')), [hasCrashed]);
  const { width, height } = sheetOf(snake.field.level);
  const standing = [company?.part?.words, view.time?.clock?.words].filter(Boolean).join(' · ');
  const [headline, ...rest] = banner.length > 0 ? banner : [standing, log.entries.at(-1)?.text];
  return (
    <Frame
      kind="snake"
      title={snake.help.title}
      aspect={width / height}
      seats={snake.names.length}
      color={own === undefined ? undefined : SNAKE_COLORS[own]}
    >
      <Sides snake={snake} step={step} />
      <BoardPlace {...swipes}>
        <Field snake={snake} step={step} />
      </BoardPlace>
      {replay ? (
        <Replay replay={replay}>
          <p>{log.entries.at(-1)?.text}</p>
        </Replay>
      ) : end ? (
        <End end={end} />
      ) : (
        <>
          <section class="panel">
            <div class="banner">
              <p class={classes('turn', /^\d$/.test(headline ?? '') && 'count')}>{headline}</p>
              <p class="aside">{rest.join(' · ')}</p>
            </div>
            {steers && <Pad steer={steer} />}
          </section>
          <Bar opens="menu">
            <Pausing controls={controls} />
          </Bar>
        </>
      )}
    </Frame>
  );
}
