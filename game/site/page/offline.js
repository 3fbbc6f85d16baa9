// Has the site kept for use with no network. A new version waits until it is asked for on the
// title, or until every tab of the old one has closed.

export class Offline {
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  isReady = false;
  hasUpdate = false;

  /** Call it once the game has loaded, so that nothing is fetched twice. @param {string[]} languageFiles @param {() => void} changed */
  async begin(languageFiles, changed) {
    try {
      const workers = navigator.serviceWorker;
      const registration = await workers.register("offline_worker.js", { updateViaCache: "none" });
      this.#registration = registration;
      const look = () => this.#lookForUpdate(registration).then(changed);
      const follow = () => registration.installing?.addEventListener("statechange", look);
      registration.onupdatefound = follow;
      follow();
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden) registration.update().catch(() => {});
      });
      await workers.ready;
      const cache = await caches.open(`${registration.scope} ${RELEASE.version}`);
      for (const file of languageFiles) if (!(await cache.match(file))) await cache.add(file);
      this.isReady = true;
      await look();
    } catch {
      // Plain http has no service worker, and a store may be full or barred. The game still plays.
    }
  }

  /** The waiting worker's version is the last that was kept, and this page may be of it already. @param {ServiceWorkerRegistration} registration */
  async #lookForUpdate({ scope, waiting }) {
    const last = (await caches.keys()).filter((name) => name.startsWith(`${scope} `)).pop();
    const isOther = last !== `${scope} ${RELEASE.version}`;
    this.hasUpdate = Boolean(waiting && navigator.serviceWorker.controller && isOther);
  }

  update() {
    navigator.serviceWorker.onmessage = () => location.reload();
    this.#registration?.waiting?.postMessage("update");
  }
}
