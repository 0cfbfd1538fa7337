// For `node --test`: "pass NAME" or "FAIL NAME" for each test, and under a failure its cause.
import { basename } from "node:path";
import { inspect } from "node:util";

export default async function* report(events) {
  for await (const { type, data } of events) {
    const name = `${basename(data.file ?? "", ".mjs")}: ${data.name}`;
    if (type === "test:pass") yield `pass ${name}\n`;
    if (type === "test:stdout" || type === "test:stderr") yield `    ${data.message}`;
    if (type === "test:fail") {
      const { error } = data.details;
      yield `FAIL ${name}\n${inspect(error.cause ?? error).replace(/^/gm, "    ")}\n`;
    }
  }
}
