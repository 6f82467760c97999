// A plain static host for tests and benchmarks, on a free local port and under a sub-path.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const BASE = "/some/folder/";

/** With `gzip`, it sends the `.gz` file beside each one, as real hosts compress. */
export async function host(folder = "dist", gzip = false) {
  const files = sirv(folder, { dev: true, gzip });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}${BASE}`, close: () => server.close().closeAllConnections() };
}
