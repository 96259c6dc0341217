/** Caches a pure function of one object, by identity. The object must never change afterwards. */
export function memoize<Key extends object, Value extends object>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    const known = cache.get(key);
    if (known) return known;
    const value = compute(key);
    cache.set(key, value);
    return value;
  };
}

/** Keeps only the last result, which is much cheaper where calls come in long runs with the same two objects. */
export function memoizeLast<A, B, Value>(compute: (a: A, b: B) => Value): (a: A, b: B) => Value {
  let last: { a: A; b: B; value: Value } | undefined;
  return (a, b) => {
    if (last === undefined || last.a !== a || last.b !== b) last = { a, b, value: compute(a, b) };
    return last.value;
  };
}
