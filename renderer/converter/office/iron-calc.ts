import type * as IronCalc from '@ironcalc/wasm';
import { loadIronCalc } from '../vendor';

/** The copy in use. It is there for the work given to `withIronCalc`. */
export let ironCalc: typeof IronCalc;
let crashes = 0;

/** Null for a workbook that the engine cannot take, which is still a good one. */
export async function withIronCalc<Found>(work: (model: IronCalc.Model) => Found): Promise<Found | null> {
  ironCalc = await loadIronCalc(crashes);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const zone = ironCalc.getAllTimezones().includes(timeZone) ? timeZone : 'UTC';
  const model = new ironCalc.Model('book', 'en', zone, 'en');
  try {
    const found = work(model);
    model.free();
    return found;
  } catch (error) {
    // A copy whose stack has overflowed never recovers.
    if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) crashes++;
    else model.free();
    return null;
  }
}
