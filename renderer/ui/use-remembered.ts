import { create } from 'zustand';

const useMemory = create<Record<string, unknown>>(() => ({}));

/** Like `useState`, but the value outlives its view, which a virtual list unmounts at will. */
export function useRemembered<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const value = useMemory((memory) => memory[key] as Value | undefined);
  return [value ?? initial, (next) => useMemory.setState({ [key]: next })];
}
