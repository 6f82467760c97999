import { readFileSync } from "node:fs";

/** A `.btlog` of that many transitions: a recorded run, over and over. */
export function longLog(count) {
  const sample = readFileSync("crates/rewind-bt/tests/data/logs/subtrees.btlog");
  const start = 23 + sample.readUInt32LE(19) + 8;
  const log = Buffer.concat([sample.subarray(0, start), Buffer.alloc(9 * count, sample.subarray(start))]);
  for (let index = 0; index < count; index++) log.writeUIntLE(index * 3571, start + 9 * index, 6);
  return log;
}
