// The browser's small storage, which may be switched off or full. The page works without it.

/** @template T @param {(storage: Storage) => T} use @param {"localStorage" | "sessionStorage"} kind */
export function withStorage(use, kind = "localStorage") {
  try {
    return use(window[kind]);
  } catch {
    return null;
  }
}
