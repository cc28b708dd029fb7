import type { RaceDocument, TileDocument } from '../format/schema';

/** What a list brings to a board, before that has a track. */
export interface Contents {
  readonly decks: NonNullable<RaceDocument['decks']>;
  /** By key, without places. `count` is the lines of the list that each stands for. */
  readonly tiles: Readonly<Record<string, { readonly tile: TileDocument; readonly count: number }>>;
}
