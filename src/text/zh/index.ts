import type { english } from '../en';
import { bringing } from './bringing';
import { cards } from './cards';
import { cli } from './cli';
import { sides } from './sides';
import * as games from './games';
import { guide } from './guide';
import { houseRules } from './house-rules';
import { lesson, limit } from './lesson';
import { lists } from './lists';
import { log, losses, marks, moves } from './log';
import * as mapMaking from './map-making';
import * as menus from './menus';
import { orders } from './orders';
import { print } from './print';
import { problems } from './problems';
import { reasons } from './reasons';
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

export const chinese: typeof english = {
  language: 'zh',
  ...rules,
  ...menus,
  ...games,
  ...mapMaking,
  snake,
  snakeField,
  sides,
  log,
  cards,
  losses,
  marks,
  moves,
  houseRules,
  setup,
  guide,
  orders,
  print,
  problems,
  result,
  story,
  replay,
  reasons,
  records,
  storage,
  lists,
  lesson,
  limit,
  bringing,
  together,
  waiting,
  cli,
};
