import { problems } from './problems';
export const chinese = { problems };
