// List operations for hot code, where `flatMap` and `splice` are several times too slow.

export function indexesWhere<T>(list: readonly T[], test: (entry: T, index: number) => unknown): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < list.length; index++) if (test(list[index] as T, index)) indexes.push(index);
  return indexes;
}

/** Removes one entry, and returns it. The rest keep their order. */
export function takeFrom<T>(list: T[], index: number): T {
  const taken = list[index] as T;
  for (let next = index + 1; next < list.length; next++) list[next - 1] = list[next] as T;
  list.pop();
  return taken;
}

/** `[...list, entry]`, without the spare room that a spread leaves. */
export function appended<T>(list: readonly T[], entry: T): T[] {
  const longer = Array<T>(list.length + 1);
  for (let index = 0; index < list.length; index++) longer[index] = list[index] as T;
  longer[list.length] = entry;
  return longer;
}

/** `list.toSpliced(removed, 1)`. */
export function without<T>(list: readonly T[], removed: number): T[] {
  const shorter = Array<T>(list.length - 1);
  for (let index = 0; index < shorter.length; index++) shorter[index] = list[index < removed ? index : index + 1] as T;
  return shorter;
}
