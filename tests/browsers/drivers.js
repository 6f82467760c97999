// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven over WebDriver.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Builder } from "selenium-webdriver";
import portprober from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

const BROWSERS = {
  firefox() {
    const program = onPath("geckodriver");
    // conda-forge's `firefox` is a script, which geckodriver refuses.
    const beside = join(dirname(program), "FirefoxApp/firefox");
    const options = { args: ["-headless"], prefs: { "intl.accept_languages": "en" } };
    if (existsSync(beside)) options.binary = beside;
    return { program, capabilities: { browserName: "firefox", "moz:firefoxOptions": options } };
  },
  webkit: () => ({ program: onPath("WebKitWebDriver"), capabilities: { browserName: "MiniBrowser" } }),
};

export async function launch(name) {
  const { program, capabilities } = BROWSERS[name]();
  const port = await portprober.findFreePort("127.0.0.1");
  const env = { ...process.env, LANGUAGE: "en" };
  const service = new DriverService(program, { hostname: "127.0.0.1", port, args: [`--port=${port}`], env });
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  return { driver, close: () => driver.quit().finally(() => service.kill()) };
}
