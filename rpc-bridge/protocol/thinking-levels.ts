/** From least to most. Apart from the schemas, so that the page can have them without zod. */
export const THINKING_LEVELS = ['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;
