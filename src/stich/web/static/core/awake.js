/** Keep the screen lit while nobody touches it. Plain HTTP doesn't allow asking for that. */
export function stayAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}
