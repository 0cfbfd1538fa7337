// The page as `tzaar web` serves it. The address that it prints holds the token that lets the page
// drive the engine, and says whether a file was named.
import { Server } from "./engine/http.js";
import { startPage } from "./page.js";
import { keepSetting, setting } from "./storage/storage.js";

const fields = new URLSearchParams(location.hash.slice(1));
const token = fields.get("token");
const isKept = !token || keepSetting("token", token);
const server = new Server(() => (isKept ? setting("token") : token));

startPage(() => server.connect(), fields.has("file") ? server.file() : undefined);
