/** Whom work is done for, where players must take turns. */
export interface Sender {
  readonly playerId: string;
  readonly address: string;
}
