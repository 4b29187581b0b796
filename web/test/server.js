// A static host on loopback. Like itch.io, it serves the page below the root. Like many hosts, it knows no type for
// WebAssembly and names no length.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PLACE = "/html/7/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png", ".svg": "image/svg+xml" };

export async function serve(folder) {
  const host = {
    folder,
    isDown: false,
    /** By a file's name: what answers for it instead, given the response. */
    special: {},
  };
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const path = request.url.split("?")[0];
    const name = path.slice(path.lastIndexOf("/") + 1) || "index.html";
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
    if (host.special[name]) return host.special[name](response);
    const isThere = path.startsWith(PLACE) && existsSync(join(host.folder, name));
    // A browser asks for this by itself, and would report its absence as an error.
    response.writeHead(isThere ? 200 : name === "favicon.ico" ? 204 : 404);
    response.end(isThere ? readFileSync(join(host.folder, name)) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  return Object.assign(host, { port, address: `http://127.0.0.1:${port}${PLACE}`, close: () => server.close().closeAllConnections() });
}
