import type { english } from '../en';
import * as games from './games';
import * as mapMaking from './map-making';
import * as menus from './menus';
import { problems } from './problems';
import * as rules from './rules';
import * as system from './system';

export const chinese: typeof english = {
  language: 'zh',
  languageName: '中文',
  problems,
  ...rules,
  ...menus,
  ...games,
  ...mapMaking,
  ...system,
};
