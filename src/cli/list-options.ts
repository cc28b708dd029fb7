import { InvalidArgumentError } from 'commander';
import { rolesIn, type ListRequest } from '../boards/lists/request';
import { ENCODINGS } from '../boards/source/decode';
import { respell } from '../boards/source/suggest';
import type { Messages } from '../text/messages';

/** `-,question,answer` or `Frage=question,Antwort=answer`. PowerShell turns the commas into spaces. */
export function columnsIn(typed: string, messages: Messages): ListRequest['columns'] {
  const roles = rolesIn(messages);
  return typed.split(/[,，]/.test(typed) || typed.includes('=') ? /[,，]/ : ' ').map((part) => {
    const at = part.lastIndexOf('=');
    const word = part.slice(at + 1).trim();
    const role = word === '' || word === '-' ? '-' : respell(word, roles);
    if (role === undefined) throw new InvalidArgumentError(messages.lists.badRole(roles));
    return at < 0 ? { role } : { name: part.slice(0, at).trim(), role };
  });
}

export function encodingIn(typed: string, { lists }: Messages): string {
  const name = typed.toLowerCase();
  try {
    return new TextDecoder(ENCODINGS[name] ?? name).encoding;
  } catch {
    throw new InvalidArgumentError(lists.badEncoding);
  }
}
