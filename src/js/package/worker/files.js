// Files for the engine under Node: the imports of ports/wasm/posix.c, and of wasi-libc's streams.
// Node's own node:wasi is experimental, and Node 20's can crash at exit.

import fs from "node:fs";
import { isatty } from "node:tty";

/**
 * WASI's numbers for the errors that a file can give.
 * @type {Record<string, number>}
 */
const ERRNO = {
  EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINVAL: 28, EIO: 29,
  EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENOENT: 44, ENOSPC: 51, ENOTDIR: 54,
  EPERM: 63, EPIPE: 64, EROFS: 69,
};

/**
 * Makes a function that throws into one that returns 0 or an errno value.
 * @param {(...numbers: number[]) => unknown} call
 */
function withErrno(call) {
  return (/** @type {number[]} */ ...numbers) => {
    try {
      call(...numbers);
      return 0;
    } catch (error) {
      return ERRNO[/** @type {NodeJS.ErrnoException} */ (error).code ?? ""] ?? ERRNO.EIO;
    }
  };
}

/**
 * The C side expects to block, but Node's parent may have handed it a pipe that does not.
 * @param {() => number} move
 */
function patiently(move) {
  for (;;) {
    try {
      return move();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === "EOF") return 0; // how Windows ends a pipe
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/**
 * WASI reads and writes a list of buffers. The first with room is enough: libc calls again.
 * @param {import("./heap.js").Heap} heap
 * @param {(descriptor: number, bytes: Uint8Array) => number} move
 */
function transfer(heap, move) {
  return withErrno((descriptor, list, count, moved) => {
    const words = heap.words(list);
    let first = 0;
    while (first < count - 1 && !words[2 * first + 1]) first++;
    const bytes = heap.bytes(words[2 * first], words[2 * first + 1]);
    heap.words(moved)[0] = patiently(() => move(descriptor, bytes));
  });
}

/** @param {import("./heap.js").Heap} heap */
export function fileCalls(heap) {
  return {
    open: withErrno((path, how, mode, descriptor) =>
      heap.words(descriptor).set([fs.openSync(heap.text(path), heap.text(how), mode)])),
    stat: withErrno((path, descriptor, fields) => {
      const { dev, ino, mode, size, nlink, uid, gid } = path
        ? fs.statSync(heap.text(path), { bigint: true })
        : fs.fstatSync(descriptor, { bigint: true });
      new BigUint64Array(heap.buffer, fields).set([dev, ino, mode, size, nlink, uid, gid]);
    }),
    // WASI numbers X_OK, W_OK and R_OK as Node does.
    access: withErrno((path, mode) => fs.accessSync(heap.text(path), mode)),
    readlink: withErrno((path, target, room) => {
      if (!heap.putText(fs.readlinkSync(heap.text(path)), target, room))
        throw Object.assign(new Error(), { code: "ENAMETOOLONG" });
    }),
    isatty,
    fchown: withErrno(fs.fchownSync),
    fchmod: withErrno(fs.fchmodSync),
    rename: withErrno((from, to) => fs.renameSync(heap.text(from), heap.text(to))),
    unlink: withErrno((path) => fs.unlinkSync(heap.text(path))),
    fd_read: transfer(heap, fs.readSync),
    fd_write: transfer(heap, fs.writeSync),
    fd_sync: withErrno(fs.fsyncSync),
    fd_close: withErrno(fs.closeSync),
  };
}
