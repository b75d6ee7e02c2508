// Windows on one site share its local storage, which has no lock, and of which each sees a copy that lags a little.
// So while there are two, they run in turns. A turn is a transaction of IndexedDB, which shuts every other out. It also
// counts the turns that used the storage, and a window waits until its own copy has the same count.

const NAME = "retro-turns-1";
const PATIENCE_MILLISECONDS = 2000; // the counts differ for good if the storage was cleared, or is full

export class Turns {
  #database; #hasUsedStorage = false;

  // Made long before the game starts, so that the other windows have heard of this one by then.
  constructor() {
    const channel = new BroadcastChannel(NAME);
    channel.onmessage = ({ data }) => {
      if (data === "who is there?") channel.postMessage("I am");
      this.#database ??= openDatabase().catch(console.warn);
    };
    channel.postMessage("who is there?");
  }

  storage() {
    this.#hasUsedStorage = true;
    return localStorage; // even asking for it may be refused
  }

  // A window that is alone does the work at once.
  async take(work) {
    const database = this.#database && await this.#database, deadline = performance.now() + PATIENCE_MILLISECONDS;
    let isDone = false;
    const once = () => {
      isDone = true;
      work();
    };
    try {
      while (database && !isDone) await this.#tryTurn(database, once, performance.now() > deadline);
    } catch (error) {
      console.warn(error); // storage that is refused or full, of which the player hears at the next save
    }
    if (!isDone) work();
  }

  #tryTurn(database, work, isOverdue) {
    const counts = database.transaction(NAME, "readwrite", { durability: "relaxed" }).objectStore(NAME);
    return new Promise((resolve, reject) => {
      Object.assign(counts.get("count"), { onsuccess: resolve, onerror: reject });
    }).then(({ target: { result: count = 0 } }) => {
      const seen = Number(localStorage.getItem(NAME));
      if (seen < count && !isOverdue) return;
      this.#hasUsedStorage = seen !== count;
      work();
      if (!this.#hasUsedStorage) return;
      counts.put(0, "count"); // so that nobody waits for a count that a full storage refuses
      localStorage.setItem(NAME, count + 1);
      counts.put(count + 1, "count");
    });
  }
}

function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(NAME);
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject });
  });
}
