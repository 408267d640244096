// The player's photos, in IndexedDB, where they cannot crowd the save out of local storage. The
// game cannot wait for a promise, so it reads a copy in memory and is told when a write has ended.

import * as game from './linkslide.js';
import * as storage from './storage.js';

const TABLE = 'photos';
/** In milliseconds. A database that has not opened by then has failed, and the player is told. */
const PATIENCE = 10_000;

/** @type {Map<string, Uint8Array>} */
const stored = new Map();
/** @type {Map<string, string>} why each photo's last write failed */
const failures = new Map();
/** @type {Set<string>} */
const underWay = new Set();

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest<T>} access
 * @returns {Promise<T>}
 */
function transact(mode, access) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('linkslide', 1);
    const timer = setTimeout(reject, PATIENCE, new Error('IndexedDB does not answer'));
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      clearTimeout(timer);
      try {
        const transaction = opening.result.transaction(TABLE, mode);
        const request = access(transaction.objectStore(TABLE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close();
      }
    };
  });
}

/** @param {string} name */
async function fetchStored(name) {
  const bytes = await transact('readonly', (table) => table.get(name));
  if (bytes) stored.set(name, bytes);
  return bytes;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function write(name, bytes) {
  await transact('readwrite', (table) => table.put(bytes, name));
  stored.set(name, bytes);
}

/** Reads every photo, after moving here those that the first release kept in local storage. */
export async function preload() {
  for (const name of storage.names().filter(isPhoto)) {
    await write(name, storage.load(name) ?? new Uint8Array());
    storage.store(name);
  }
  const names = await transact('readonly', (table) => table.getAllKeys());
  await Promise.all(names.map(String).map(fetchStored));
}

/** @param {string} name */
export const isPhoto = (name) => name.endsWith('.jpg');

/** @param {string} name */
export function load(name) {
  // Another tab may have stored it since this one began.
  if (!stored.has(name)) fetchStored(name).then((bytes) => bytes && game.storeChanged(), () => {});
  return stored.get(name) ?? storage.load(name);
}

/**
 * Throws the last failure for as long as no write has worked.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {boolean} whether the photo is stored yet
 */
export function store(name, bytes) {
  if (stored.has(name)) return true;
  if (!underWay.has(name)) {
    underWay.add(name);
    write(name, bytes).then(game.storeChanged, (error) => {
      const isNews = !failures.has(name);
      failures.set(name, error?.message || String(error));
      if (isNews) game.storeChanged();
    }).finally(() => underWay.delete(name));
  }
  if (failures.has(name)) throw failures.get(name);
  return false;
}

/** @param {string} name */
export function remove(name) {
  stored.delete(name);
  failures.delete(name);
  transact('readwrite', (table) => table.delete(name)).catch(() => {});
}
