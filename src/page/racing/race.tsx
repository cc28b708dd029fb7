import { useEffect, useState } from 'preact/hooks';
import type { RaceMoment, RaceSetting } from '../../view/page/page-view';
import type { MomentView } from '../../view/race/moments-view';
import type { Zoom } from '../easel/picture-view';
import { End } from '../game/end';
import { Frame } from '../game/frame';
import { Replay } from '../game/replay';
import { soundOf } from '../link/sounds';
import { Bar } from '../widgets/bar';
import { useHere } from '../widgets/here';
import { useStateOf } from '../widgets/hooks';
import { useKeys } from '../widgets/keys';
import { Board } from './board';
import { Card } from './card';
import { CardsResult } from './cards-result';
import { useLayout } from './lay-out';
import { Log } from './log';
import { NextStep } from './next-step';
import { Options } from './options';
import { Panel } from './panel';
import { Players } from './players';
import { Result } from './result';
import { Status } from './status';
import { TOOL_KEYS, useTool } from './tools';

function KeyMoment({ moment: { title, text, moves, why } }: { moment: MomentView }) {
  const { words } = useHere();
  return (
    <div class="key-moment" tabIndex={0} role="group" aria-label={title}>
      <p>
        <b>{title}</b> {why?.join(' ') ?? text}
      </p>
      {moves && <p>{words.better(moves.better)}</p>}
      {moves && <p class="quiet">{words.played(moves.played)}</p>}
      {why && <p class="quiet">{text}</p>}
    </div>
  );
}

export function Race({ race, moment }: { race: RaceSetting; moment: RaceMoment }) {
  const { visit, view, sounds } = useHere();
  const { end, replay } = view;
  const { shot } = visit.film;
  const use = useTool();
  const still = shot ? undefined : moment;
  const { choice, card } = still ?? {};
  const [selected, select] = useStateOf(`${moment.from} ${choice?.best}`, choice?.best ?? 0);
  const [picked, pick] = useStateOf<readonly number[]>(card?.id, []);
  const [zoom, setZoom] = useState<Zoom>();
  const turn = shot?.turn ?? (end ? undefined : (moment.turn?.seat ?? moment.shot.turn));
  useKeys(Object.fromEntries(moment.tools.map((tool) => [TOOL_KEYS[tool], () => use(tool)])));
  useEffect(() => {
    const sound = shot && soundOf(shot);
    if (sound) sounds.play(sound);
  }, [shot]);

  const { aspect } = useLayout(race.board);
  const keyMoment = replay?.moments?.moment;
  return (
    <Frame
      kind="race"
      title={race.board.name}
      aspect={aspect}
      seats={race.seats.length}
      color={race.seat === undefined ? undefined : race.seats[race.seat].color}
    >
      <Players race={race} moment={moment} turn={turn} />
      <Board
        race={race}
        moment={moment}
        options={choice?.options ?? []}
        selected={selected}
        onSelect={select}
        onZoom={setZoom}
      />
      {card && (
        <Card
          key={card.id}
          card={card}
          color={race.seats[card.seat].color}
          picked={picked}
          onPick={pick}
        />
      )}
      {replay ? (
        <Replay replay={replay}>
          {keyMoment && <KeyMoment moment={keyMoment} />}
          <Log lines={moment.log} />
        </Replay>
      ) : end ? (
        <End end={end}>
          {end.result && <Result race={race} result={end.result} />}
          {end.cards && <CardsResult race={race} cards={end.cards} />}
        </End>
      ) : (
        <>
          <Panel choice={choice}>
            {(listing) => (
              <>
                <Status race={race} moment={moment} choice={choice} seat={turn} zoom={zoom} />
                {choice ? (
                  <Options
                    race={race}
                    choice={choice}
                    isRow={listing === 'in-a-row'}
                    selected={selected}
                    onSelect={select}
                  />
                ) : (
                  <Log lines={moment.log} />
                )}
              </>
            )}
          </Panel>
          <Bar opens="menu">
            <NextStep
              race={race}
              moment={still}
              option={choice?.options[selected]}
              picked={picked}
            />
          </Bar>
        </>
      )}
    </Frame>
  );
}
