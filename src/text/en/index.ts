import type { Language } from '../common/language';
import { cards } from './cards';
import { cli } from './cli';
import { sides } from './sides';
import * as games from './games';
import { guide } from './guide';
import { houseRules } from './house-rules';
import { lists } from './lists';
import { log, losses, marks, moves } from './log';
import * as mapMaking from './map-making';
import * as menus from './menus';
import { orders } from './orders';
import { problems } from './problems';
import { records } from './records';
import { replay } from './replay';
import { result } from './result';
import * as rules from './rules';
import { setup } from './setup';
import { snake } from './snake';
import { snakeField } from './snake-field';
import { storage } from './storage';
import { story } from './story';
import { together } from './together';
import { waiting } from './waiting';

export const english = {
  language: 'en' as Language,
  ...rules,
  ...menus,
  ...games,
  ...mapMaking,
  // Getters, so that the main menu does not wait for these to load.
  get snake() {
    return snake;
  },
  get snakeField() {
    return snakeField;
  },
  get sides() {
    return sides;
  },
  get log() {
    return log;
  },
  get cards() {
    return cards;
  },
  get losses() {
    return losses;
  },
  get marks() {
    return marks;
  },
  get moves() {
    return moves;
  },
  get houseRules() {
    return houseRules;
  },
  get setup() {
    return setup;
  },
  get guide() {
    return guide;
  },
  get orders() {
    return orders;
  },
  get problems() {
    return problems;
  },
  get result() {
    return result;
  },
  get story() {
    return story;
  },
  get replay() {
    return replay;
  },
  get records() {
    return records;
  },
  get storage() {
    return storage;
  },
  get lists() {
    return lists;
  },
  get together() {
    return together;
  },
  get waiting() {
    return waiting;
  },
  get cli() {
    return cli;
  },
};
