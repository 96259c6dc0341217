// List operations for hot code, where `flatMap` and `splice` are several times too slow.

const NO_OBJECTS: readonly unknown[] = [{}].slice(1);

/** V8 takes `[]` for a list of small integers. Code that meets both those and lists of objects runs slower. */
export const emptyList = <T extends object | string>(): T[] => NO_OBJECTS.slice() as T[];

/** `list.map(map)`, but always of the same kind as `emptyList`. */
export function mapped<T, U extends object>(list: readonly T[], map: (entry: T) => U): U[] {
  const results = emptyList<U>();
  for (const entry of list) results.push(map(entry));
  return results;
}

export function indexesWhere<T>(list: readonly T[], test: (entry: T, index: number) => unknown): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < list.length; index++) if (test(list[index] as T, index)) indexes.push(index);
  return indexes;
}

/** `[...list, entry]`, without the spare room that a spread leaves. */
export function appended<T>(list: readonly T[], entry: T): T[] {
  const longer = Array<T>(list.length + 1);
  for (let index = 0; index < list.length; index++) longer[index] = list[index] as T;
  longer[list.length] = entry;
  return longer;
}
