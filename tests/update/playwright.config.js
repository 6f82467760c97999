import config from "../../playwright.config.js";

export default {
  ...config,
  testDir: ".",
  outputDir: "../../target/playwright-update",
  workers: 1,
  use: { ...config.use, serviceWorkers: "allow" },
};
