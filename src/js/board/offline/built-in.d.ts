declare global {
  /** build.js puts these two into the scripts. */
  const PUZZLES: string;
  const RELEASE: string;
}

type Stage = (event: { waitUntil(work: Promise<unknown>): void }) => void;

/** A service worker's global object. TypeScript's own types for it cannot stand beside the DOM's. */
export interface Worker {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall: Stage;
  onactivate: Stage;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
}
