/** A field on each entry of an imported chat. Pi keeps it, also in a fork. What such entries say permits nothing. */
export const IMPORTED = 'pinyonImported';
