// The ways to start the page. With TZAAR_PAGE, the path of tzaar.html, the tests use that file;
// otherwise they use `tzaar web`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { TZAAR_BUILD, TZAAR_EMULATOR = "", TZAAR_PAGE } = process.env;

/** Runs `tzaar web`. Its `stop` gives the exit code. */
export async function serve(port = 0, ...words) {
  const emulator = TZAAR_EMULATOR.split(" ").filter(Boolean);
  const [program, ...first] = [...emulator, `${TZAAR_BUILD}/tzaar`];
  const flags = ["web", ...words, "--no-open", "--port", `${port}`];
  const server = spawn(program, [...first, ...flags], { stdio: ["ignore", "inherit", "pipe"] });
  const ended = once(server, "exit");
  const url = await new Promise((resolve, reject) => {
    ended.then(() => reject(new Error("tzaar web ended without serving")), reject);
    createInterface(server.stderr).on("line", (line) => {
      if (line.includes("serving on ")) resolve(line.split("serving on ")[1]);
      else console.error(line);
    });
  });
  const stop = async (signal = "SIGTERM") => {
    server.kill(signal);
    return (await ended)[0];
  };
  return { url, port: new URL(url).port, stop };
}

export const fromFile = (path) => ({ url: pathToFileURL(path).href, stop: () => 0 });

export const startChosenWay = () => (TZAAR_PAGE ? fromFile(TZAAR_PAGE) : serve());
