import type { Shell } from '../shell/scene';
import { ask, PromptScene } from '../widgets/dialogs';
import { DeckScene, type Hand } from './deck-scene';
import { deckTitle } from './deck-title';
import type { RaceDraft } from './fields';

/** Offers the board's decks and a new one. */
export function openDecks(shell: Shell, draft: RaceDraft, hand: Hand): void {
  const { editor } = shell.messages;
  const decks = [...draft.definition.decks].map(([deck, cards]) => ({
    label: deckTitle(deck, shell.messages),
    value: editor.cardCount(cards.length),
    run: () => shell.push(new DeckScene(shell, draft, deck, hand)),
  }));
  const create = (): void => askForNewDeck(shell, draft, hand);
  if (decks.length === 0) return create();
  ask(shell, editor.decks, undefined, [...decks, { label: `+ ${editor.newDeck}`, run: create }]);
}

export function askForNewDeck(shell: Shell, draft: RaceDraft, hand: Hand): void {
  const { editor, setup } = shell.messages;
  const { decks } = draft.definition;
  let number = 1;
  while (decks.has(editor.deckName(number))) number++;
  shell.push(
    new PromptScene(shell, {
      title: editor.newDeck,
      text: editor.tileNamePrompt,
      initial: editor.deckName(number),
      problem(answer) {
        if (answer.trim() === '') return setup.blankName;
        const isTaken = [...decks.keys()].some(
          (key) => key.normalize() === answer.trim().normalize(),
        );
        return isTaken ? editor.deckExists : undefined;
      },
      accept: (answer) => shell.push(new DeckScene(shell, draft, answer.trim(), hand)),
    }),
  );
}
