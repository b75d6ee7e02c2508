// Windows on one site share its local storage. That has no lock, and each window sees a copy that lags a little behind.
// So once there are two windows, they run their steps in turns.
//
// A turn is a transaction of IndexedDB, which shuts every other one out. (Web Locks need https, and this does not.)
// The turns that used the storage are counted twice: in that database, which never lags, and in the storage itself.
// When a window's copy has the database's count, it also has every save that came before.

const NAME = "retro-turns-1";
const PATIENCE_MILLISECONDS = 5000; // the copy never catches up if somebody has cleared the storage

export class Turns {
  #database; #hasUsedStorage = false;

  // Made long before the game starts, so that the other windows have heard of this one by then.
  constructor() {
    try {
      const channel = new BroadcastChannel(NAME);
      channel.onmessage = ({ data }) => {
        if (data === "who is there?") channel.postMessage("I am");
        this.#database ??= openDatabase().catch(console.warn);
      };
      channel.postMessage("who is there?");
    } catch (error) {
      console.warn(error); // a browser that refuses storage may refuse this too, and then there is nothing to share
    }
  }

  storage() {
    this.#hasUsedStorage = true;
    return localStorage; // even asking for it may be refused
  }

  // A window that is alone does the work at once.
  async take(work) {
    const database = this.#database && await this.#database;
    const turn = database && await beginTurn(database).catch(console.warn);
    this.#hasUsedStorage = false;
    work();
    if (turn && (this.#hasUsedStorage || turn.isOutOfStep)) raiseCount(turn);
  }
}

// The turn lasts until the caller next waits for something, or returns to the browser.
async function beginTurn(database) {
  const counts = database.transaction(NAME, "readwrite", { durability: "relaxed" }).objectStore(NAME);
  const count = await resultOf(counts.get("count")) ?? 0, deadline = performance.now() + PATIENCE_MILLISECONDS;
  const countInCopy = () => Number(localStorage.getItem(NAME));
  // Asking again keeps the transaction open while the browser brings the copy up to date.
  while (countInCopy() < count && performance.now() < deadline) await resultOf(counts.get("count"));
  return { counts, count, isOutOfStep: countInCopy() !== count };
}

function raiseCount({ counts, count }) {
  try {
    counts.put(0, "count"); // so that nobody waits for a count that a full storage refuses
    localStorage.setItem(NAME, count + 1);
    counts.put(count + 1, "count");
  } catch (error) {
    console.warn(error); // the player hears of a full storage from the save itself
  }
}

async function openDatabase() {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(NAME);
  return resultOf(request);
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) });
  });
}
