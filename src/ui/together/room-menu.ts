import { DialogScene } from '../widgets/dialogs';
import type { MenuItem } from '../widgets/menu';
import { showChat } from './chat-scene';
import { guestsItem } from './guest-list';
import { InviteScene } from './invite';
import { askToLeave, settingsItem } from './own-items';
import { tableRuleItems } from './rules-form';
import { leads, type Company } from './stay';

export function inviteItem(company: Company): MenuItem {
  const { shell } = company;
  return { label: shell.messages.together.invite, run: () => shell.push(new InviteScene(company)) };
}

export function leaveItem(company: Company): MenuItem {
  const { closing, leaving } = company.shell.messages.together;
  const { label } = company.person.isHost ? closing : leaving;
  return { label, run: () => askToLeave(company) };
}

/** What Esc opens during a game, which goes on behind it. */
export function openRoomMenu(company: Company): void {
  const { shell, room, person } = company;
  const items = (): MenuItem[] => {
    const { together } = shell.messages;
    const talk = (): void => {
      shell.pop();
      showChat(company);
    };
    const rules = {
      label: together.tableRules,
      run: () =>
        shell.push(new DialogScene(shell, together.tableRules, () => tableRuleItems(company))),
    };
    const adjourn = leads(company)
      ? [{ label: together.adjourn, run: () => room.adjourn(person) }]
      : [];
    const leading = [
      guestsItem(company),
      ...(room.sitting?.match.kind === 'race' ? [rules] : []),
      ...(shell.touch ? [] : adjourn),
    ];
    return [
      { label: together.backToGame, run: () => shell.pop() },
      // A phone has a button for the chat, and shows only the first few of these.
      ...(shell.touch ? adjourn : [{ label: together.chat, run: talk }]),
      inviteItem(company),
      settingsItem(company),
      ...(leads(company) ? leading : []),
      leaveItem(company),
    ];
  };
  shell.push(new DialogScene(shell, shell.messages.together.gameGoesOn, items));
}
