// The npm package and the lab's starters, used from a folder outside the checkout.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { button, downloaded, expect, openTree, test } from "./support.js";

/** Its names are awkward in both languages, and its text would end a careless string. */
const TREE = `<root BTCPP_format="4" main_tree_to_execute="Main"><!-- "\\n \${1} \` "# é -->
  <BehaviorTree ID="Main"><Sequence>
    <Plan type="{goal}" route="{route}"/>
    <SubTree ID="Go" route="{route}"/>
    <Sleep msec="250"/>
    <Script code="mood := 'calm'"/><Greet mood="{mood}"/><ScriptCondition code="guest != 'thief'"/>
    <LoopString queue="{wares}"><AlwaysSuccess/></LoopString>
    <Action ID="9 lives"/><Self/><self/><__proto__/>
  </Sequence></BehaviorTree>
  <BehaviorTree ID="Go"><Follow route="{route}" top-speed="a &quot;2&quot;"/></BehaviorTree>
  <TreeNodesModel><Action ID="Plan"><input_port name="type"/><output_port name="route"/></Action>
  <Action ID="Greet"><output_port name="mood"/></Action></TreeNodesModel>
</root>`;
const LAST_LEAVES = ["Greet", "9 lives", "Self", "self", "__proto__", "success"];

let folder;
const write = (name, text) => writeFileSync(join(folder, name), text);
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: folder, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } }).trim();

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "take-home-"));
});
test.afterEach(() => rmSync(folder, { recursive: true }));

function install() {
  write("package.json", '{ "type": "module" }');
  const archive = readdirSync("target/npm").find((name) => name.endsWith(".tgz"));
  run("npm", "install", "--offline", "--no-audit", resolve("target/npm", archive));
}

async function starter(page, language) {
  await openTree(page, TREE);
  await button(page, "Save").click();
  return downloaded(page, button(page, `Starter in ${language}`));
}

test("the package's example runs in Node, and in a browser through a bundler", async ({ page }) => {
  install();
  const [, example] = readFileSync(join(folder, "node_modules/rewind-bt/README.md"), "utf8").match(/```js\n(.*?)```/s);
  write("example.js", example);
  write("example.cjs", example.replace('import { Tree } from "rewind-bt"', 'const { Tree } = require("rewind-bt")'));
  expect([run("node", "example.js"), run("node", "example.cjs")]).toEqual(["4 3", "4 3"]);

  const { outputFiles } = await build({ entryPoints: [join(folder, "example.js")], bundle: true, write: false });
  const logged = page.waitForEvent("console");
  await page.addScriptTag({ content: outputFiles[0].text });
  expect((await logged).text()).toBe("4 3");
});

test("the TypeScript starter passes the strict compiler, and runs", async ({ page }) => {
  install();
  write("starter.ts", await starter(page, "TypeScript"));
  run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "starter.ts");
  expect(run("node", "starter.js").split("\n")).toEqual([
    "Plan { type: 1 }",
    `Follow { route: 1, top_speed: 'a "2"' }`,
    ...LAST_LEAVES,
  ]);
});

test("a whole real from the lab still takes fractions in the TypeScript starter", async ({ page }) => {
  install();
  await openTree(page, '<root BTCPP_format="4"><BehaviorTree><Script code="hp = hp - 0.5"/></BehaviorTree></root>');
  await button(page, "Blackboard").click();
  const field = page.getByLabel("hp", { exact: true }).first();
  await field.fill("100.0");
  await field.press("Enter");
  await button(page, "Save").click();
  const text = await downloaded(page, button(page, "Starter in TypeScript"));
  write("real.ts", `${text}console.log(agent.get("hp"));`);
  run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "real.ts");
  expect(run("node", "real.js").split("\n")).toEqual(["success", "99.5"]);
});

test("the Rust starter builds with no warning, and runs", async ({ page }) => {
  test.setTimeout(600_000);
  mkdirSync(join(folder, "src"));
  write("src/main.rs", `${await starter(page, "Rust")}`);
  write(
    "Cargo.toml",
    `[package]\nname = "starter"\nedition = "2024"\n[lints.rust]\nwarnings = "deny"\n[dependencies]
    rewind-bt = { path = ${JSON.stringify(resolve("crates/rewind-bt"))}, default-features = false }`,
  );
  copyFileSync("Cargo.lock", join(folder, "Cargo.lock"));
  expect(run("cargo", "run", "--quiet", "--offline", "--target-dir", resolve("target/starter")).split("\n")).toEqual([
    "Plan type=Some(Integer(1))",
    'Follow route=Some(Integer(1)) top-speed=Some(Text("a \\"2\\""))',
    ...LAST_LEAVES,
  ]);
});
