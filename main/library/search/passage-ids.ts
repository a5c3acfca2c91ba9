// A passage's row id also says whose it is, so that hits can be grouped by chat with no join.
const IDS_PER_CHAT = 2 ** 26;

/** The first id of a chat is kept for its name. */
export const titleId = (chat: number) => chat * IDS_PER_CHAT;
export const lastId = (chat: number) => titleId(chat + 1) - 1;
export const passageId = (chat: number, position: number, aside: boolean) =>
  titleId(chat) + (position + 1) * 2 + (aside ? 1 : 0);

export const chatOf = (id: number) => Math.floor(id / IDS_PER_CHAT);
export const isTitle = (id: number) => id % IDS_PER_CHAT === 0;
export const isAside = (id: number) => id % 2 === 1;
