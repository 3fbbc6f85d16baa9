// Has the site kept for use with no network. A new version waits until it is asked for on the
// title, or until every tab of the old one has closed.

export class Offline {
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  isReady = false;

  /** Call it once the game has loaded, so that nothing is fetched twice. @param {string[]} languageFiles @param {() => void} changed */
  async begin(languageFiles, changed) {
    try {
      const workers = navigator.serviceWorker;
      const registration = await workers.register("offline_worker.js", { updateViaCache: "none" });
      this.#registration = registration;
      const follow = () => registration.installing?.addEventListener("statechange", changed);
      registration.onupdatefound = follow;
      follow();
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden) registration.update().catch(() => {});
      });
      await workers.ready;
      const cache = await caches.open(`${registration.scope} ${RELEASE.version}`);
      for (const file of languageFiles) if (!(await cache.match(file))) await cache.add(file);
      this.isReady = true;
      changed();
    } catch {
      // Plain http has no service worker, and a store may be full or barred. The game still plays.
    }
  }

  get hasUpdate() {
    return Boolean(this.#registration?.waiting && navigator.serviceWorker.controller);
  }

  update() {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    this.#registration?.waiting?.postMessage("update");
  }
}
