// Files for the engine under Node: the imports of wasm/posix.c, and those of wasi-libc's streams.
// Node's own node:wasi is experimental, and Node 20's can crash at exit.

import fs from "node:fs";

/**
 * WASI's numbers for the errors that a file can give.
 * @type {Record<string, number>}
 */
const ERRNO = {
  EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINVAL: 28, EIO: 29,
  EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENOENT: 44, ENOSPC: 51, ENOTDIR: 54,
  EPERM: 63, EROFS: 69,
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
    heap.words(moved)[0] = move(descriptor, bytes);
  });
}

/** @param {import("./heap.js").Heap} heap */
export function fileCalls(heap) {
  return {
    open: withErrno((path, how, descriptor) =>
      heap.words(descriptor).set([fs.openSync(heap.text(path), heap.text(how))])),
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
