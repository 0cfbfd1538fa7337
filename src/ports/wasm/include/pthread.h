/* WebAssembly has one thread, so a lock has nothing to do. */
#ifndef TZAAR_PORTS_WASM_PTHREAD_H
#define TZAAR_PORTS_WASM_PTHREAD_H

#define pthread_mutex_t char
#define PTHREAD_MUTEX_INITIALIZER 0
#define pthread_mutex_lock(mutex) ((void)(mutex))
#define pthread_mutex_unlock(mutex) ((void)(mutex))

#endif
