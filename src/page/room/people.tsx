import type { PeopleView } from '../../view/together/people';
import { Piece } from '../easel/sample';
import { seatStyle } from '../widgets/colors';
import { useHere } from '../widgets/here';
import { classes } from '../widgets/hooks';
import { Icon } from '../widgets/icon';

/** Its height is fixed, so that nothing moves under a finger when somebody comes. */
export function People({ people: { title, note, rows } }: { people: PeopleView }) {
  const { view, inks } = useHere();
  const { exhibit } = view;
  const shape = exhibit?.kind === 'race' ? exhibit.position.seating.board.pieceShape : undefined;
  return (
    <section class={classes('people', rows[0]?.isShared && 'in-teams')}>
      <h2>
        {title} {note && <span class="tag">{note}</span>}
      </h2>
      <ul tabIndex={0} aria-label={title}>
        {rows.map(({ name, seat, presence, remark, team, isShared }) => (
          <li class={classes(presence, isShared && 'shared')} style={seatStyle(inks, seat?.color)}>
            {!seat ? (
              <Icon name="eye" />
            ) : shape ? (
              <Piece shape={shape} color={seat.color} />
            ) : (
              <i class="dot" />
            )}
            <span>
              <b class="name">{name}</b>{' '}
              {(team || remark) && <small>{[team, remark].filter(Boolean).join(' · ')}</small>}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
