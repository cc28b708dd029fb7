import { problems } from './problems';
export const english = { problems };
