/** Its message goes to the model, and says what to do instead. */
export class MistakeError extends Error {}
