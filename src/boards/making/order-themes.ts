import { pick, randomStream } from '../../core/random';
import type { RaceDocument, TileDocument } from '../format/schema';

/** The parts that tiles play on a map made to order. A theme names and dresses each. */
export type Role =
  'ladder' | 'snake' | 'boost' | 'setback' | 'nap' | 'again' | 'luck' | 'hold' | 'gate';

type Dress = readonly [en: string, zh: string, icon?: TileDocument['icon']];

export interface Theme {
  readonly name: { readonly en: string; readonly zh: string };
  readonly finishText: { readonly en: string; readonly zh: string };
  readonly look: NonNullable<RaceDocument['look']>;
  readonly tiles: Readonly<Record<Role, Dress>>;
}

const THEMES: readonly Theme[] = [
  {
    name: { en: 'Jungle trek', zh: '丛林探险' },
    finishText: { en: 'You found the lost temple!', zh: '你找到了失落的神庙！' },
    look: { piece: 'pawn', frame: 'green' },
    tiles: {
      ladder: ['Rope ladder', '绳梯'],
      snake: ['Python', '蟒蛇'],
      boost: ['Vine swing', '荡藤蔓', 'tree'],
      setback: ['Rapids', '急流', 'waves'],
      nap: ['Hammock', '吊床'],
      again: ['Ripe mango', '熟芒果', 'heart'],
      luck: ['Monkey', '顽皮猴', 'question'],
      hold: ['Quicksand', '流沙'],
      gate: ['Temple door', '神庙石门', 'tunnel'],
    },
  },
  {
    name: { en: 'Treasure island', zh: '金银岛' },
    finishText: { en: 'The treasure is yours!', zh: '宝藏归你了！' },
    look: { piece: 'pawn', frame: 'cyan' },
    tiles: {
      ladder: ['Rigging', '桅杆绳梯'],
      snake: ['Sea serpent', '海蛇'],
      boost: ['Fair wind', '顺风'],
      setback: ['Cannon fire', '炮击', 'mine'],
      nap: ['Becalmed', '无风带'],
      again: ['Gold coin', '金币', 'star'],
      luck: ['Old chest', '旧宝箱', 'gift'],
      hold: ['Whirlpool', '漩涡', 'waves'],
      gate: ['Skull cave', '骷髅洞', 'tunnel'],
    },
  },
  {
    name: { en: 'Star voyage', zh: '星际航行' },
    finishText: { en: 'Touchdown on a new world!', zh: '成功登陆新行星！' },
    look: { piece: 'plane', frame: 'purple' },
    tiles: {
      ladder: ['Space lift', '太空电梯'],
      snake: ['Wormhole', '虫洞'],
      boost: ['Booster', '助推器', 'bolt'],
      setback: ['Meteor', '陨石', 'mine'],
      nap: ['Repairs', '停船检修'],
      again: ['Lucky star', '幸运星', 'star'],
      luck: ['Nebula', '星云', 'question'],
      hold: ['Black hole', '黑洞', 'tunnel'],
      gate: ['Star gate', '星门', 'wheel'],
    },
  },
  {
    name: { en: 'Journey to the West', zh: '西天取经' },
    finishText: { en: 'The scriptures are won!', zh: '功德圆满，取得真经！' },
    look: { piece: 'pawn', frame: 'orange' },
    tiles: {
      ladder: ['Sky ladder', '天梯'],
      snake: ['Snake demon', '蛇妖'],
      boost: ['Magic cloud', '筋斗云'],
      setback: ['Fire hills', '火焰山', 'bolt'],
      nap: ['Tight band', '紧箍咒'],
      again: ['Magic peach', '蟠桃', 'heart'],
      luck: ['72 changes', '七十二变', 'wheel'],
      hold: ['Sand river', '流沙河', 'waves'],
      gate: ['Last trial', '最后一难', 'flag'],
    },
  },
  {
    name: { en: 'Temple fair', zh: '逛庙会' },
    finishText: { en: 'Good luck all year!', zh: '拔得头筹，好运一整年！' },
    look: { piece: 'pawn', frame: 'red' },
    tiles: {
      ladder: ['Stilts', '踩高跷'],
      snake: ['Dragon dance', '舞龙'],
      boost: ['Drums', '锣鼓', 'music'],
      setback: ['Firecracker', '鞭炮', 'mine'],
      nap: ['Tea house', '茶馆', 'cup'],
      again: ['Red packet', '红包', 'gift'],
      luck: ['Prize wheel', '转糖画', 'wheel'],
      hold: ['Crowd', '人山人海'],
      gate: ['Fortune stick', '求签', 'question'],
    },
  },
  {
    name: { en: 'Snow peak', zh: '雪山登顶' },
    finishText: { en: 'You stand on the summit!', zh: '你登上了顶峰！' },
    look: { piece: 'pawn', frame: 'blue' },
    tiles: {
      ladder: ['Ice ladder', '冰梯'],
      snake: ['Ice slide', '冰滑道'],
      boost: ['Sledge', '雪橇', 'ramp'],
      setback: ['Avalanche', '雪崩'],
      nap: ['Warm hut', '暖屋', 'cup'],
      again: ['Clear sky', '放晴', 'star'],
      luck: ['Yeti', '雪人', 'question'],
      hold: ['Snowdrift', '深雪'],
      gate: ['Last ridge', '最后的山脊', 'flag'],
    },
  },
  {
    name: { en: 'Desert rally', zh: '沙漠拉力赛' },
    finishText: { en: 'The chequered flag is yours!', zh: '率先冲线，冠军是你！' },
    look: { piece: 'car', frame: 'yellow' },
    tiles: {
      ladder: ['Plank bridge', '木板桥'],
      snake: ['Sidewinder', '响尾蛇'],
      boost: ['Dune jump', '飞越沙丘', 'ramp'],
      setback: ['Sandstorm', '沙暴'],
      nap: ['Oasis', '绿洲', 'tree'],
      again: ['Turbo', '涡轮增压', 'bolt'],
      luck: ['Mirage', '海市蜃楼', 'question'],
      hold: ['Soft sand', '陷进沙里'],
      gate: ['Checkpoint', '检查站', 'flag'],
    },
  },
];

export function themeFor(seed: string): Theme {
  return pick(randomStream(seed, 'theme'), THEMES);
}

/** A colour says what a tile does, whatever the theme. */
const COLORS: Readonly<Record<Role, string>> = {
  ladder: 'green',
  snake: 'red',
  boost: 'green',
  setback: 'red',
  nap: 'blue',
  again: 'cyan',
  luck: 'purple',
  hold: 'brown',
  gate: 'magenta',
};

export function dressed(theme: Theme, role: Role): TileDocument {
  const [en, zh, icon] = theme.tiles[role];
  return { label: { en, zh }, color: COLORS[role], icon };
}
