import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { prepareUnattended } from '../../scripts/lib/prepare';
import { fail, projectRoot } from '../../scripts/lib/run';
import { openDisplay } from '../support/display';
import { ScratchHome } from '../support/home';
import { ScriptedModel } from '../support/model';
import { writeCorpus } from './corpus';
import { Driver } from './driver';
import { readOptions } from './options';
import { formatTable, formatValue, type Sample } from './report';
import { prepareTarget, type Target } from './targets';
import type { Workload } from './workload';

/** So roomy that no chat of the corpus is compacted. */
const MODEL = { id: 'vision', input: ['text', 'image'], contextWindow: 10_000_000, maxTokens: 100_000 };

if (process.platform !== 'linux')
  fail('The benchmark reads CPU time and memory from /proc, so it runs on Linux only.');
const options = readOptions();
const electron = prepareUnattended();
const targets: Target[] = [];
for (const name of options.targets) targets.push(await prepareTarget(name));

const closeDisplay = await openDisplay();
const corpusHome = new ScratchHome();
const corpus = writeCorpus(corpusHome, options);
const samples: Sample[] = [];
const failures: string[] = [];

async function runWorkload(name: string, target: Target, home: ScratchHome) {
  const { workload } = (await import(`./workloads/${name}`)) as { workload: Workload };
  if (!workload.targets.includes(target.name)) return;
  const model = await ScriptedModel.start();
  home.connect(model, [MODEL]);
  let running: Driver | undefined;

  async function launch() {
    await running?.close();
    const app = (running = new Driver(target, home));
    const usable = [target.composer, ...(target.name === 'floor' ? [] : [{ text: corpus.huge.title }])];
    const paints = await Promise.all(usable.map((place) => app.painted(place)));
    await app.settle();
    return Object.assign(app, { launchMs: Math.max(...paints.map(({ time }) => time)) - app.startedAt });
  }

  try {
    await workload.run({
      launch,
      home,
      corpus,
      model,
      note(label, value, unit) {
        samples.push({ target: target.name, label, unit, value });
        console.error(`  ${label}: ${formatValue(value)} ${unit}`);
      },
    });
  } catch (error) {
    failures.push(`${target.name}, ${name}: ${String(error)}`);
    console.error(`  ${name} failed: ${String(error)}`);
  } finally {
    await running?.close();
    await model.close();
  }
}

// Targets take turns within each run, so that a change in the machine's load touches them all.
for (let run = 1; run <= options.runs; run++) {
  for (const target of targets) {
    console.error(`Run ${run} of ${options.runs}: ${target.name} (load ${os.loadavg()[0]?.toFixed(1)})`);
    const home = new ScratchHome();
    cpSync(corpusHome.agentDir, home.agentDir, { recursive: true, preserveTimestamps: true });
    for (const name of options.workloads) await runWorkload(name, target, home);
    home.remove();
  }
}
corpusHome.remove();
closeDisplay();

const machine = `${os.availableParallelism()} cores (${os.cpus()[0]?.model}), Electron ${electron.version}`;
const results = path.join(projectRoot, 'test-results');
mkdirSync(results, { recursive: true });
writeFileSync(
  path.join(results, 'bench.json'),
  JSON.stringify({ machine, options, samples, failures }, null, 2),
);

console.log(`\nMedians of ${options.runs}; ${options.chats} chats, seed ${options.seed}; ${machine}.\n`);
console.log(formatTable(samples));
if (failures.length > 0) fail(`\nFailed:\n${failures.join('\n')}`);
