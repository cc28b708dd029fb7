export const BOT_LEVELS = ['easy', 'normal', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const PLAYER_KINDS = ['human', ...BOT_LEVELS] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];
