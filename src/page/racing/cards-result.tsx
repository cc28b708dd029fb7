import type { RaceSetting } from '../../view/page/page-view';
import type { CardsResultView } from '../../view/race/cards-result-view';
import { Piece } from '../easel/sample';
import { seatStyle } from '../widgets/colors';
import { useHere } from '../widgets/here';
import { classes } from '../widgets/hooks';
import { Icon } from '../widgets/icon';

/** How each team did, and every question with the missed ones first. */
export function CardsResult({ race, cards }: { race: RaceSetting; cards: CardsResultView }) {
  const { inks } = useHere();
  const [right, wrong, progress] = cards.headings;
  return (
    <>
      <ol class="standings">
        {cards.teams.map((team) => (
          <li
            class={classes(team.isWinner && 'lit')}
            style={seatStyle(inks, race.seats[team.seat].color)}
          >
            <Piece shape={race.board.pieceShape} color={race.seats[team.seat].color} />
            <b class="name">
              {team.place} · {team.name}
            </b>{' '}
            <small>
              {right} {team.right} · {wrong} {team.wrong} · {progress} {team.done}
            </small>
          </li>
        ))}
      </ol>
      {cards.notes.map((note) => (
        <p class="quiet">{note}</p>
      ))}
      <h3>
        {cards.title} <span class="quiet">{cards.summary}</span>
      </h3>
      <ul class="asked">
        {cards.questions.map(({ text, isMissed, answer, explanation, turns, everybody }) => (
          <li class={classes(isMissed && 'missed')}>
            <b>{text}</b>
            {turns.map(({ isRight, words }) => (
              <p>
                {isRight !== undefined && (
                  <span role="img" aria-label={isRight ? right : wrong}>
                    <Icon name={isRight ? 'tick' : 'close'} />
                  </span>
                )}{' '}
                {words}
              </p>
            ))}
            {[answer, explanation, everybody].map((fact) => fact && <small>{fact}</small>)}
          </li>
        ))}
      </ul>
    </>
  );
}
