// Installs the npm packages unless they are newer than the lock file.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  console.error("setup: installing npm packages into node_modules");
  execSync("npm ci", { stdio: "inherit" });
}
