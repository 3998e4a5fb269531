// Reloads the page when the preview has a newer edition. A reload keeps the scroll position.
(() => {
  const shown = document.currentScript.dataset.edition;
  let waiting;

  // A browser opens only six connections to a host, so a hidden tab must not hold one.
  async function watch() {
    waiting?.abort();
    if (document.hidden) return;
    const { signal } = (waiting = new AbortController());
    while (!signal.aborted) {
      try {
        const answer = await fetch(`/_labpress/next?${shown}`, { signal });
        if (answer.ok && (await answer.text()) !== shown) return location.reload();
      } catch {
        await new Promise((resume) => setTimeout(resume, 1000));
      }
    }
  }

  document.addEventListener("visibilitychange", watch);
  watch();
})();
