import { defineService, event } from './service';

export const outputsService = defineService({
  name: 'outputs',
  calls: {},
  events: {
    /** The agent is about to make this file. */
    making: event<string>(),
  },
});
