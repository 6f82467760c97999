import { BrowserFault } from "./errors";
import { fail } from "./failure";
import { wasmModule } from "./wasm";
import type { Jobs, Reply, Request } from "./worker";

type Progress<Job extends keyof Jobs> =
  Parameters<Jobs[Job]> extends [unknown, (progress: infer P) => void] ? P : never;

const newWorker = (): Worker => new Worker(WORKER_FILE, { type: "module" });

let spare: Worker | null = null;

/** Starts a worker now, so that the next job does not wait for its script. */
export function prepareWorker(): void {
  const worker = spare ?? newWorker();
  spare = worker;
  worker.addEventListener("error", () => {
    if (spare === worker) spare = null;
  });
}

/** A worker that starts on first use, and does its jobs in order. */
export class Background {
  private worker: Worker | null = null;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private nextId = 0;

  run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    onProgress?: (progress: Progress<Job>) => void,
  ): Promise<ReturnType<Jobs[Job]>> {
    const id = this.nextId++;
    const worker = this.start();
    wasmModule.then((module) => worker.postMessage({ id, module, job, input } satisfies Request));
    return new Promise((resolve, reject) => {
      this.waiting.set(id, (reply) => {
        if ("progress" in reply) return onProgress?.(reply.progress as Progress<Job>);
        this.waiting.delete(id);
        if ("result" in reply) resolve(reply.result as ReturnType<Jobs[Job]>);
        else if ("refusal" in reply) reject(reply.refusal);
        else fail("crash", reply.crash);
      });
    });
  }

  /** Drops every job. Their promises never settle, so nothing stale can follow. */
  cancel(): void {
    this.worker?.terminate();
    this.worker = null;
    this.waiting.clear();
  }

  private start(): Worker {
    if (this.worker) return this.worker;
    const worker = spare ?? newWorker();
    spare = null;
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => this.waiting.get(data.id)?.(data));
    // Its script has not arrived. The next job asks for it again.
    worker.addEventListener("error", () => {
      if (this.worker !== worker) return;
      for (const [id, answer] of this.waiting) answer({ id, refusal: new BrowserFault("download") });
      this.cancel();
    });
    this.worker = worker;
    return worker;
  }
}
