import type { z } from 'zod';

/** One call. Its input is parsed on arrival; its output comes from our own code, so a type is enough. */
export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  output?: Output;
}

interface Event<Payload = unknown> {
  payload?: Payload;
}

/** Everything that one process offers another on one topic, declared once for both sides. */
export interface Service {
  name: string;
  calls: Record<string, Call>;
  events: Record<string, Event>;
}

export function call<Input extends z.ZodType>(input: Input): { returns<Output>(): Call<Input, Output> } {
  return { returns: () => ({ input }) };
}

export function event<Payload = void>(): Event<Payload> {
  return {};
}

export function defineService<const S extends Service>(service: S): S {
  return service;
}

type OutputOf<C> = C extends Call<z.ZodType, infer Output> ? Output : never;
type PayloadOf<E> = E extends Event<infer Payload> ? Payload : never;

export type Handlers<S extends Service> = {
  [Name in keyof S['calls']]: (
    input: z.output<S['calls'][Name]['input']>,
  ) => OutputOf<S['calls'][Name]> | Promise<OutputOf<S['calls'][Name]>>;
};

export type Emit<S extends Service> = <Name extends keyof S['events'] & string>(
  name: Name,
  payload: PayloadOf<S['events'][Name]>,
) => void;

/** A service as its user sees it: its calls, and `on` for its events, which returns the way to stop listening. */
export type Remote<S extends Service> = {
  [Name in keyof S['calls']]: (
    input: z.input<S['calls'][Name]['input']>,
  ) => Promise<OutputOf<S['calls'][Name]>>;
} & {
  on: <Name extends keyof S['events'] & string>(
    name: Name,
    listener: (payload: PayloadOf<S['events'][Name]>) => void,
  ) => () => void;
};
