const MOST_SHARERS = 32;
/** Few large groups cost less than many small ones, so another lane opens only behind one that is this slow. */
const PATIENCE_MS = 100;

export type Transact<Tx> = <T>(tenantId: string, work: (tx: Tx) => Promise<T>) => Promise<T>;

interface Sharer<Tx> {
  subject: string | undefined;
  work(tx: Tx): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

interface Line<Tx> {
  waiting: Sharer<Tx>[];
  running: number;
  opening?: NodeJS.Timeout;
}

/**
 * Work that has to wait for a connection goes in one transaction with the same tenant's other waiting work, and so shares
 * its round trips and its commit. If any of it fails, each runs again alone.
 */
export class SharedTransactions<Tx> {
  private readonly lines = new Map<string, Line<Tx>>();

  constructor(
    private readonly transact: Transact<Tx>,
    /** The most transactions that a tenant has open. */
    private readonly lanes: number,
  ) {}

  run<T>(tenantId: string, work: (tx: Tx) => Promise<T>, subject?: string): Promise<T> {
    const line = this.lines.get(tenantId) ?? { waiting: [], running: 0 };
    this.lines.set(tenantId, line);
    return new Promise<T>((resolve, reject) => {
      line.waiting.push({ subject: subject?.toLowerCase(), work, resolve, reject });
      if (line.running === 0) void this.serve(tenantId, line);
      else this.openLaneLater(tenantId, line);
    });
  }

  private openLaneLater(tenantId: string, line: Line<Tx>): void {
    if (line.waiting.length > 0 && line.running < this.lanes)
      line.opening ??= setTimeout(() => void this.serve(tenantId, line), PATIENCE_MS);
  }

  private async serve(tenantId: string, line: Line<Tx>): Promise<void> {
    line.running += 1;
    while (line.waiting.length > 0) {
      const group = takeGroup(line);
      clearTimeout(line.opening);
      line.opening = undefined;
      this.openLaneLater(tenantId, line);
      await this.runTogether(tenantId, group);
    }
    line.running -= 1;
    if (line.running === 0) this.lines.delete(tenantId);
  }

  private async runTogether(tenantId: string, group: Sharer<Tx>[]): Promise<void> {
    try {
      const results = await this.transact(tenantId, (tx) => Promise.all(group.map(({ work }) => work(tx))));
      for (const [at, { resolve }] of group.entries()) resolve(results[at]);
    } catch (error) {
      if (group.length === 1) return group[0]?.reject(error);
      for (const { work, resolve, reject } of group) this.transact(tenantId, work).then(resolve, reject);
    }
  }
}

// A lock does not separate two pieces of one transaction, so those on one subject never share it.
function takeGroup<Tx>(line: Line<Tx>): Sharer<Tx>[] {
  const group: Sharer<Tx>[] = [];
  line.waiting = line.waiting.filter((sharer) => {
    const clashes = ({ subject }: Sharer<Tx>): boolean => subject !== undefined && subject === sharer.subject;
    const staysBehind = group.length === MOST_SHARERS || group.some(clashes);
    if (!staysBehind) group.push(sharer);
    return staysBehind;
  });
  // In one order, so that two groups take their locks alike.
  return group.sort((a, b) => compare(a.subject ?? "", b.subject ?? ""));
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
