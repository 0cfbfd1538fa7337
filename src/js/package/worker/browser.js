// The script of a browser's worker.

import { serve } from "./serve.js";

// A message to oneself comes back at once, where a timer would wait 4 ms.
const { port1, port2 } = new MessageChannel();

function breathe() {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

const onMessage = serve((message) => self.postMessage(message), { breathe });
self.onmessage = (event) => onMessage(event.data);
