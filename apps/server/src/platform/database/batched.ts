import type { Transaction } from "./database.ts";

type Run<Input, Results> = (tx: Transaction, inputs: Input[]) => Promise<Results>;
type Call<Input, Result> = (tx: Transaction, input: Input) => Promise<Result>;

interface Batch<Input, Result> {
  inputs: Input[];
  results: Promise<Result[]>;
}

/**
 * Makes one run of the calls that a transaction's sharers make at the same moment. `run` has a result for each input, in
 * their order. It starts after any other query of that moment, so statements that need an order go in one `run`.
 */
export function batched<Input, Result>(run: Run<Input, Result[]>): Call<Input, Result> {
  const open = new WeakMap<Transaction, Batch<Input, Result>>();

  function openBatch(tx: Transaction): Batch<Input, Result> {
    const inputs: Input[] = [];
    const results = new Promise<Result[]>((resolve, reject) =>
      process.nextTick(() => {
        open.delete(tx);
        run(tx, inputs).then(resolve, reject);
      }),
    );
    open.set(tx, { inputs, results });
    return { inputs, results };
  }

  return (tx, input) => {
    const { inputs, results } = open.get(tx) ?? openBatch(tx);
    const at = inputs.push(input) - 1;
    return results.then((all) => all[at] as Result);
  };
}

/** The same, for a run that has no results. */
export function batchedWrite<Input>(run: Run<Input, unknown>): Call<Input, undefined> {
  return batched((tx, inputs: Input[]) => run(tx, inputs).then(() => []));
}
