/** Why a guest's connection is ended. */
export type Farewell =
  | 'left'
  | 'hostLeft'
  /** Unlike a host, a server cannot go on with its games. */
  | 'stopped'
  | 'removed'
  /** The same guest has come in through another connection. */
  | 'replaced'
  | 'doorClosed'
  | 'full'
  | 'flood'
  /** Their screen ran into a bug. */
  | 'failed';
