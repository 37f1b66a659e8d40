/** A phone shows a picture about this many pixels wide, and type under `LEAST_TYPE` of them cannot be read. */
const PHONE_WIDTH = 310
const LEAST_TYPE = 9

/** The widest picture in which type of this size can be read. */
export const widestFor = (type: number): number => Math.floor((type * PHONE_WIDTH) / LEAST_TYPE)

export const tooLarge = (): Error => new Error('it would be too large to read on a phone')
