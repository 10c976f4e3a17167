/** Gathers the calls that are made in one turn of the event loop, and has `work` answer them `size` at a time, in order. */
export function inBatches<Item, Result>(
  size: number,
  work: (items: readonly Item[]) => Promise<readonly Result[]>,
): (item: Item) => Promise<Result> {
  let open: { readonly items: Item[]; readonly results: Promise<readonly Result[]> } | undefined;
  return async (item) => {
    if (open === undefined || open.items.length === size) {
      const items: Item[] = [];
      const results = new Promise((resolve) => setImmediate(resolve)).then(() => {
        open = undefined;
        return work(items);
      });
      open = { items, results };
    }
    const index = open.items.push(item) - 1;
    return (await open.results)[index] as Result;
  };
}
