/** The IPC channel on which a page asks for its ports and main hands them over. */
export const PORT_CHANNEL = 'pinyon:port';

export type PortName = 'main' | 'library';
