/**
 * Counts waits in a row: the longest chain of requests, each begun after the one before was answered. The page says
 * which answers it had when it began a request, so requests sent together are one wait on a machine of any speed.
 */
export class Waits {
  count = 0;
  /** Of each request not yet known to be answered, its place in the longest chain that leads to it. */
  private readonly depths = new Map<number, number>();
  private deepestAnswered = 0;

  restartAt(count: number): void {
    this.count = this.deepestAnswered = count;
    this.depths.clear();
  }

  noteAnswered(serials: number[]): void {
    for (const serial of serials) {
      this.deepestAnswered = Math.max(this.deepestAnswered, this.depths.get(serial) ?? 0);
      this.depths.delete(serial);
    }
  }

  /** Returns which wait the request belongs to, from 1. */
  begin(serial: number): number {
    const depth = this.deepestAnswered + 1;
    this.depths.set(serial, depth);
    this.count = Math.max(this.count, depth);
    return depth;
  }
}
